package viewer

import (
	"image"
	"slices"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/replay/sketch"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// viewsPicture shows a recording from the views saved in it, when this build doesn't come to the same run.
type viewsPicture struct {
	*sketch.Sketch
	why string // for the watcher
}

func (p *viewsPicture) reach(*Viewer, int, bool) bool { return true }

func (p *viewsPicture) update(v *Viewer, dt float64) { p.Update(v.at, dt, v.screen.Pixels) }

func (p *viewsPicture) draw(c ui.Canvas, _ ui.FrameInfo, v *Viewer) {
	const maxHealthShown = 40 // its hearts fit on any screen
	c.Direct(p.Draw)
	if v.ShowMinds || v.Input.Held(input.Insight) {
		p.drawBehaviors(c)
	}
	maxHealth := min(p.Now.Player.MaxHealth, maxHealthShown)
	c.Shade(ui.Box(0, 0, ui.HeartCount(maxHealth)*ui.HeartPitch, 14))
	c.Hearts(image.Pt(14, 14), p.Now.Player.Health, maxHealth)
	p.drawHand(c)
	drawCaption(c, p.why, sketchCaptionTop(c.Screen), ui.Gold)
}

// drawHand draws the cogs that the player carries down the left edge, and then the one that is worn.
func (p *viewsPicture) drawHand(c ui.Canvas) {
	const pitch = 18
	at := image.Pt(14, sketchCaptionBottom(c.Screen)+pitch/2)
	for _, cog := range p.Now.Hand {
		c.Icon(paint.CogSign(cog), at)
		at.Y += pitch
	}
	if p.Now.Worn != "" {
		c.Icon("ability/wear", at)
		c.Icon(paint.CogSign(p.Now.Worn), at.Add(image.Pt(pitch, 0)))
	}
}

// drawBehaviors labels the enemies. It leaves out a label that would be cut by an edge, or lie on another.
func (p *viewsPicture) drawBehaviors(c ui.Canvas) {
	style := ui.Label(ui.Paper, text.Centre)
	var taken []image.Rectangle
	for _, e := range p.Now.Enemies {
		at := p.ToScreen(e.Pos.Add(geom.V(0, e.Radius+0.5)))
		size := text.Measure(e.Behavior, style)
		box := image.Rectangle{Max: size}.Add(c.Point(at).Sub(image.Pt(size.X/2, 0))).Inset(-1)
		if box.In(image.Rect(0, sketchCaptionBottom(c.Screen), c.W, c.H)) && !slices.ContainsFunc(taken, box.Overlaps) {
			taken = append(taken, box)
			c.At(at).Text(e.Behavior, 0, 0, style)
		}
	}
}

// sketchCaptionTop returns where the caption goes: beside the hearts or, on a narrow screen, below them.
func sketchCaptionTop(s ui.Screen) int {
	if s.W < 480 {
		return 28
	}
	return 6
}

func sketchCaptionBottom(s ui.Screen) int { return sketchCaptionTop(s) + 30 }

func (p *viewsPicture) close() { p.Close() }
