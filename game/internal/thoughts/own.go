package thoughts

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// placed returns what its level says of an enemy, which is nothing for one that was spawned.
func placed(w *world.World, id int) levels.Enemy {
	enemies := w.Level().Enemies
	i := slices.IndexFunc(enemies, func(e levels.Enemy) bool { return e.ID == id })
	if i < 0 {
		return levels.Enemy{}
	}
	return enemies[i]
}

// Order returns the last order that its level gives the enemy with an id, or "".
func Order(w *world.World, id int) string { return placed(w, id).Order }

// InTurn mixes the thoughts that its level gives an enemy with the one about what it is doing,
// and returns that of a turn, counted from 0. A calm enemy says all of its own first, and its
// order with them. Any other begins with what it is doing, and alternates. A rewired one has forgotten its own.
func InTurn(w *world.World, e *entities.Enemy, doing Thought, turn int) Thought {
	own := placed(w, e.ID)
	count := len(own.Thoughts)
	switch {
	case e.Rewired():
	case e.Mind.Mood() == ai.Calm && turn%(count+1) < count:
		return Thought{Text: own.Thoughts[turn%(count+1)], Order: own.Order}
	case e.Mind.Mood() == ai.Calm:
		doing.Order = own.Order
	case turn%2 == 1 && count > 0:
		return Thought{Text: own.Thoughts[turn/2%count], Order: own.Order}
	case turn%2 == 1:
		doing.Order = own.Order
	}
	return doing
}
