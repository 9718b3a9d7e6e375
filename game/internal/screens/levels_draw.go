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

// levelBorder is what a level's button adds to its picture: a rim, and two lines of text.
var levelBorder = image.Pt(6, 34)

// layout crops the pictures to show all levels at once, and scrolls if that would leave too little of them.
func (p *LevelSelect) layout(items []ui.Item, info ui.FrameInfo) []ui.Item {
	const gap, leastWidth, leastPicture = 3, 104, 26
	s := info.Screen
	buttons := items[:len(p.catalog.order)]
	f := newFrame(s, items[len(buttons):], helpOf(items)...)
	columns := min(max((s.W-2*sideMargin+gap)/(leastWidth+gap), 2), 4)
	if s.Upright() {
		columns = 2
	}
	size := thumbnailSize.Add(levelBorder)
	size.X = columnWidth(s, columns, gap, size.X)
	rows := (len(buttons) + columns - 1) / columns
	fitting := (f.room(rows*(size.Y+gap))+gap)/rows - gap
	if fitting >= leastPicture+levelBorder.Y {
		size.Y = min(size.Y, fitting)
	} else { // half a row shows that there is more
		size.Y = min(size.Y, max(f.barRoom()*3/5, leastPicture+levelBorder.Y))
	}
	ui.Grid(buttons, s.W/2, 0, columns, size, gap)
	p.arrange(f, buttons, bottomOf(buttons))
	for i, it := range buttons {
		buttons[i].Paint = func(c ui.Canvas, focused bool) { p.drawButton(c, it, i, focused) }
	}
	return items
}

func (p *LevelSelect) drawButton(c ui.Canvas, it ui.Item, index int, focused bool) {
	name := p.catalog.order[index]
	ui.Item{Box: it.Box}.Draw(c, focused)
	picture := image.Rectangle{Max: it.Box.Size().Sub(levelBorder)}.Add(it.Box.Min).Add(image.Pt(3, 3))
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
	crop := image.Rectangle{Max: picture.Size().Mul(2)}.Add(thumbnailSize.Sub(picture.Size()))
	c.Faded(light).Picture(p.catalog.thumbnail(name), crop, picture)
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
		badge := "★ " + words.Unseen
		if text.Measure(best+badge, text.Style{}).X > picture.Dx()-10 {
			badge = "★"
		}
		c.Text(badge, picture.Max.X-3, y+12, text.Style{Color: ui.Gold, Edge: text.Shadow, Align: text.Right})
	}
}

func (p *LevelSelect) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	p.drawFrame(c, in, words.Levels)
}
