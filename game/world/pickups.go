package world

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
)

const (
	pickupReach = 0.45 // tiles from a body's edge
	heartHealth = 2
	heartShare  = 0.5 // the share of an enemy's full health that a heart gives it
)

func (w *World) stepPickups() { w.pickups = slices.DeleteFunc(w.pickups, w.pickUp) }

// pickUp gives an item to the first entity on it that has a use for it, and reports whether there was one.
func (w *World) pickUp(item levels.Pickup) bool {
	for _, c := range w.space.Touching(item.Pos, pickupReach) {
		b := c.Body
		if b.Alive() && giveItem(c.Entity, item.Item) {
			w.emit(entities.Event{Kind: entities.PickedUp, ID: b.ID, Faction: b.Faction, Pos: item.Pos, Name: string(item.Item)})
			return true
		}
	}
	return false
}

// giveItem gives an item to an entity, and reports whether it had a use for it.
// An enemy takes a heart only when it is badly hurt.
func giveItem(to entities.Entity, item levels.Item) bool {
	switch e := to.(type) {
	case *entities.Player:
		if item == levels.KeyItem {
			e.Keys++
			return true
		}
		hurt := e.Health < e.MaxHealth
		e.Heal(heartHealth)
		return hurt
	case *entities.Enemy:
		if item == levels.HeartItem && !e.Kind.Boss() && e.Health <= heartShare*e.MaxHealth {
			e.Restore(float64(heartShare * e.MaxHealth))
			return true
		}
	}
	return false
}
