package entities

// This file is what stands between a hit and an enemy's health.

// sliver is the health that a cracked enemy is left with.
const sliver = 0.01

// spares reports whether a hit passes through the enemy, so that held fire doesn't kill one
// that the player is about to open, has just opened, or has won over.
func (e *Enemy) spares(h Hit) bool {
	c := &e.cogs
	wonOver := c.wiring != nil && c.wiring.Turned
	return h.bolt && (wonOver || c.grace > 0 || c.cracked && !h.Shatters)
}

// absorb returns what is left of a hit's damage after the enemy's protections.
func (e *Enemy) absorb(h Hit, damage float64) float64 {
	frozen := e.Effects.Frozen > 0
	if e.Tempered && frozen && h.By == Mage {
		e.emit(Event{Kind: Resisted})
		return 0
	}
	if h.By == Foundry && e.cogs.wiring != nil {
		damage = float64(damage * (1 - e.cogs.wiring.Soaks))
	}
	if e.Armour > 0 && damage > 0 {
		damage = e.hitArmour(h, damage)
	}
	if h.bolt && !h.Shatters && frozen && damage >= e.Health && len(e.Cogs()) > 0 {
		e.cogs.cracked = true
		e.emit(Event{Kind: Cracked})
		return max(e.Health-sliver, 0)
	}
	return damage
}

// hitArmour wears the armour down, and returns the damage that gets through it.
func (e *Enemy) hitArmour(h Hit, damage float64) float64 {
	share := 1.0
	if h.By == Mage {
		share = e.arena.Rules().Rewiring.ArmourShare
	}
	wear := float32(damage * share)
	if wear < e.Armour {
		e.Armour -= wear
		e.emit(Event{Kind: ArmourHit, Dir: h.Push.Unit(), Amount: float64(e.Armour)})
		return 0
	}
	through := float64(wear - e.Armour)
	e.Armour = 0
	e.emit(Event{Kind: ArmourBroke, Dir: h.Push.Unit()})
	return through
}

// ageCrack shatters a cracked enemy on the last tick of its freeze. One that an ally
// has thawed meanwhile is saved.
func (e *Enemy) ageCrack() {
	if e.Effects.Frozen > 1 {
		return
	}
	e.cogs.cracked = false
	if e.Effects.Frozen == 1 {
		e.Take(Hit{By: Mage, From: e.Pos, Damage: e.MaxHealth, Shatters: true})
	}
}
