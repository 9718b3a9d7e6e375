package screens

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

func (p *Pause) layout(items []ui.Item, info ui.FrameInfo) []ui.Item {
	const iconGap = 8 // between the buttons and the icons
	s := info.Screen
	buttons := items[:len(items)-len(p.owned)]
	icons := items[len(buttons):]
	f := newFrame(s, nil, helpOf(items)...)

	side := s.Pressable(30)
	perRow := max((s.W-2*sideMargin)/(side+1), 1)
	iconsHeight := 0
	if len(icons) > 0 {
		iconsHeight = iconGap + gridHeight(len(icons), perRow, side, 1)
	}
	columns := fewestColumns(s, len(buttons), 90, f.barRoom()-iconsHeight)
	ui.Grid(buttons, s.W/2, 0, columns, image.Pt(columnWidth(s, columns, rowGap, 140), rowHeight(s)), rowGap)
	ui.Grid(icons, s.W/2, bottomOf(buttons)+iconGap, perRow, image.Pt(side, side), 1)
	p.arrange(f, items, bottomOf(items))

	for i, thing := range p.owned {
		icons[i].Paint = func(c ui.Canvas, focused bool) {
			ui.Item{Box: icons[i].Box}.Draw(c, focused)
			thing.draw(c, ui.Middle(icons[i].Box))
		}
	}
	return items
}

func (p *Pause) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.Paused)
}
