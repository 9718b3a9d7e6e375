package viewer

import (
	"image"
	"time"

	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// noInput stands in for the devices in the HUD. The keys and touches of play do other things here.
var noInput = &input.Reader{}

// simulatedPicture shows a recording by simulating it again, with all that the player saw and heard.
type simulatedPicture struct {
	world    *world.World
	renderer *render.Renderer
	hud      play.HUD
	aim      geom.Vec // where the recorded player aims

	forecaster foresight.Forecaster
}

func newSimulatedPicture(w *world.World) *simulatedPicture {
	return &simulatedPicture{world: w, renderer: render.New(w)}
}

func (p *simulatedPicture) reach(v *Viewer, tick int, audible bool) bool {
	start := time.Now()
	for time.Since(start) < v.seekBudget {
		switch v.player.Toward(tick) {
		case replay.Stayed:
			return true
		case replay.Jumped:
			p.hud = play.HUD{}
			p.hud.Update(p.world, 1) // or the boss's bar would slide in again
		case replay.Stepped:
			if audible {
				v.Speaker.Hear(p.world)
				p.hud.Observe(p.world)
			}
		}
		p.renderer.Observe()
	}
	return p.world.Tick() == tick
}

func (p *simulatedPicture) update(v *Viewer, dt float64) {
	view := play.BaseView(v.screen, v.Input, v.Settings())
	view.Alpha = ui.Clamp(1 + v.at - float64(p.world.Tick()))
	p.aim = p.recordedAim(v.recording, view.Alpha)
	view.Aim = p.aim
	view.NoHints = true
	view.Minds = v.ShowMinds
	view.Insight = v.Input.Held(input.Insight)
	if view.Insight || view.Minds { // it is the watcher who picks an enemy to read
		view.Aim = play.AimPoint(v.Input, v.Settings(), p.world, p.renderer)
	}
	if view.Insight {
		view.Outlook = p.foresee()
	}
	above := v.screen
	above.H -= transportHeight(v.screen)
	bar := image.Rect(0, above.H*above.Unit, above.Pixels.X, above.Pixels.Y)
	view.Covered = append(above.InPixels(p.hud.Areas(above, noInput, p.world)), bar)
	view.Offset.Y = -float64(bar.Dy()) / 2
	p.hud.Update(p.world, dt)
	p.renderer.Update(dt, view)
}

// foresee returns what would happen if the recorded player stood still from here on.
func (p *simulatedPicture) foresee() *foresight.Outlook {
	outlook := p.forecaster.Look(p.world, world.NewInput(geom.Vec{}, p.world.Player().Aim, 0))
	return &outlook
}

// recordedAim returns the point that the player aimed at, a share of the way through the last tick.
func (p *simulatedPicture) recordedAim(r *replay.Recording, alpha float64) geom.Vec {
	const reachSteps = 8 // to a tile, in world.Input
	player := p.world.Player()
	at := player.Prev.Lerp(player.Pos, alpha)
	if tick := p.world.Tick(); tick > 0 {
		at = at.Add(player.Aim.Scale(float64(r.Inputs[tick-1].Reach) / reachSteps))
	}
	return at
}

func (p *simulatedPicture) draw(c ui.Canvas, f ui.FrameInfo, v *Viewer) {
	c.Direct(p.renderer.Draw)
	p.hud.Draw(c, play.HUDContext{
		Input: noInput, NoPrompts: true, Settings: v.Settings(), Clock: f.Clock, HordeRecord: v.HordeRecord,
		ToScreen: p.renderer.ToScreen,
	}, p.world)
	if p.world.Outcome() == world.Running && v.recording.Config.Script == "" && p.world.Tick() > 0 {
		c.Faded(0.6).At(p.renderer.ToScreen(p.aim)).Icon("ui/crosshair", image.Point{})
	}
}

func (p *simulatedPicture) close() { p.renderer.Close() }
