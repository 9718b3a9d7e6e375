package entities

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/levels/geom"
)

// PlayerID is the id of the player's body. Enemies have positive ids, and barrels lower ones.
const PlayerID = -2

// Controls are what the player asks for in one tick.
type Controls struct {
	Move, Aim              geom.Vec // Aim has length 1
	Reach                  float64  // how far away the player points
	Bolt, Nova, Bell, Dash bool     // held; each is the same as its bit in Buttons
	Buttons                uint8    // the Button of each PlayerAbility that is held
}

// held returns Buttons, with the bits of the four abilities that also have a field.
func (c Controls) held() uint8 {
	buttons := c.Buttons
	for row, held := range [...]bool{c.Bolt, c.Nova, c.Bell, c.Dash} {
		if held {
			buttons |= playerAbilities[row].Button
		}
	}
	return buttons
}

// Player is the frost mage.
type Player struct {
	Body
	Stats    Stats
	Upgrades []string
	Aim      geom.Vec
	Keys     int

	Bolt, Nova, Bell, Dash Recharge
	Dashing                int // ticks left
	Protected              int // ticks left in which nothing hurts, after a hit
	Bells                  []ThrownBell
	Trail                  []Frost

	Worn WornCog
	hand hand

	Invisible bool // enemies can't see it
	Ghost     bool // nothing hurts or pushes it

	bolts, shatters int // counted for the upgrades that act on every nth
	arena           Arena
}

// NewPlayer returns the mage at full health.
func NewPlayer(a Arena, pos geom.Vec, stats Stats) *Player {
	body := Body{
		ID: PlayerID, Faction: Mage, Side: Mage, Pos: pos, Prev: pos,
		Radius: stats.Radius, Health: stats.Health, MaxHealth: stats.Health,
	}
	return &Player{Body: body, Stats: stats, Aim: geom.V(1, 0), arena: a}
}

// Clone returns a copy that lives in another arena.
func (p *Player) Clone(a Arena) *Player {
	c := &Player{}
	c.CopyFrom(p, a)
	return c
}

// CopyFrom is Clone into a player whose memory it reuses.
func (p *Player) CopyFrom(from *Player, a Arena) {
	old := *p
	*p = *from
	p.arena = a
	p.Upgrades = append(old.Upgrades[:0], from.Upgrades...)
	p.Bells = append(old.Bells[:0], from.Bells...)
	p.Trail = append(old.Trail[:0], from.Trail...)
}

// Learn applies an upgrade, and reports whether it was new.
func (p *Player) Learn(u *Upgrade) bool {
	if slices.Contains(p.Upgrades, u.ID) {
		return false
	}
	p.Upgrades = append(p.Upgrades, u.ID)
	p.Stats.add(u.Add)
	p.MaxHealth += u.Add.Health
	p.Health += u.Add.Health
	return true
}

// Age runs the timers for one tick.
func (p *Player) Age() {
	p.Prev = p.Pos
	p.ageEffects(&p.arena.Rules().Chill, p.arena)
	countDown(&p.Protected)
	countDown(&p.Dashing)
}

// Act uses abilities and sets the velocity. traction is 1 on firm floor and less on ice.
func (p *Player) Act(c Controls, traction float64) {
	able := p.Alive() && p.Effects.Control() == ai.Free
	if able {
		p.Aim = c.Aim
	} else {
		c = Controls{}
		p.Dashing = 0
	}
	p.stepAbilities(c, able)
	if able {
		p.stepWorn()
	}
	if p.Dashing > 0 {
		p.continueDash()
		return
	}
	speed := p.Stats.Speed * (1 + p.Effects.Chill()) / 2
	acceleration := traction * p.Stats.Speed / float64(max(Ticks(p.Stats.SpinUp), 1))
	p.Vel = p.Vel.Limit(p.Stats.Speed).Toward(c.Move.Scale(speed), acceleration)
}

// stepAbilities runs every row of the table of abilities for one tick.
func (p *Player) stepAbilities(c Controls, able bool) {
	for i := range playerAbilities {
		if a := &playerAbilities[i]; a.Movement {
			p.stepAbility(a, c, able)
		}
	}
	for i := range playerAbilities {
		if a := &playerAbilities[i]; !a.Movement {
			p.stepAbility(a, c, able)
		}
	}
	for i := range playerAbilities {
		if a := &playerAbilities[i]; a.update != nil {
			a.update(p)
		}
	}
}

func (p *Player) stepAbility(a *PlayerAbility, c Controls, able bool) {
	wanted := p.stepRecharge(a, c.held()&a.Button != 0)
	interrupted := a.Primary && p.Dashing > 0
	if wanted && able && !interrupted {
		a.recharge(p).start(a.cooldown(&p.Stats))
		a.use(p, c)
	}
}

// Untouchable reports whether attacks pass through the player just now.
func (p *Player) Untouchable() bool {
	return p.Protected > 0 || p.Dashing > Ticks(p.Stats.DashTime)-Ticks(p.Stats.DashSafe)
}

// Take implements Entity.
func (p *Player) Take(h Hit) bool {
	if p.Ghost {
		return true
	}
	if !p.Alive() || p.Untouchable() {
		return false
	}
	p.Knock = p.Knock.Add(h.Push)
	// A freeze holds the player for a quarter of its usual time.
	p.afflict(h, constitution{grip: 0.25, resist: usualResist}, p.arena)
	if h.Burn > 0 {
		h.Damage = h.Burn
	}
	if h.Damage <= 0 {
		return true
	}
	p.Health = max(p.Health-h.Damage, 0)
	p.Protected = Ticks(p.Stats.Protection)
	hurt := p.event(Damaged, h.Damage)
	hurt.Dir = h.Push.Unit()
	hurt.Source = h.dealer()
	p.arena.Emit(hurt)
	if !p.Alive() {
		hurt.Kind = Died
		hurt.Amount = 0
		p.arena.Emit(hurt)
	}
	return true
}

// Heal gives back health.
func (p *Player) Heal(health float64) {
	if !p.Alive() {
		return
	}
	gained := p.Restore(health)
	if gained > 0 {
		p.emit(Healed, geom.Vec{}, gained, "")
	}
}

// emit sends an event about the player to the arena.
func (p *Player) emit(kind EventKind, dir geom.Vec, amount float64, name string) {
	e := p.event(kind, amount)
	e.Dir = dir
	e.Name = name
	p.arena.Emit(e)
}
