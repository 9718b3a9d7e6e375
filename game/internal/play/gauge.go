package play

import (
	"image"
	"image/color"
	"math"

	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// gauge is how Insight's meter is shown: in the ability bar, and under the mage while it matters.
// Its zero value is a full meter.
type gauge struct {
	spent   float64 // the share that is gone
	lagging float64 // the same, but slow to fall, so that a refill can be seen
	seconds float64 // in a full meter
	state   foresight.MeterState

	shown, gained, refused flash
}

func (g *gauge) update(m *foresight.Meter, w *world.World, on bool, dt float64) {
	state := m.State(w)
	g.spent = 1 - m.Share(w)
	g.lagging = max(g.spent, g.lagging-0.6*dt)
	g.seconds = w.Player().Stats.InsightMeter
	g.shown.fade(dt)
	g.gained.fade(dt / 0.4)
	g.refused.fade(dt / 0.4)
	if on && g.spent > 0 || state != g.state || g.gained > 0 || g.refused > 0 {
		g.shown = 1
	}
	g.state = state
}

func (g *gauge) color() color.RGBA {
	if g.state == foresight.Low || g.state == foresight.Dry {
		return ui.Gold
	}
	return ui.Ice
}

// empty returns how much of a length is spent.
func (g *gauge) empty(length int) int { return int(math.Round(g.spent * float64(length))) }

// draw draws a bar with a notch for each second, centred on a point of the screen.
func (g *gauge) draw(c ui.Canvas, at geom.Vec) {
	const pitch, maxWidth = 5, 60
	if g.shown == 0 || g.seconds <= 0 {
		return
	}
	if c.Phone { // where the interface is drawn much larger than the world
		c.Unit = c.FinePrint()
	}
	t := float64(g.refused)
	c = c.Faded(ui.Clamp(3*float64(g.shown))).At(at).Moved(2*t*math.Sin(20*t), 0)
	width := int(min(g.seconds*pitch, maxWidth))
	bar := ui.Box(-width/2, 0, width, 3)
	rim := ui.Steel
	if g.state == foresight.Dry {
		rim = ui.Gold
	}
	c.Fill(bar.Inset(-2), ui.Ink)
	c.Frame(bar.Inset(-2), rim)
	c.Fill(image.Rect(bar.Min.X, 0, bar.Max.X-g.empty(width), 3), ui.Paper)
	c.Fill(image.Rect(bar.Min.X, 0, bar.Max.X-int(math.Round(g.lagging*float64(width))), 3), g.color())
	for x := pitch; x < width && width < maxWidth; x += pitch {
		c.Fill(ui.Box(bar.Min.X+x, 0, 1, 3), ui.Alpha(ui.Ink, 0.6))
	}
}

// fillBox fills Insight's place in the ability bar to the meter's level, unless the meter is full.
func (g *gauge) fillBox(c ui.Canvas, box image.Rectangle) {
	if g.spent == 0 {
		return
	}
	c.Fill(box, ui.Ink)
	box.Min.Y += g.empty(box.Dy())
	c.Fill(box, ui.Alpha(g.color(), 0.6))
}

// fillButton is fillBox for the round button of a touch screen.
func (g *gauge) fillButton(c ui.Canvas, radius int) {
	if g.spent == 0 {
		return
	}
	c.Ring(image.Point{}, 0, radius, -radius, ui.Alpha(ui.Ink, 0.8))
	c.Ring(image.Point{}, 0, radius, g.empty(2*radius)-radius, ui.Alpha(g.color(), 0.5))
}
