package game

import (
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// deathPage shows how far a try got, and offers another with a tip.
type deathPage struct {
	*resultsPage
	tip string
}

func (g *game) deathResults(p *play) page {
	results, deaths := g.newResults(p, words.Died), p.journey.Deaths
	results.lost, results.deaf, results.choices[0].Label = true, 0.15, words.Retry
	results.figures = []figure{
		{label: words.Time, value: clockTime(p.world.Tick())},
		count(words.Kills, p.world.Score().Kills),
		count(words.BestChain, p.world.Score().BestChain),
		count(words.Deaths, deaths),
	}
	return &deathPage{results, words.Tips[uint(deaths-1)%uint(len(words.Tips))]}
}

func (p *deathPage) draw(g *game, c ui.Canvas) {
	p.resultsPage.draw(g, c)
	c = c.Faded(p.age / 0.3)
	c.Text(g.input.Fill(p.tip), c.W/2, p.menu.Items[0].Box.Max.Y+12, ui.Paragraph(ui.Gold, c.W-32))
	drawKeyHelp(g, c, words.TitleHelp)
}
