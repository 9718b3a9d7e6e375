package screens

import "github.com/rimefall/rimefall/game/internal/ui"

// ModChoice is a mod that can be played.
type ModChoice struct {
	Title, About string
	Choose       func()
}

// Mods is the page that lists the player's mods.
type Mods struct {
	basePage
	choices []ModChoice
	howTo   string // add one
}

// NewMods returns the choice of a mod, under a text on how to add one.
func NewMods(choices []ModChoice, howTo string) *Mods { return &Mods{choices: choices, howTo: howTo} }

func (p *Mods) items() []ui.Item {
	var items []ui.Item
	for _, c := range p.choices {
		items = append(items, ui.Item{Label: c.Title, Help: c.About, Do: c.Choose})
	}
	back := p.backButton()
	if len(items) > 0 {
		back.Help = p.howTo
	}
	return append(items, back)
}
