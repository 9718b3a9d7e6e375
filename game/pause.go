package game

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// pausePage stops a level, and shows what the player's upgrades do.
type pausePage struct {
	sheet
	play *play
}

func (p *pausePage) items(g *game) []ui.Item {
	items := []ui.Item{
		{Label: words.Resume, Do: g.close},
		{Label: words.Restart, Do: func() { p.play.retry(g) }},
		{Label: words.Settings, Do: func() { g.open(&settingsPage{}) }},
		{Label: words.ToTitle, Do: g.leaveToTitle},
	}
	owned, size := p.play.world.Player().Upgrades, g.rowSize(140, len(items))
	top := g.screen.H/2 - 50
	if len(owned) > 0 {
		top -= 32
	}
	ui.Grid(items, g.screen.W/2, top, 1, size, rowGap)
	gifts := make([]ui.Item, len(owned))
	for i, id := range owned {
		u := g.rules.Upgrade(id)
		gifts[i] = ui.Item{Help: text.Em(u.Title) + ": " + u.About, Paint: func(c ui.Canvas, focused bool) {
			ui.Item{Box: gifts[i].Box}.Draw(c, focused)
			c.Icon("upgrade/"+id, ui.Middle(gifts[i].Box))
		}}
	}
	const gift = 30
	ui.Grid(gifts, g.screen.W/2, items[len(items)-1].Box.Max.Y+10, max((g.screen.W-8)/(gift+1), 1), image.Pt(gift, gift), 1)
	return append(items, gifts...)
}

func (p *pausePage) draw(g *game, c ui.Canvas) { p.frame(g, c, words.Paused) }
