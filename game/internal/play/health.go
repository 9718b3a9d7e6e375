package play

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// healthShownFor is the seconds for which health shows at the mage after it has changed.
const healthShownFor = 2.5

// heartScale returns how many times their size the hearts are drawn. A phone's
// interface is large already, and in the Lab the tools need the corner.
func heartScale(s ui.Screen, w *world.World) int {
	if s.Phone || s.Upright() || w.Level().Mode == levels.Lab {
		return 1
	}
	return 2
}

// healthArea returns the area of the plate that holds the hearts.
func healthArea(maxHealth float64, scale int) image.Rectangle {
	return ui.Box(4, 4, ui.HeartCount(maxHealth)*ui.HeartPitch*scale+6, 12*scale+8)
}

// drawHealth draws the hearts on a plate, whose rim flashes with a hit, and beats with the last heart.
func (h *HUD) drawHealth(c ui.Canvas, s HUDContext, p *entities.Player, scale int) {
	beat := 0.0
	if p.Health <= ui.HeartHealth {
		beat = math.Pow(max(math.Sin(7*s.Clock), 0), 4)
	}
	c = c.Moved(3*float64(h.hurt)*math.Sin(70*s.Clock)*s.Settings.Shake.Share(), 0)
	plate := healthArea(p.MaxHealth, scale)
	c.Fill(plate.Inset(1), ui.Alpha(ui.Ink, 0.8))
	c.Frame(plate, ui.Slate)
	c.Frame(plate, ui.Alpha(ui.Ember, max(float64(h.hurt), beat*s.Settings.Flashes.Share())))
	bounce := 3*math.Sin(math.Pi*float64(h.healed)) + 2*beat
	hearts := c.Moved(float64(plate.Min.X+3+ui.HeartPitch*scale/2), float64(ui.Middle(plate).Y)-bounce)
	hearts.Unit *= scale
	hearts.Hearts(image.Point{}, p.Health, p.MaxHealth)
}

// drawHealthAtMage draws a pip for each point of health over a point of the screen, where the
// player is looking: for a moment after it has changed, and for as long as only one heart is left.
func (h *HUD) drawHealthAtMage(c ui.Canvas, p *entities.Player, at geom.Vec) {
	const pitch, maxPips = 4, 16
	opacity := ui.Clamp(healthShownFor * float64(h.healthChanged) / 0.4)
	if p.Health <= ui.HeartHealth {
		opacity = 1
	}
	if opacity == 0 {
		return
	}
	if c.Phone { // where the interface is drawn much larger than the world
		c.Unit = c.FinePrint()
	}
	c = c.Faded(opacity).At(at)
	pips := min(int(math.Ceil(p.MaxHealth)), maxPips)
	left := -(pips*pitch + 1) / 2
	c.Fill(ui.Box(left, 0, pips*pitch+1, 5), ui.Ink)
	for i := range pips {
		tint := ui.Slate
		if float64(i) < p.Health/p.MaxHealth*float64(pips)-1e-9 {
			tint = ui.Ember
		}
		c.Fill(ui.Box(left+1+i*pitch, 1, pitch-1, 3), tint)
	}
}
