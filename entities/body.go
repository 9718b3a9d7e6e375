package entities

import "github.com/rimefall/rimefall/levels/geom"

// Faction is what something is, or whose side it is on.
type Faction uint8

// The factions.
const (
	Neutral Faction = iota // barrels and hazards: they hurt everyone, and everyone hurts them
	Mage
	Foundry
)

// Hurts reports whether an attack by f can hit other.
func (f Faction) Hurts(other Faction) bool { return f == Neutral || f != other }

// Entity is anything that can be hit.
type Entity interface {
	Core() *Body
	// Take applies a hit, and reports whether it connected.
	Take(Hit) bool
}

// Body is what every entity has.
type Body struct {
	ID                int
	Faction           Faction
	Side              Faction // whom it fights for: its Faction, unless it is an enemy that has changed sides
	Pos               geom.Vec
	Prev              geom.Vec // Pos a tick ago, to draw between ticks
	Vel               geom.Vec // its own motion, in tiles a second
	Knock             geom.Vec // motion from being hit, which fades
	Radius            float64
	Health, MaxHealth float64
	Effects           Effects
}

// Core returns the body itself. Whatever embeds a Body gets this method of Entity from it.
func (b *Body) Core() *Body { return b }

// Alive reports whether it has health left.
func (b *Body) Alive() bool { return b.Health > 0 }

// Restore gives back health, up to the full, and returns how much it gave.
func (b *Body) Restore(health float64) float64 {
	before := b.Health
	b.Health = min(before+health, b.MaxHealth)
	return b.Health - before
}

// Hit is what an attack or a hazard does to one entity.
type Hit struct {
	From          geom.Vec // where the victim will look for the attacker
	Push          geom.Vec // knockback, in tiles a second
	Damage        float64
	Burn          float64 // the damage to the player instead, where a hazard hurts both sides
	Stacks        int     // of chill
	Stun, Stagger float64 // seconds
	Chain         int     // shatters that led to it
	Source        int     // the id of the enemy or the barrel that dealt it, or 0
	Target        int     // the id of the body that an enemy meant it for, which it hurts even on its own side

	By       Faction
	Thaws    bool
	Shatters bool // it breaks the frozen
	Turned   bool // the enemy that dealt it is on the mage's side
	Wild     bool // it hurts everyone but its Source

	bolt     bool // it is the mage's held fire, which spares an enemy that is being opened
	enemyLit bool // it is the burst of a barrel that an enemy set off
}

// Hurts reports whether the hit can land on a body. The mage's hits land on every enemy,
// whatever its side, and an enemy's on the other side.
func (h *Hit) Hurts(b *Body) bool {
	if h.By != Foundry {
		return h.By.Hurts(b.Faction)
	}
	otherSide := b.Faction == Neutral || (b.Side == Mage) != h.Turned
	return b.ID != h.Source && (otherSide || h.Wild || b.ID == h.Target)
}

// byEnemy reports whether the hit is an enemy's doing.
func (h *Hit) byEnemy() bool { return h.By == Foundry || h.enemyLit }

// dealer returns the id of whoever dealt the hit, or 0.
func (h *Hit) dealer() int {
	if h.By == Mage {
		return PlayerID
	}
	return h.Source
}

// constitution is how a body stands up to hard effects.
type constitution struct {
	grip   float64 // scales their length
	resist float64 // seconds after one in which no other lands
}

// afflict puts a hit's effects on the body, and reports whether they interrupt it.
func (b *Body) afflict(h Hit, c constitution, a Arena) (interrupted bool) {
	fx := &b.Effects
	emit := func(kind EventKind) { a.Emit(b.event(kind, float64(fx.Stacks))) }
	if h.Thaws {
		hadIce := fx.thaw()
		if hadIce {
			emit(Thawed)
		}
	}
	if h.Stacks > 0 && fx.Frozen == 0 {
		outcome := fx.chill(h.Stacks, &a.Rules().Chill, c)
		emit(outcome)
	}
	switch {
	case h.Stun > 0 && fx.Resist > 0 && fx.Stunned == 0 && fx.Frozen == 0:
		emit(Resisted)
	case h.Stun > 0:
		fx.Stunned = max(fx.Stunned, Ticks(h.Stun*c.grip))
		fx.Resist = max(fx.Resist, fx.Stunned+Ticks(c.resist))
		interrupted = true
		emit(Stunned)
	}
	if h.Stagger > 0 && (fx.footing == 0 || h.By != Mage) {
		fx.Staggered = max(fx.Staggered, Ticks(h.Stagger*c.grip))
		fx.footing = int32(fx.Staggered + Ticks(c.resist/2))
		interrupted = true
		emit(Staggered)
	}
	return interrupted
}

func (b *Body) event(kind EventKind, amount float64) Event {
	return Event{Kind: kind, ID: b.ID, Faction: b.Faction, Pos: b.Pos, Amount: amount}
}
