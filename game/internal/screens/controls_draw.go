package screens

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

func (p *Controls) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	const labelWidth = 84
	s := f.Screen
	slots := items[:len(input.Actions)*int(input.Slots)]
	rows := len(input.Actions) + 2
	size := rowSize(s, min(76, (s.W-labelWidth-16)/3), rows)
	size.Y = max(size.Y, 17)
	ui.Grid(slots, (s.W+labelWidth)/2, (s.H-rows*(size.Y+1))/2+20, int(input.Slots), size, 1)
	ui.Grid(items[len(slots):], s.W/2, bottomOf(slots)+4, 2, image.Pt(100, size.Y), 6)
	return items
}

func (p *Controls) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	items := p.menu.Items
	c = c.Faded(p.age / 0.15)
	c.Heading(words.Rebind, items[0].Box.Min.Y-47)
	for i, name := range words.Slots {
		c.Text(name, ui.Middle(items[i].Box).X, items[i].Box.Min.Y-13, ui.Label(ui.Mist, text.Centre))
	}
	for row, a := range input.Actions {
		box := items[row*int(input.Slots)].Box
		tint := ui.Mist
		if row == p.menu.Focus/int(input.Slots) {
			tint = ui.Ice
		}
		c.Text(a.Title(), box.Min.X-7, ui.Middle(box).Y-6, ui.Label(tint, text.Right))
	}
	c.Text(in.Fill(p.message), c.W/2, items[len(items)-1].Box.Max.Y+5, ui.Paragraph(ui.Paper, c.W-24))
}
