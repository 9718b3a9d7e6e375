package game

import (
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// deathPage offers another try.
type deathPage struct {
	sheet
	play *play
}

func (p *deathPage) items(g *game) []ui.Item {
	return g.buttons(g.screen.H/2+50,
		ui.Item{Label: words.Retry, Do: func() { p.play.retry(g) }},
		ui.Item{Label: words.ToTitle, Do: g.leaveToTitle})
}

func (p *deathPage) draw(g *game, c ui.Canvas) {
	heading := ui.Heading(ui.Ember)
	heading.Scale = 2
	c.Entering(p.age/0.3).Text(words.Died, c.W/2, c.H/2-84, heading)
	c = c.Faded(p.age / 0.3)
	c.Rule(c.W/2, c.H/2-34, 220, ui.Ember)
	tip := words.Tips[int(uint(p.play.journey.Deaths-1)%uint(len(words.Tips)))]
	c.Text(g.input.Fill(tip), c.W/2, p.menu.Items[0].Box.Max.Y+12, ui.Paragraph(ui.Mist, c.W-32))
	drawKeyHelp(g, c, words.TitleHelp)
}
