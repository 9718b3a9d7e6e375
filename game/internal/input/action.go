package input

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Action is something that the player can do, and bind, by its name in the settings file.
type Action string

// The actions that are not abilities.
const (
	Up      Action = "up"
	Down    Action = "down"
	Left    Action = "left"
	Right   Action = "right"
	Insight Action = "insight"
	Rewire  Action = "rewire" // opens a frozen enemy, and then pulls or fits the cog pointed at
	Wear    Action = "wear"   // puts on a carried cog
	Minds   Action = "minds"  // shows each enemy's behavior and service status
)

// Each of the player's abilities is an action of the same name. These are the ones that code refers to.
const (
	Bolt Action = "bolt"
	Nova Action = "nova"
	Bell Action = "bell"
	Dash Action = "dash"
)

var abilities = entities.PlayerAbilities()

// Actions lists every action, in the order of the controls screen.
var Actions = slices.Concat([]Action{Up, Left, Down, Right}, AbilityActions(), []Action{Rewire, Wear, Insight, Minds})

// AbilityActions returns the action of each of the player's abilities, in the order of the HUD.
func AbilityActions() []Action {
	var actions []Action
	for _, a := range abilities {
		actions = append(actions, Action(a.Name))
	}
	return actions
}

// Ability returns the ability that the action uses, if it uses one.
func (a Action) Ability() (entities.PlayerAbility, bool) {
	for _, ability := range abilities {
		if ability.Name == string(a) {
			return ability, true
		}
	}
	return entities.PlayerAbility{}, false
}

// Title returns the action's name as the player reads it.
func (a Action) Title() string {
	if ability, ok := a.Ability(); ok {
		return ability.Title
	}
	return words.Actions[string(a)]
}

// isPrimary reports whether the action is the attack that the aiming thumb fires.
func (a Action) isPrimary() bool {
	ability, _ := a.Ability()
	return ability.Primary
}
