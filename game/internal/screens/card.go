package screens

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/ui"
)

// card is a choice with a picture. It stands on a wide screen and lies on an upright one.
type card struct {
	title, about string
	picture      func(c ui.Canvas, at image.Point, scale int, focused bool)
	footer       func(c ui.Canvas, at image.Point)
	footnote     string // a line under the footer, or ""; a low screen leaves it out
}

// Sizes in interface pixels.
const (
	cardTitleHeight  = 21
	cardFooterHeight = 22
	footnoteHeight   = 12
	largePicture     = 74 // the side of a picture that is drawn at twice its size
	smallPicture     = 40
	cardLift         = 3 // of the one in focus
)

// cardShape is what all the cards of a page have in common.
type cardShape struct {
	size         image.Point
	lying        bool
	picture      int // the height of the picture's part of a standing card, or its width in a lying one
	textWidth    int
	footer       int // its height, with the footnote
	columns, gap int
}

// layOutCards makes items into cards, as large as the frame has room for. It returns the height that they take.
func layOutCards(f *frame, items []ui.Item, cards []card) int {
	var abouts []string
	footer := cardFooterHeight
	for _, k := range cards {
		abouts = append(abouts, k.about)
		if k.footnote != "" {
			footer = cardFooterHeight + footnoteHeight
		}
	}
	shape := standingCards(f, abouts, footer)
	if f.screen.Upright() {
		shape = lyingCards(f, abouts, footer)
	} else if height := shape.size.Y + cardLift; height > f.room(height) {
		shape = standingCards(f, abouts, cardFooterHeight)
	}
	ui.Grid(items, f.screen.W/2, cardLift, shape.columns, shape.size, shape.gap)
	for i, k := range cards {
		items[i].Paint = func(c ui.Canvas, focused bool) { k.draw(c, items[i].Box, shape, focused) }
	}
	return bottomOf(items)
}

func standingCards(f *frame, abouts []string, footer int) cardShape {
	const widest = 140
	highest := 136 + footer
	shape := cardShape{columns: len(abouts), gap: 10, footer: footer}
	if columnWidth(f.screen, shape.columns, shape.gap, widest) < widest {
		shape.gap = 4
	}
	shape.size.X = columnWidth(f.screen, shape.columns, shape.gap, widest)
	shape.textWidth = min(shape.size.X-12, widest-24)
	below := cardTitleHeight + textHeight(shape.textWidth, abouts...) + footer
	shape.size.Y = max(min(f.room(largePicture+below+cardLift)-cardLift, highest), smallPicture-4+below)
	shape.picture = min(shape.size.Y-below, largePicture)
	return shape
}

func lyingCards(f *frame, abouts []string, footer int) cardShape {
	const widest, highest = 264, 92
	shape := cardShape{lying: true, columns: 1, gap: 6, picture: largePicture, footer: footer}
	shape.size.X = columnWidth(f.screen, 1, 0, widest)
	if shape.size.X < 220 {
		shape.picture = smallPicture
	}
	shape.textWidth = shape.size.X - shape.picture - 20
	least := 8 + cardTitleHeight + textHeight(shape.textWidth, abouts...) + footer
	room := f.room(len(abouts) * (least + shape.gap))
	shape.size.Y = max(min(room/len(abouts)-shape.gap, highest), least)
	return shape
}

func (k card) draw(c ui.Canvas, box image.Rectangle, shape cardShape, focused bool) {
	panel := "ui/card"
	title := ui.Mist
	about := ui.Mist
	if focused {
		c = c.Moved(0, -cardLift)
		panel = "ui/card/focus"
		title = ui.Ice
		about = ui.Paper
	}
	c.Panel(panel, box)
	picture := box
	rest := box
	if shape.lying {
		picture.Max.X = picture.Min.X + shape.picture + 10
		rest.Min = rest.Min.Add(image.Pt(shape.picture, 8))
	} else {
		picture.Max.Y = picture.Min.Y + shape.picture + 6
		rest.Min.Y += shape.picture
	}
	at := ui.Middle(picture)
	scale := 1
	if shape.picture >= 60 {
		scale = 2
	}
	for radius := min(shape.picture/2-3, 17*scale); radius > 10*scale; radius -= 2 * scale {
		c.Ring(at, 0, radius, -radius, ui.Alpha(title, 0.05))
	}
	k.picture(c, at, scale, focused)
	x := ui.Middle(rest).X
	c.Text(k.title, x, rest.Min.Y, ui.Paragraph(title, 0))
	c.Rule(x, rest.Min.Y+15, 90, ui.Alpha(title, 0.6))
	c.Text(k.about, x, rest.Min.Y+cardTitleHeight, ui.Paragraph(about, shape.textWidth))
	footer := rest.Max.Y - shape.footer
	k.footer(c, image.Pt(x, footer+8))
	if shape.footer > cardFooterHeight {
		c.Text(k.footnote, x, footer+14, ui.Paragraph(ui.Mist, 0))
	}
}
