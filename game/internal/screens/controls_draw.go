package screens

import (
	"fmt"
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

const slotHeadsHeight = 13

// actionLabels returns the style of the actions' names. On a narrow screen they wrap, to leave room for the slots.
func actionLabels(s ui.Screen) text.Style {
	style := ui.Label(ui.Mist, text.Right)
	style.Width = 77
	if s.W < 280 {
		style.Width = 48
	}
	return style
}

func (p *Controls) layout(items []ui.Item, info ui.FrameInfo) []ui.Item {
	const columns, gap = int(input.Slots), 1
	s := info.Screen
	slots := items[:len(input.Actions)*columns]
	f := newFrame(s, items[len(slots):], fmt.Sprintf(words.PressKey, input.Minds.Title()))
	f.header = slotHeadsHeight
	labelWidth := actionLabels(s).Width + 5
	size := image.Pt(min(76, (s.W-labelWidth-2*sideMargin)/columns-gap), rowHeight(s))
	ui.Grid(slots, (s.W+labelWidth)/2, 0, columns, size, gap)
	p.arrange(f, slots, bottomOf(slots))
	return items
}

func (p *Controls) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrameWith(c, in, words.Rebind, p.message, ui.Paper)
	items := p.menu.Items
	c = c.Faded(p.age / 0.15)
	for i, name := range words.Slots {
		c.Text(name, ui.Middle(items[i].Box).X, p.frame.body.Min.Y-slotHeadsHeight, ui.Label(ui.Mist, text.Centre))
	}
	for row, a := range input.Actions {
		box := items[row*int(input.Slots)].Box
		style := actionLabels(c.Screen)
		if row == p.menu.Focus/int(input.Slots) {
			style.Color = ui.Ice
		}
		y := ui.Middle(box).Y - (text.Measure(a.Title(), style).Y+1)/2
		p.menu.Scrolled(c).Text(a.Title(), box.Min.X-5, y, style)
	}
}
