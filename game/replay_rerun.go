//go:build !js

package game

import (
	"image"
	"time"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// rerun shows a recording by simulating it again, with all that the player saw and heard.
type rerun struct {
	play      // for its picture, its HUD and its way of pointing
	recording *replay.Recording
	player    *replay.Player
	pointed   geom.Vec // where the recorded player aims
}

func newRerun(r *replay.Recording, p *replay.Player) *rerun {
	return &rerun{play: play{run: &run{world: p.World, renderer: render.New(p.World)}}, recording: r, player: p}
}

func (r *rerun) reach(g *game, tick int, audible bool) bool {
	for start := time.Now(); time.Since(start) < catchUp; {
		switch r.player.Toward(tick) {
		case replay.Stayed:
			return true
		case replay.Jumped:
			r.hud = hud{}
			r.hud.update(r.world, 1) // or the boss's bar would slide in again
		case replay.Stepped:
			if audible {
				g.speaker.Hear(r.world)
				r.hud.observe(r.world)
			}
		}
		r.renderer.Observe()
	}
	return r.world.Tick() == tick
}

func (r *rerun) look(g *game, at, dt float64) {
	const reachSteps = 8 // to a tile, in world.Input
	v, player := g.view(r.run), r.world.Player()
	v.Alpha = ui.Clamp(1 + at - float64(r.world.Tick()))
	r.pointed = player.Prev.Lerp(player.Pos, v.Alpha)
	if tick := r.world.Tick(); tick > 0 {
		r.pointed = r.pointed.Add(player.Aim.Scale(float64(r.recording.Inputs[tick-1].Reach) / reachSteps))
	}
	if v.Aim, v.Insight = r.pointed, g.input.Held(input.Insight); v.Insight {
		v.Aim = r.aimPoint(g) // it is the watcher who picks a mind to read
	}
	above := *g
	above.screen.H -= transportHeight
	bar := image.Rect(0, above.screen.H*g.screen.Unit, g.screen.Pixels.X, g.screen.Pixels.Y)
	v.Minds, v.Covered = g.minds, append(r.covered(&above), bar)
	v.Offset.Y = -float64(bar.Dy()) / 2
	r.hud.update(r.world, dt)
	r.renderer.Update(dt, v)
}

func (r *rerun) draw(g *game, c ui.Canvas) {
	r.run.draw(c)
	// The abilities go without their keys, which do other things here.
	const keyRow = 13
	unbound, lower := *g, c
	unbound.input = &input.Reader{}
	lower.H += keyRow
	r.hud.draw(&unbound, lower, r.world)
	if r.running() && r.recording.Config.Script == "" && r.world.Tick() > 0 {
		c.Faded(0.6).At(r.renderer.ToScreen(r.pointed)).Icon("ui/crosshair", image.Point{})
	}
}

func (r *rerun) close() { r.run.close() }
