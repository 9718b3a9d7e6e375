package screens

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// UpgradeChoice is the page between two levels.
type UpgradeChoice struct {
	basePage
	offered []entities.Upgrade
	owned   []string
	choose  func(id string)
	toTitle func()
}

// NewUpgradeChoice returns the choice among some upgrades, for a player who owns others.
func NewUpgradeChoice(offered []entities.Upgrade, owned []string, choose func(id string), toTitle func()) *UpgradeChoice {
	return &UpgradeChoice{basePage{noBack: true, inputDelay: 0.3}, offered, owned, choose, toTitle}
}

// NewUpgradeChoiceInFight is NewUpgradeChoice over a fight, which goes on once the choice is made. It takes no
// input at first, so that a press that was meant for the fight chooses nothing.
func NewUpgradeChoiceInFight(offered []entities.Upgrade, owned []string, choose func(id string), toTitle func()) *UpgradeChoice {
	p := NewUpgradeChoice(offered, owned, nil, nil)
	p.inputDelay = 0.6
	p.choose = func(id string) {
		choose(id)
		p.close()
	}
	p.toTitle = p.afterAsking(Question{Heading: words.QuitQuestion, Loss: words.AttemptLoss, Yes: words.ToTitle}, toTitle)
	return p
}

func (p *UpgradeChoice) items() []ui.Item {
	var items []ui.Item
	for _, u := range p.offered {
		items = append(items, ui.Item{Label: u.Title, Do: func() { p.choose(u.ID) }})
	}
	return append(items, ui.Item{Label: words.ToTitle, Do: p.toTitle})
}

// handleInput makes Back move the focus to the way out and no more, since
// leaving ends a playthrough that isn't the saved campaign.
func (p *UpgradeChoice) handleInput(in *input.Reader, _ float64) bool {
	if in.Menu.Back {
		p.menu.Focus = len(p.offered)
	}
	return false
}
