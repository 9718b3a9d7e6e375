package play

import (
	"fmt"
	"image"
	"strconv"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// Sizes in interface pixels.
const (
	promptHeight    = 13 // of the row of keys under the abilities
	nameHeight      = 11 // of the row of names over them
	abilitiesWidth  = 169
	abilitiesHeight = 42 + nameHeight
	upgradePitch    = 25
	upgradesPerRow  = 6
)

// Draw draws the HUD of w.
func (h *HUD) Draw(c ui.Canvas, s HUDContext, w *world.World) {
	if s.Choosing && c.Touch { // the ring needs the room, and takes every touch
		return
	}
	if s.Choosing {
		c = c.Faded(0.4)
	}
	h.banner.draw(c)
	if w.Level().Mode == levels.Horde {
		drawHordeScore(c, s, w)
	}
	h.drawInventory(c, s, w)
	if s.Input.Device == input.Touchscreen {
		h.abilities.drawTouch(c, s, w.Player())
		drawCogButtons(c, s, w)
	} else {
		bar := c
		if s.NoPrompts {
			bar.H += promptHeight
		}
		h.abilities.draw(bar, s, w.Player())
	}
	h.boss.draw(c, bossFrame(c.Screen, s.Input))
	h.hand.draw(c, s, w)
}

func (h *HUD) drawInventory(c ui.Canvas, s HUDContext, w *world.World) {
	p := w.Player()
	scale := heartScale(c.Screen, w)
	h.drawHealth(c, s, p, scale)
	plate := healthArea(p.MaxHealth, scale)
	if p.Keys > 0 {
		at := image.Pt(plate.Max.X+12, ui.Middle(plate).Y)
		c.Icon("ui/key", at)
		c.Text(fmt.Sprintf(words.KeyCount, p.Keys), at.X+10, at.Y-5, ui.Label(ui.Gold, text.Left))
	}
	small := c.Moved(6, float64(plate.Max.Y+1)).Faded(0.9)
	small.Unit = upgradeUnit(c.Screen)
	for i, id := range p.Upgrades {
		small.Icon("upgrade/"+id, image.Pt(i%upgradesPerRow, i/upgradesPerRow).Mul(upgradePitch).Add(image.Pt(12, 12)))
	}
}

// upgradeUnit returns the screen pixels to one of an upgrade's icon. The icons are made for
// cards, and the HUD draws them finer, to keep them out of the way.
func upgradeUnit(s ui.Screen) int {
	if s.Phone {
		return max(s.Unit/2, 1)
	}
	return (s.Unit + 1) / 2
}

// inventoryArea returns the area of the hearts, the keys and some upgrades.
func inventoryArea(s ui.Screen, plate image.Rectangle, upgrades int) image.Rectangle {
	const keysWidth = 44
	rows := (upgrades + upgradesPerRow - 1) / upgradesPerRow
	icons := image.Pt(min(upgrades, upgradesPerRow), rows).Mul(upgradePitch * upgradeUnit(s)).Div(s.Unit)
	return ui.Box(0, 0, max(8+icons.X, plate.Max.X+keysWidth), plate.Max.Y+1+icons.Y)
}

// touchAreas returns the areas of the touch controls in interface pixels, if they are on show.
func touchAreas(s ui.Screen, in *input.Reader) (areas []image.Rectangle) {
	if in.Device != input.Touchscreen {
		return nil
	}
	for _, r := range in.Touch.Areas() {
		areas = append(areas, image.Rectangle{r.Min.Div(s.Unit), r.Max.Div(s.Unit).Add(image.Pt(1, 1))})
	}
	return areas
}

// freeSpan returns the part of the screen's width that no touch control takes, between two heights.
func freeSpan(s ui.Screen, in *input.Reader, top, bottom int) (left, right int) {
	right = s.W
	for _, r := range touchAreas(s, in) {
		switch {
		case r.Max.Y <= top || r.Min.Y >= bottom:
		case r.Max.X < s.W/2:
			left = max(left, r.Max.X)
		default:
			right = min(right, r.Min.X)
		}
	}
	return left, right
}

// hordeScoreArea returns the top right corner, short of the touch buttons.
func hordeScoreArea(s ui.Screen, in *input.Reader) image.Rectangle {
	const height = 52
	_, right := freeSpan(s, in, 0, height)
	return ui.Box(right-110, 0, 110, height)
}

func drawHordeScore(c ui.Canvas, s HUDContext, w *world.World) {
	x := hordeScoreArea(c.Screen, s.Input).Max.X - 7
	score := w.Score()
	best := s.HordeRecord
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
		c.Text(wave+", "+alive, x, 26, ui.Label(ui.Mist, text.Right))
	}
	if best > 0 {
		c.Text(words.Best+" "+strconv.Itoa(best), x, 38, ui.Label(ui.Mist, text.Right))
	}
}

// Areas returns the parts of the screen that the HUD takes, in interface pixels, apart from the touch controls.
func (h *HUD) Areas(s ui.Screen, in *input.Reader, w *world.World) []image.Rectangle {
	areas := []image.Rectangle{inventoryArea(s, healthArea(w.Player().MaxHealth, heartScale(s, w)), len(w.Player().Upgrades))}
	if in.Device != input.Touchscreen {
		areas = append(areas, ui.Box(0, s.H-abilitiesHeight, abilitiesWidth, abilitiesHeight))
	}
	if p := w.Player(); hasCogs(p) {
		areas = append(areas, handArea(s, in, p))
	}
	if card := h.banner.area(s); !card.Empty() {
		areas = append(areas, card)
	}
	if h.boss.shown > 0 {
		bar := bossFrame(s, in)
		bar.Min.Y -= bossNameHeight
		areas = append(areas, bar)
	}
	if w.Level().Mode == levels.Horde {
		areas = append(areas, hordeScoreArea(s, in))
	}
	return areas
}
