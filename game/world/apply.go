package world

import (
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

// Rejected returns why commands of the last Step were not carried out, or nil.
// A rejected command changes nothing.
func (w *World) Rejected() error { return w.rejected }

// maxCommandNumber bounds the numbers in a command, which may come from a file.
const maxCommandNumber = 1e7

func (w *World) applyCommands(commands []Command) {
	w.rejected = nil
	for _, c := range commands {
		w.rejected = errors.Join(w.rejected, w.applyCommand(c))
	}
	w.closeOffer()
}

func (w *World) applyCommand(c Command) error {
	inRange := func(v geom.Vec) bool { return v.Near(geom.Vec{}, maxCommandNumber) }
	if !inRange(c.At) || !inRange(geom.V(c.Seconds, c.Amount)) {
		return fmt.Errorf("%s: a number is out of range", c.Do)
	}
	switch c.Do {
	case Upgrade:
		return w.upgrade(c.Name)
	case Spawn:
		kind := w.rules.Kind(c.Name)
		if kind == nil {
			return fmt.Errorf("unknown kind %q", c.Name)
		}
		spawned := w.spawn(kind, c.At, "", c.Amount != 0)
		if spawned == nil {
			return fmt.Errorf("the level has no room for a %s", kind.Name)
		}
	case Remove:
		defer w.removeDead()
		return w.forEnemies(c.Enemy, func(e *entities.Enemy) error {
			e.Health = 0
			e.Mind.Interrupt()
			return nil
		})
	case Afflict:
		return w.forEnemies(c.Enemy, func(e *entities.Enemy) error { return e.Force(c.Name, c.Seconds, c.multiplier()) })
	case Invisible:
		w.player.Invisible = c.Amount != 0
	case Trees:
		return w.changeTrees(c.Files, swapIfChanged)
	case Reload:
		return w.changeTrees(c.Files, (*ai.Agent).Reload)
	case Pull, Fit, Wear, Give:
		return w.applyCogCommand(c)
	case ChangeSide:
		return w.changeSide(c.Enemy, c.Name)
	default:
		return fmt.Errorf("unknown command %q", c.Do)
	}
	return nil
}

var sides = map[string]entities.Faction{"mage": entities.Mage, "foundry": entities.Foundry}

func (w *World) changeSide(id int, name string) error {
	side, ok := sides[name]
	if !ok {
		return fmt.Errorf("unknown side %q: the sides are mage and foundry", name)
	}
	return w.forEnemies(id, func(e *entities.Enemy) error {
		w.setSide(e, side)
		return nil
	})
}

// multiplier returns the strength of a chill.
func (c Command) multiplier() float64 {
	const usual = 0.5
	if c.Amount == 0 {
		return usual
	}
	return c.Amount
}

// forEnemies calls do for the enemy with an id, or for all with id 0.
func (w *World) forEnemies(id int, do func(*entities.Enemy) error) error {
	chosen := w.enemies
	if id != 0 {
		i, ok := w.enemyIndex(id)
		if !ok {
			return fmt.Errorf("no living enemy has the id %d", id)
		}
		chosen = chosen[i : i+1]
	}
	for _, e := range chosen {
		if err := do(e); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) upgrade(id string) error {
	u := w.rules.Upgrade(id)
	if u == nil {
		return fmt.Errorf("unknown upgrade %q", id)
	}
	w.learn(u)
	return nil
}

func (w *World) learn(u *entities.Upgrade) {
	p := w.player
	w.horde.offer = offer{}
	isNew := p.Learn(u)
	if isNew {
		w.emit(entities.Event{Kind: entities.Upgraded, ID: p.ID, Faction: p.Faction, Pos: p.Pos, Name: u.ID})
	}
}
