package space

import "github.com/rimefall/rimefall/entities"

// Factions is a set of factions, in which the enemies that have changed sides have a bit of their own.
type Factions uint8

// turnedGroup is the number of that bit. The others are those of the factions.
const turnedGroup = uint8(entities.Foundry) + 1

// Sets that aren't made with Of.
const (
	Turned   = Factions(1 << turnedGroup)
	Everyone = ^Factions(0)
)

// Of returns the set of some factions. The foundry's has all enemies, whatever their side.
func Of(factions ...entities.Faction) (set Factions) {
	for _, f := range factions {
		set |= 1 << f
		if f == entities.Foundry {
			set |= Turned
		}
	}
	return set
}

// OnSide returns the set of those who fight for a faction.
func OnSide(side entities.Faction) Factions {
	if side == entities.Mage {
		return Of(side) | Turned
	}
	return 1 << side
}

// groupOf returns the number of a body's bit in a set.
func groupOf(b *entities.Body) uint8 {
	if b.Faction == entities.Foundry && b.Side == entities.Mage {
		return turnedGroup
	}
	return uint8(b.Faction)
}

// bodyCount counts bodies by their group.
type bodyCount struct {
	byGroup [turnedGroup + 1]int32
}

// add changes a group's count, and returns the set of the groups that now have anyone.
func (c *bodyCount) add(group uint8, change int32) (present Factions) {
	c.byGroup[group] += change
	for g, count := range &c.byGroup {
		if count > 0 {
			present |= 1 << g
		}
	}
	return present
}
