package entities

import (
	"cmp"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Enemy is a body with a mind. What sets one kind apart from another is its row and its tree.
type Enemy struct {
	Body
	Stride nav.Stride

	Kind  *Kind
	Tree  string // the name of the tree that it runs
	Squad string
	Fired int // projectiles launched on this tick

	intents *Intents // while it thinks through them
	Mind    ai.Agent

	Armour, MaxArmour float32 // it takes the damage first, and little of the mage's
	Tempered          bool    // it can't be shattered, and the mage can't hurt it while it is frozen
	Elite             bool    // it is one of the few in a horde that have cogs
	Wild              bool    // its attacks hurt everyone
	FreezeTicks       int32   // for which chill freezes it; 0 for the usual time
	Mass              float32 // divides knocks; 0 for its kind's

	lastRammed int32 // the last body that this rush hit
	cogs       cogState
	arena      Arena
}

// NewEnemy returns an enemy at full health.
func NewEnemy(a Arena, id int, kind *Kind, pos geom.Vec, mind ai.Agent) *Enemy {
	body := Body{
		ID: id, Faction: Foundry, Side: Foundry, Pos: pos, Prev: pos,
		Radius: kind.Radius, Health: kind.Health, MaxHealth: kind.Health,
	}
	armour := float32(kind.Armour)
	return &Enemy{Body: body, Kind: kind, Mind: mind, Armour: armour, MaxArmour: armour, Tempered: kind.Tempered, arena: a}
}

// Clone returns a copy that lives in another arena, among another squad.
func (e *Enemy) Clone(a Arena, squad *ai.Squad) *Enemy {
	c := &Enemy{}
	c.CopyFrom(e, a, squad)
	return c
}

// CopyFrom is Clone into an enemy whose memory it reuses.
func (e *Enemy) CopyFrom(from *Enemy, a Arena, squad *ai.Squad) {
	mind := e.Mind
	mind.CopyFrom(&from.Mind, squad)
	*e = *from
	e.arena = a
	e.Mind = mind
}

// Age ends the enemy's tick: it runs the effects' timers.
func (e *Enemy) Age(rules *ChillRules) { e.ageEffects(rules, e.arena) }

// Think begins the enemy's tick: it runs the mind, which then has the velocity that it wants.
// Called directly, and not through [Intents], it acts on its arena at once.
func (e *Enemy) Think(around *ai.Surroundings) {
	e.Prev = e.Pos
	e.Fired = 0
	e.Mind.Tick((*enemyBody)(e), around, ai.Feeling{
		Pos: e.Pos, Health: e.Health / e.MaxHealth, Chill: e.Effects.Chill(), Control: e.Effects.Control(),
		Side: ai.Side(e.Side), ID: e.ID,
	}, TickSeconds)
}

// Attack returns the attack that is winding up or going off, and its row.
func (e *Enemy) Attack() (ai.Attack, *Ability) {
	attack, ok := e.Mind.Attack()
	if !ok {
		return attack, nil
	}
	return attack, e.Abilities()[attack.Ability]
}

// Phase returns how many of a boss's thresholds its health has fallen below.
func (e *Enemy) Phase() (phase int) {
	for _, share := range e.Kind.Phases {
		if e.Health/e.MaxHealth < share {
			phase++
		}
	}
	return phase
}

// Take implements Entity.
func (e *Enemy) Take(h Hit) bool {
	if !e.Alive() || e.spares(h) {
		return false
	}
	h.Shatters = h.Shatters && !e.Tempered
	if e.cogs.wiring != nil && e.cogs.wiring.Deaf {
		h.Stun = 0
	}
	phaseBefore := e.Phase()
	frozen := e.Effects.Frozen > 0
	damage := e.absorb(h, e.damageFrom(h))
	e.Knock = e.Knock.Add(h.Push.Scale(1 / cmp.Or(float64(e.Mass), e.Kind.Mass)))
	switch {
	case h.By == Mage:
		e.Mind.Hurt(e.Pos, h.From)
	case h.By == Foundry && h.Source > 0 && h.Hurts(&e.Body): // being run down by a friend is an accident
		// A whole room may be hitting the rewired. Turning on each in turn, it would never land a blow.
		if foe, busy := e.Mind.Grudge(); !e.Wild || !busy || foe == h.Source {
			e.Mind.Provoke(h.Source, e.Pos, h.From)
		}
	}
	look := ""
	if frozen {
		look = "ice"
	}
	if damage > 0 {
		e.Health = max(e.Health-damage, 0)
		e.emit(Event{Kind: Damaged, Dir: h.Push.Unit(), Amount: damage, Name: look, Source: h.dealer()})
		e.noteInfighting(h, damage)
	}
	if frozen && (h.Shatters || !e.Alive()) {
		e.Effects.thaw()
		e.emit(Event{Kind: Shattered, Amount: float64(h.Chain + 1)})
		e.arena.Player().throwShards(&e.Body, h.Chain+1)
	}
	if !e.Alive() {
		e.Mind.Interrupt()
		e.emit(Event{Kind: Died, Dir: h.Push.Unit(), Name: look, Source: h.dealer()})
		if e.Kind.Boss() {
			e.arena.Quench(e.Pos, e.Kind.Sight, Mage) // so that nobody dies in the moment of victory
		}
		return true
	}
	interrupted := e.afflict(h, constitution{e.Kind.Grip, e.Kind.Resist}, e.arena)
	if interrupted {
		e.Mind.Interrupt()
	}
	if !frozen && e.Effects.Frozen > 0 && e.FreezeTicks > 0 {
		e.Effects.Frozen = int(e.FreezeTicks)
		e.Effects.Resist = max(e.Effects.Resist, e.Effects.Frozen+Ticks(e.Kind.Resist))
	}
	if e.Phase() > phaseBefore {
		e.emit(Event{Kind: Phased, Amount: float64(e.Phase())})
	}
	return true
}

// noteInfighting tells of damage that an enemy has done to this one.
func (e *Enemy) noteInfighting(h Hit, damage float64) {
	if !h.byEnemy() {
		return
	}
	event := Event{Kind: Infighting, Amount: damage, Source: h.Source}
	if !e.Alive() {
		event.Name = "kill"
	}
	e.emit(event)
}

// damageFrom returns a hit's damage, with the player's bonuses against the frozen and the stunned.
func (e *Enemy) damageFrom(h Hit) float64 {
	stats := &e.arena.Player().Stats
	damage := h.Damage
	scale := 1.0
	if e.Effects.Frozen > 0 {
		scale += stats.FrozenBonus
		if h.Shatters {
			damage += stats.ShatterDamage
		}
	}
	if e.Effects.Stunned > 0 {
		scale += stats.StunnedBonus
	}
	return float64(damage * scale)
}

// Force puts an effect on the enemy, whatever its resistance. The name is the one
// that ai.ParseEffect takes. Only chill has a multiplier, and it never builds up to a freeze.
func (e *Enemy) Force(name string, seconds, multiplier float64) error {
	effect, err := ai.ParseEffect(name)
	if err != nil {
		return err
	}
	fx := &e.Effects
	ticks := Ticks(seconds)
	if seconds > 0 {
		ticks = max(ticks, 1)
	}
	var kind EventKind
	switch effect {
	case ai.Chilled:
		fx.addTimedChill(multiplier, ticks)
		kind = Chilled
	case ai.Frozen:
		fx.Frozen = max(fx.Frozen, ticks)
		kind = Froze
	case ai.Stunned:
		fx.Stunned = max(fx.Stunned, ticks)
		kind = Stunned
	case ai.Staggered:
		fx.Staggered = max(fx.Staggered, ticks)
		kind = Staggered
	case ai.Free: // it has no name
	}
	if ticks > 0 && effect.Interrupts() {
		e.Mind.Interrupt()
	}
	e.emit(Event{Kind: kind, Amount: float64(max(fx.Stacks, 1))})
	return nil
}

// emit sends out an event about the enemy, where it stands.
func (e *Enemy) emit(ev Event) { e.emitAt(e.Pos, ev) }

func (e *Enemy) emitAt(pos geom.Vec, ev Event) {
	ev.ID = e.ID
	ev.Faction = e.Faction
	ev.Enemy = e.Kind
	ev.Pos = pos
	e.arena.Emit(ev)
}
