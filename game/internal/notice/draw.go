package notice

import (
	"strings"

	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Draw draws the messages from y down.
func (b *Board) Draw(c ui.Canvas, y int) {
	const maxLines, maxBytes = 5, 1000
	style := text.Style{Color: ui.Paper, Width: min(c.W-36, 380)}
	if c.Touch && !c.Upright() { // clear of the pause button
		style.Width = min(style.Width, c.W-2*c.Pressable(0)-44)
	}
	for _, m := range b.shown {
		lines := text.Wrap(m.text[:min(len(m.text), maxBytes)], style)
		if len(lines) > maxLines {
			lines = append(lines[:maxLines], words.MoreInLog)
		}
		s := strings.Join(lines, "\n")
		size := text.Measure(s, style)
		box := ui.Box((c.W-size.X)/2-10, y, size.X+20, size.Y+10)
		c := c.Entering(min(m.age, m.life-m.age) / 0.2)
		c.Fill(box.Inset(1), ui.Alpha(ui.Ink, 0.92))
		c.Frame(box, m.tint)
		c.Text(s, box.Min.X+10, y+5, style)
		y = box.Max.Y + 3
	}
}
