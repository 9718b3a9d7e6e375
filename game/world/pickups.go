package world

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
)

const (
	pickupReach = 0.45 // tiles from a body's edge
	heartHealth = 2
	heartShare  = 0.5 // of an enemy's health that a heart gives it
)

func (w *World) stepPickups() {
	w.pickups = slices.DeleteFunc(w.pickups, func(item levels.Pickup) bool {
		for _, c := range w.space.Touching(item.Pos, pickupReach) {
			if b := c.Body; b.Alive() && w.take(c.Entity, item.Item) {
				w.events = append(w.events, entities.Event{Kind: entities.PickedUp, ID: b.ID, Faction: b.Faction, Pos: item.Pos, Name: string(item.Item)})
				return true
			}
		}
		return false
	})
}

// take gives an item to an entity, if it has a use for it. A badly hurt enemy has one for a heart.
func (w *World) take(by entities.Entity, item levels.Item) bool {
	switch e := by.(type) {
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
