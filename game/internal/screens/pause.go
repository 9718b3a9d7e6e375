package screens

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// PauseActions are the ways out of the pause page, besides resuming.
type PauseActions struct {
	Restart, Settings, ToTitle func()
}

// Pause is the page that stops a level, and shows what the player's upgrades do.
type Pause struct {
	basePage
	rules   *entities.Rules
	owned   []string
	actions PauseActions
}

// NewPause returns the pause page of a player who owns some upgrades.
func NewPause(rules *entities.Rules, owned []string, actions PauseActions) *Pause {
	return &Pause{rules: rules, owned: owned, actions: actions}
}

func (p *Pause) items() []ui.Item {
	items := []ui.Item{
		{Label: words.Resume, Do: p.close},
		{Label: words.Restart, Do: p.actions.Restart},
		{Label: words.Settings, Do: p.actions.Settings},
		{Label: words.ToTitle, Do: p.actions.ToTitle},
	}
	for _, id := range p.owned {
		u := p.rules.Upgrade(id)
		items = append(items, ui.Item{Help: text.Em(u.Title) + ": " + u.About})
	}
	return items
}
