package viewer

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/replay/sketch"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

// viewsPicture shows a recording from the views saved in it, when this build doesn't come to the same run.
type viewsPicture struct{ *sketch.Sketch }

func (p *viewsPicture) reach(*Viewer, int, bool) bool { return true }

func (p *viewsPicture) update(v *Viewer, dt float64) { p.Update(v.at, dt, v.screen.Pixels) }

func (p *viewsPicture) draw(c ui.Canvas, _ ui.FrameInfo, v *Viewer) {
	const maxHealthShown = 40 // its hearts fit on any screen
	p.Draw(c.Target())
	if v.ShowMinds || v.Input.Held(input.Insight) {
		style := text.Style{Color: ui.Paper, Align: text.Centre, Edge: text.Outline}
		for _, e := range p.Now.Enemies {
			c.At(p.ToScreen(e.Pos.Add(geom.V(0, e.Radius+0.5)))).Text(e.Behavior, 0, 0, style)
		}
	}
	maxHealth := min(p.Now.Player.MaxHealth, maxHealthShown)
	c.Shade(ui.Box(0, 0, ui.HeartCount(maxHealth)*ui.HeartPitch, 14))
	c.Hearts(image.Pt(14, 14), p.Now.Player.Health, maxHealth)
	y := 6
	if c.Upright() {
		y = 28 // below the hearts
	}
	drawCaption(c, words.ReplaySketch, y, ui.Gold)
}

func (p *viewsPicture) close() { p.Close() }
