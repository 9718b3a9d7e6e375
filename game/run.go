package game

import (
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
)

// run is a world with its pace and its picture, whoever plays it.
type run struct {
	world    *world.World
	pace     pace
	renderer *render.Renderer
	debugger *debugger.Debugger // nil unless it follows this run
	archive  *archive           // nil unless it records this run
}

func newRun(config world.Config, d *debugger.Debugger) (*run, error) {
	w, err := world.New(config)
	if err != nil {
		return nil, err
	}
	d.Begin(config, w)
	return &run{world: w, renderer: render.New(w), debugger: d}, nil
}

// step is the only place where the game steps a world. Everything that a run
// is made of passes through newRun and here.
func (r *run) step(in world.Input) {
	r.archive.before(in)
	r.archive.after(r.debugger.Step(r.world, in))
	r.pace.feel(r.world.Events())
	r.renderer.Observe()
}

// view returns the plain view of a run, as the window and the settings make it.
func (g *game) view(r *run) render.View {
	return render.View{
		Size: g.screen.Pixels, TextScale: g.screen.Unit, Alpha: r.pace.between(), Prompt: g.input.Fill,
		Shake: g.store.Settings.Shake.Share(), Flashes: g.store.Settings.Flashes.Share(),
	}
}

func (r *run) draw(c ui.Canvas) { r.renderer.Draw(c.Target()) }

func (r *run) close() {
	r.archive.end()
	r.renderer.Close()
}
