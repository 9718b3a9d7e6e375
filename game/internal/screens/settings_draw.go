package screens

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// layout runs the settings down one column or, where that is too high, down several.
func (p *Settings) layout(items []ui.Item, info ui.FrameInfo) []ui.Item {
	s := info.Screen
	settings := items[:len(items)-1]
	f := newFrame(s, items[len(settings):], helpOf(items)...)
	columns := fewestColumns(s, len(settings), 110, f.barRoom())
	size := image.Pt(columnWidth(s, columns, rowGap, 270), rowHeight(s))
	ui.Columns(settings, s.W/2, 0, columns, size, rowGap)
	p.menu.InOrder = true
	p.arrange(f, settings, gridHeight(len(settings), columns, size.Y, rowGap))
	return items
}

func (p *Settings) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.Settings)
}
