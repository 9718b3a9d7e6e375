package screens

import (
	"cmp"
	"fmt"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Difficulty is the page that starts a new campaign.
type Difficulty struct {
	basePage
	rules    *entities.Rules
	replaces int
	start    func(difficulty string)
}

// NewDifficulty returns the choice of a difficulty. replaces is the number of
// the level at which the saved campaign stands, or 0 if there is none.
func NewDifficulty(rules *entities.Rules, replaces int, start func(difficulty string)) *Difficulty {
	p := &Difficulty{rules: rules, replaces: replaces, start: start}
	p.menu.Focus = len(rules.Difficulties) / 2
	return p
}

func (p *Difficulty) items() []ui.Item {
	var items []ui.Item
	for _, d := range p.rules.Difficulties {
		it := ui.Item{Label: cmp.Or(words.Difficulties[d.Name].Title, d.Name), Do: func() { p.start(d.Name) }}
		if p.replaces > 0 {
			it.Help = text.Em(fmt.Sprintf(words.Replaces, p.replaces))
		}
		items = append(items, it)
	}
	return append(items, p.backButton())
}
