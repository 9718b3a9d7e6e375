package screens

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

// layOutCards places items as cards round the middle of the screen, moved down by dy.
func layOutCards(s ui.Screen, items []ui.Item, dy int) {
	const gap = 10
	size := image.Pt(140, 158)
	columns := len(items)
	rows := 1
	if s.Upright() {
		size = image.Pt(264, 92)
		columns = 1
		rows = len(items)
	}
	ui.Grid(items, s.W/2, (s.H-rows*(size.Y+gap)+gap)/2+dy, columns, size, gap)
}

func (k card) draw(c ui.Canvas, focused bool) {
	panel := "ui/card"
	title := ui.Mist
	about := ui.Mist
	if focused {
		c = c.Moved(0, -3)
		panel = "ui/card/focus"
		title = ui.Ice
		about = ui.Paper
	}
	c.Panel(panel, k.box)
	const pictureSize = 74
	picture := k.box
	rest := k.box
	if k.box.Dx() > k.box.Dy() {
		picture.Max.X = picture.Min.X + pictureSize + 10
		rest.Min = rest.Min.Add(image.Pt(pictureSize, 9))
	} else {
		picture.Max.Y = picture.Min.Y + pictureSize + 6
		rest.Min.Y = rest.Min.Y + pictureSize
	}
	at := ui.Middle(picture)
	x := ui.Middle(rest).X
	for radius := 34; radius > 20; radius -= 4 {
		c.Ring(at, 0, radius, -radius, ui.Alpha(title, 0.05))
	}
	k.picture(c, at, focused)
	c.Text(k.title, x, rest.Min.Y, ui.Paragraph(title, 0))
	c.Rule(x, rest.Min.Y+15, 90, ui.Alpha(title, 0.6))
	c.Text(k.about, x, rest.Min.Y+21, ui.Paragraph(about, rest.Dx()-24))
	k.footer(c, image.Pt(x, rest.Max.Y-15))
}
