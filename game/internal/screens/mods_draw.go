package screens

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

func (p *Mods) layout(items []ui.Item, info ui.FrameInfo) []ui.Item {
	s := info.Screen
	mods := items[:len(p.choices)]
	f := newFrame(s, items[len(mods):], helpOf(items)...)
	if len(mods) == 0 {
		p.arrange(f, nil, textHeight(lossWidth(s), p.howTo)+4)
		return items
	}
	size := image.Pt(columnWidth(s, 1, rowGap, 270), rowHeight(s))
	for i := range mods {
		mods[i].Label = text.Shorten(mods[i].Label, text.Style{Width: size.X - 24})
	}
	ui.Columns(mods, s.W/2, 0, 1, size, rowGap)
	p.arrange(f, mods, gridHeight(len(mods), 1, size.Y, rowGap))
	return items
}

func (p *Mods) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.Mods)
	if len(p.choices) == 0 {
		c.Faded(p.age/0.15).Text(p.howTo, c.W/2, p.frame.body.Min.Y, ui.Paragraph(ui.Mist, lossWidth(c.Screen)))
	}
}
