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
	// AskFirst says that the attempt has got somewhere, so that giving it up takes a second choice.
	AskFirst bool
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

// givingUp guards an action that ends the attempt.
func (p *Pause) givingUp(heading, yes string, action func()) func() {
	if !p.actions.AskFirst {
		return action
	}
	return p.afterAsking(Question{Heading: heading, Loss: words.AttemptLoss, Yes: yes}, action)
}

func (p *Pause) items() []ui.Item {
	items := []ui.Item{
		{Label: words.Resume, Do: p.close},
		{Label: words.Restart, Do: p.givingUp(words.RestartQuestion, words.Restart, p.actions.Restart)},
		{Label: words.Settings, Do: p.actions.Settings},
		{Label: words.ToTitle, Do: p.givingUp(words.QuitQuestion, words.ToTitle, p.actions.ToTitle)},
	}
	for _, id := range p.owned {
		u := p.rules.Upgrade(id)
		items = append(items, ui.Item{Help: text.Em(u.Title) + ": " + u.About})
	}
	return items
}
