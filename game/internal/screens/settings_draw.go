package screens

import (
	"slices"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// twoColumnOrder is the order of the settings, row by row, where they stand in two columns.
var twoColumnOrder = []string{
	words.Volume, words.Shake,
	words.Music, words.Flashes,
	words.Effects, words.AimAssist,
	words.Speed, words.Fullscreen,
	words.Rebind, words.Back,
}

func (p *Settings) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	s := f.Screen
	if !s.Phone || s.Upright() {
		return column(s, 270, items)
	}
	// On a phone on its side, ten rows would be too low for a finger.
	const rows, gap = 5, 6
	slices.SortStableFunc(items, func(a, b ui.Item) int {
		return slices.Index(twoColumnOrder, a.Label) - slices.Index(twoColumnOrder, b.Label)
	})
	size := rowSize(s, 246, rows)
	return ui.Grid(items, s.W/2, (s.H-rows*(size.Y+gap))/2+10, 2, size, gap)
}

func (p *Settings) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.Settings)
}
