package game

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// levelsPage starts a detour from any level that has been reached.
type levelsPage struct{ sheet }

func (p *levelsPage) items(g *game) []ui.Item {
	var items []ui.Item
	for i, name := range g.campaign.levels {
		record, reached := g.store.Progress.Levels[name]
		it := ui.Item{Label: words.NotReached, Disabled: !reached, Do: func() {
			j := g.newJourney(name, record.Difficulty)
			j.Upgrades = slices.Clone(record.Upgrades)
			g.resume(j)
		}}
		if reached {
			it.Label = g.campaign.title(name)
		}
		if reached && g.store.Progress.Campaign != nil {
			it.Help = words.Detour
		}
		it.Paint = func(c ui.Canvas, focused bool) { drawLevelButton(g, c, items[i], i, focused) }
		items = append(items, it)
	}
	size, columns := image.Pt(postcardSize.X+6, postcardSize.Y+34), 4
	if g.screen.Upright() {
		columns = 2
	}
	rows := (len(items) + columns - 1) / columns
	ui.Grid(items, g.screen.W/2, (g.screen.H-rows*(size.Y+3))/2-8, columns, size, 3)
	return append(items, g.buttons(items[len(items)-1].Box.Max.Y+6, g.backButton())...)
}

func drawLevelButton(g *game, c ui.Canvas, it ui.Item, index int, focused bool) {
	name := g.campaign.levels[index]
	ui.Item{Box: it.Box}.Draw(c, focused)
	picture := image.Rectangle{Max: postcardSize}.Add(it.Box.Min).Add(image.Pt(3, 3))
	x, y, number := picture.Min.X+3, picture.Max.Y+3, strconv.Itoa(index+1)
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
	c.Faded(light).Picture(g.campaign.postcard(name), picture)
	c.Text(number, x+7, picture.Min.Y+1, ui.Heading(ui.Paper))
	style := text.Style{Edge: text.Shadow, Width: picture.Dx() - 4}
	c.Text(text.Shorten(it.Label, style), x, y, style)
	record, best := g.store.Progress.Levels[name], words.NotWon
	if record.BestTicks > 0 {
		best = fmt.Sprintf(words.BestTime, clockTime(int(record.BestTicks)))
	}
	style.Color = ui.Ice
	c.Text(best, x, y+12, style)
	if record.Unseen {
		c.Text("★ "+words.Unseen, picture.Max.X-3, y+12, text.Style{Color: ui.Gold, Edge: text.Shadow, Align: text.Right})
	}
}

func (p *levelsPage) draw(g *game, c ui.Canvas) { p.frame(g, c, words.Levels) }
