package screens

import (
	"fmt"
	"image"
	"strconv"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

func (p *LevelSelect) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	s := f.Screen
	buttons := items[:len(p.catalog.order)]
	size := thumbnailSize.Add(image.Pt(6, 34))
	columns := 4
	if s.Upright() {
		columns = 2
	}
	rows := (len(buttons) + columns - 1) / columns
	ui.Grid(buttons, s.W/2, (s.H-rows*(size.Y+3))/2-8, columns, size, 3)
	for i, it := range buttons {
		buttons[i].Paint = func(c ui.Canvas, focused bool) { p.drawButton(c, it, i, focused) }
	}
	buttonRow(s, bottomOf(buttons)+6, items[len(buttons):])
	return items
}

func (p *LevelSelect) drawButton(c ui.Canvas, it ui.Item, index int, focused bool) {
	name := p.catalog.order[index]
	ui.Item{Box: it.Box}.Draw(c, focused)
	picture := image.Rectangle{Max: thumbnailSize}.Add(it.Box.Min).Add(image.Pt(3, 3))
	x := picture.Min.X + 3
	y := picture.Max.Y + 3
	number := strconv.Itoa(index + 1)
	c.Fill(picture, ui.Ink)
	if it.Disabled {
		c.Text(number, ui.Middle(picture).X, ui.Middle(picture).Y-11, ui.Heading(ui.Slate))
		c.Text(it.Label, ui.Middle(picture).X, y+6, text.Style{Color: ui.Steel, Align: text.Centre})
		return
	}
	light := 0.75
	if focused {
		light = 1
	}
	c.Faded(light).Picture(p.catalog.thumbnail(name), picture)
	c.Text(number, x+7, picture.Min.Y+1, ui.Heading(ui.Paper))
	style := text.Style{Edge: text.Shadow, Width: picture.Dx() - 4}
	c.Text(text.Shorten(it.Label, style), x, y, style)
	record := p.progress().Levels[name]
	best := words.NotWon
	if record.BestTicks > 0 {
		best = fmt.Sprintf(words.BestTime, formatTime(int(record.BestTicks)))
	}
	style.Color = ui.Ice
	c.Text(best, x, y+12, style)
	if record.Unseen {
		c.Text("★ "+words.Unseen, picture.Max.X-3, y+12, text.Style{Color: ui.Gold, Edge: text.Shadow, Align: text.Right})
	}
}

func (p *LevelSelect) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.Levels)
}
