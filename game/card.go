package game

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/ui"
)

// card is a choice with a picture. It stands on a wide screen and lies on an upright one.
type card struct {
	box          image.Rectangle
	title, about string
	picture      func(c ui.Canvas, at image.Point, focused bool)
	footer       func(c ui.Canvas, at image.Point)
}

// layCards places items as cards round the middle of the screen, moved down by dy.
func layCards(s ui.Screen, items []ui.Item, dy int) {
	const gap = 10
	size, columns, rows := image.Pt(140, 158), len(items), 1
	if s.Upright() {
		size, columns, rows = image.Pt(264, 92), 1, len(items)
	}
	ui.Grid(items, s.W/2, (s.H-rows*(size.Y+gap)+gap)/2+dy, columns, size, gap)
}

func (k card) draw(c ui.Canvas, focused bool) {
	panel, title, about := "ui/card", ui.Mist, ui.Mist
	if focused {
		c, panel, title, about = c.Moved(0, -3), "ui/card/focus", ui.Ice, ui.Paper
	}
	c.Panel(panel, k.box)
	const pictureSize = 74
	picture, rest := k.box, k.box
	if k.box.Dx() > k.box.Dy() {
		picture.Max.X, rest.Min = picture.Min.X+pictureSize+10, rest.Min.Add(image.Pt(pictureSize, 9))
	} else {
		picture.Max.Y, rest.Min.Y = picture.Min.Y+pictureSize+6, rest.Min.Y+pictureSize
	}
	at, x := ui.Middle(picture), ui.Middle(rest).X
	for radius := 34; radius > 20; radius -= 4 {
		c.Ring(at, 0, radius, -radius, ui.Alpha(title, 0.05))
	}
	k.picture(c, at, focused)
	c.Text(k.title, x, rest.Min.Y, ui.Paragraph(title, 0))
	c.Rule(x, rest.Min.Y+15, 90, ui.Alpha(title, 0.6))
	c.Text(k.about, x, rest.Min.Y+21, ui.Paragraph(about, rest.Dx()-24))
	k.footer(c, image.Pt(x, rest.Max.Y-15))
}
