package game

import (
	"cmp"
	"fmt"
	"image"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// difficultyPage starts a new campaign.
type difficultyPage struct{ sheet }

func newDifficultyPage(g *game) *difficultyPage {
	p := &difficultyPage{}
	p.menu.Focus = len(g.rules.Difficulties) / 2
	return p
}

// opponents picture the difficulties, from the easiest.
var opponents = []string{"tinker", "grunt", "ram"}

func (p *difficultyPage) items(g *game) []ui.Item {
	var items []ui.Item
	for i, d := range g.rules.Difficulties {
		it := ui.Item{Label: cmp.Or(words.Difficulties[d.Name].Title, d.Name), Do: func() {
			g.store.Progress.Campaign = g.newJourney(g.campaign.levels[0], d.Name)
			g.resume(g.store.Progress.Campaign)
		}}
		if saved := g.store.Progress.Campaign; saved != nil && !g.wipe.closing() {
			it.Help = text.Em(fmt.Sprintf(words.Replaces, g.campaign.number(saved.Level)))
		}
		it.Paint = func(c ui.Canvas, focused bool) { p.card(g, items[i], d, opponents[i%len(opponents)]).draw(c, focused) }
		items = append(items, it)
	}
	layCards(g.screen, items, -12)
	return append(items, g.buttons(items[len(items)-1].Box.Max.Y+10, g.backButton())...)
}

func (p *difficultyPage) card(g *game, it ui.Item, d entities.Difficulty, opponent string) card {
	health := g.rules.Player.Health + d.Health
	return card{
		box: it.Box, title: it.Label, about: words.Difficulties[d.Name].About,
		picture: func(c ui.Canvas, at image.Point, focused bool) {
			state := "idle"
			if focused {
				state = "walk"
			}
			c.Figure(opponent, state, g.clock, 2, at.Add(image.Pt(0, 27)))
		},
		footer: func(c ui.Canvas, at image.Point) {
			drawHearts(c, at.Sub(image.Pt((heartCount(health)-1)*heartPitch/2, 0)), health, health)
		},
	}
}

func (p *difficultyPage) draw(g *game, c ui.Canvas) { p.frame(g, c, words.ChooseDifficulty) }
