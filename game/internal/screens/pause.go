package screens

import (
	"fmt"
	"image"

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

// Pause is the page that stops a level, and shows what the player's upgrades and cogs do.
type Pause struct {
	basePage
	owned   []possession
	actions PauseActions
}

// possession is an upgrade or a cog, with what it does.
type possession struct {
	help string
	draw func(c ui.Canvas, at image.Point)
}

// NewPause returns a player's pause page.
func NewPause(rules *entities.Rules, player *entities.Player, actions PauseActions) *Pause {
	p := &Pause{actions: actions}
	if cog := rules.Cog(player.Worn.Cog); cog != nil {
		p.addCog(cog, fmt.Sprintf(words.CogWearing, text.Em(cog.Verb), cog.Worn))
	}
	for _, name := range player.Hand() {
		cog := rules.Cog(name)
		help := fmt.Sprintf(words.CogCarried, text.Em(cog.Verb), cog.Fitted)
		if cog.Wearable() {
			help += " " + fmt.Sprintf(words.CogWornHelp, cog.Worn)
		}
		p.addCog(cog, help)
	}
	for _, id := range player.Upgrades {
		u := rules.Upgrade(id)
		draw := func(c ui.Canvas, at image.Point) { c.Icon("upgrade/"+id, at) }
		p.owned = append(p.owned, possession{text.Em(u.Title) + ": " + u.About, draw})
	}
	return p
}

func (p *Pause) addCog(cog *entities.Cog, help string) {
	p.owned = append(p.owned, possession{help, func(c ui.Canvas, at image.Point) { c.Cog(cog, 0, at) }})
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
	if len(p.owned) > 0 {
		items[0].Help = words.PauseHelp
	}
	for _, thing := range p.owned {
		items = append(items, ui.Item{Help: thing.help})
	}
	return items
}
