package play

import (
	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
)

// run is a world with its pace and its picture, whoever plays it.
type run struct {
	world    *world.World
	pace     pace
	renderer *render.Renderer
	debugger *debugger.Debugger // nil unless it follows this run
	recorder *AutoRecorder      // nil unless it records this run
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
// is made of passes through newRun and here. It returns the input, with any commands that the debugger added.
func (r *run) step(in world.Input) world.Input {
	r.recorder.before(in)
	stepped := r.debugger.Step(r.world, in)
	r.recorder.after(stepped)
	r.pace.observe(r.world.Events())
	r.renderer.Observe()
	return stepped
}

func (r *run) close() {
	r.recorder.end()
	r.renderer.Close()
}

// BaseView returns the view of a world that the window and the settings call for.
func BaseView(s ui.Screen, in *input.Reader, settings save.Settings) render.View {
	return render.View{
		Size: s.Pixels, TextScale: s.Unit, MinTextScale: s.FinePrint(), Centred: s.Phone, Prompt: in.Fill,
		Shake: settings.Shake.Share(), Flashes: settings.Flashes.Share(),
	}
}
