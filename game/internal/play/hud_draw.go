package play

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// Draw draws the HUD of w.
func (h *HUD) Draw(c ui.Canvas, s HUDContext, w *world.World) {
	if w.Level().Mode == levels.Horde {
		drawHordeScore(c, s, w)
	}
	h.drawInventory(c, s, w.Player())
	if s.Input.Device == input.Touchscreen {
		h.abilities.drawTouch(c, s, w.Player())
	} else {
		h.abilities.draw(c, s, w.Player())
	}
	h.boss.draw(c)
	h.banner.draw(c)
}

func (h *HUD) drawInventory(c ui.Canvas, s HUDContext, p *entities.Player) {
	c.Shade(ui.Box(0, 0, ui.HeartCount(p.MaxHealth)*ui.HeartPitch, 14))
	bounce := 3 * math.Sin(math.Pi*float64(h.healed))
	if p.Health <= ui.HeartHealth {
		bounce += 2 * math.Pow(max(math.Sin(7*s.Clock), 0), 4) // a heartbeat
	}
	shake := 3 * float64(h.hurt) * math.Sin(70*s.Clock) * s.Settings.Shake.Share()
	c.Moved(shake, -bounce).Hearts(image.Pt(14, 14), p.Health, p.MaxHealth)
	if x := 22 + ui.HeartCount(p.MaxHealth)*ui.HeartPitch; p.Keys > 0 {
		c.Icon("ui/key", image.Pt(x, 13))
		c.Text(fmt.Sprintf(words.KeyCount, p.Keys), x+10, 8, ui.Label(ui.Gold, text.Left))
	}
	// The icons are made for cards. Here they are drawn finer, to keep out of the way.
	small := c.Moved(8, 25).Faded(0.9)
	small.Unit = (c.Unit + 1) / 2
	const pitch, perRow = 25, 6
	for i, id := range p.Upgrades {
		small.Icon("upgrade/"+id, image.Pt(12+i%perRow*pitch, 12+i/perRow*pitch))
	}
}

func drawHordeScore(c ui.Canvas, s HUDContext, w *world.World) {
	x := c.W - 9
	score := w.Score()
	best := s.HordeRecord
	if s.Input.Device == input.Touchscreen {
		x -= 30 // clear of the pause button
	}
	c.Shade(image.Rect(x-66, 0, c.W+1, 38))
	style := ui.Heading(ui.Paper)
	style.Align = text.Right
	if best > 0 && score.Points > best {
		style.Color = ui.Gold
	}
	c.Text(strconv.Itoa(score.Points), x, 3, style)
	if score.Wave > 0 {
		wave := text.Em(fmt.Sprintf(words.WaveNumber, score.Wave))
		alive := fmt.Sprintf(words.Alive, len(w.Enemies()))
		c.Text(wave+"  "+alive, x, 26, ui.Label(ui.Mist, text.Right))
	}
	if best > 0 {
		c.Text(words.Best+" "+strconv.Itoa(best), x, 38, ui.Label(ui.Mist, text.Right))
	}
}

// Areas returns the parts of the screen that the HUD takes, in interface pixels.
func (h *HUD) Areas(s ui.Screen, device input.Device, w *world.World) []image.Rectangle {
	areas := []image.Rectangle{ui.Box(0, 0, 100, 38), ui.Box(0, s.H-42, 156, 42)}
	if device == input.Touchscreen {
		areas[1] = ui.Box(s.W-140, s.H-140, 140, 140)
	}
	if h.boss.shown > 0 {
		areas = append(areas, bossFrame(s).Inset(-12))
	}
	if w.Level().Mode == levels.Horde {
		areas = append(areas, ui.Box(s.W-110, 0, 110, 52))
	}
	return areas
}
