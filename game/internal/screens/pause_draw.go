package screens

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

func (p *Pause) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	const iconSize = 30
	s := f.Screen
	buttons := items[:len(items)-len(p.owned)]
	icons := items[len(buttons):]
	top := s.H/2 - 50
	if len(icons) > 0 {
		top -= 32
	}
	ui.Grid(buttons, s.W/2, top, 1, rowSize(s, 140, len(buttons)), rowGap)
	ui.Grid(icons, s.W/2, bottomOf(buttons)+10, max((s.W-8)/(iconSize+1), 1), image.Pt(iconSize, iconSize), 1)
	for i, id := range p.owned {
		icons[i].Paint = func(c ui.Canvas, focused bool) {
			ui.Item{Box: icons[i].Box}.Draw(c, focused)
			c.Icon("upgrade/"+id, ui.Middle(icons[i].Box))
		}
	}
	return items
}

func (p *Pause) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.Paused)
}
