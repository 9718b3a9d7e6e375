package screens

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

const rowGap = 2

// rowSize is the size of a button in a list of some rows. A phone gets taller ones
// where there is room. The device plays no part, or the first touch would move what it aimed at.
func rowSize(s ui.Screen, width, rows int) image.Point {
	tallest := 20
	if s.Phone {
		tallest = 30
	}
	const headingAndHelp = 84
	return image.Pt(min(width, s.W-16), min(tallest, (s.H-headingAndHelp)/rows-rowGap))
}

// column lays out items in the middle of the screen, leaving room for a heading.
func column(s ui.Screen, width int, items []ui.Item) []ui.Item {
	size := rowSize(s, width, len(items))
	return ui.Grid(items, s.W/2, (s.H-len(items)*(size.Y+rowGap))/2+6, 1, size, rowGap)
}

// buttonRow lays out items side by side, from y down.
func buttonRow(s ui.Screen, y int, items []ui.Item) []ui.Item {
	return ui.Grid(items, s.W/2, y, len(items), rowSize(s, 112, 1), 6)
}

// bottomOf returns the lower edge of the last item.
func bottomOf(items []ui.Item) int { return items[len(items)-1].Box.Max.Y }

// drawFrame draws what most pages have: a heading above the first item, and below
// the last the help for the one in focus.
func (p *basePage) drawFrame(c ui.Canvas, in *input.Reader, heading string) {
	items := p.menu.Items
	c = c.Faded(p.age / 0.15)
	c.Heading(heading, items[0].Box.Min.Y-38)
	c.Text(in.Fill(p.menu.Help()), c.W/2, bottomOf(items)+7, ui.Paragraph(ui.Mist, c.W-24))
	if !p.noBack {
		drawKeyHelp(c, in, words.MenuHelp)
	}
}

func drawKeyHelp(c ui.Canvas, in *input.Reader, help string) {
	if in.Device != input.Touchscreen {
		help = in.Fill(help)
		c.Shade(image.Rect(c.W-text.Measure(help, text.Style{}).X-8, c.H-14, c.W+1, c.H+1))
		c.Text(help, c.W-8, c.H-17, ui.Label(ui.Mist, text.Right))
	}
}
