package entities

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/levels/geom"
)

// PlayerID is the id of the player's body. Enemies have positive ids, and barrels lower ones.
const PlayerID = -2

// Controls are the player's wishes for one tick.
type Controls struct {
	Move, Aim              geom.Vec // Aim has length 1
	Reach                  float64  // how far away the player points
	Bolt, Nova, Bell, Dash bool     // held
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

	Invisible bool // enemies can't see it
	Ghost     bool // nothing hurts or pushes it

	bolts, shatters int // counted for the upgrades that act on every nth
	arena           Arena
}

// NewPlayer returns the mage at full health.
func NewPlayer(a Arena, pos geom.Vec, stats Stats) *Player {
	body := Body{ID: PlayerID, Faction: Mage, Pos: pos, Prev: pos, Radius: stats.Radius, Health: stats.Health, MaxHealth: stats.Health}
	return &Player{Body: body, Stats: stats, Aim: geom.V(1, 0), arena: a}
}

// Clone returns a copy that lives in another arena.
func (p *Player) Clone(a Arena) *Player {
	c := *p
	c.arena, c.Upgrades, c.Bells, c.Trail = a, slices.Clone(p.Upgrades), slices.Clone(p.Bells), slices.Clone(p.Trail)
	return &c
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
	p.age(p.arena, &p.arena.Rules().Chill)
	countDown(&p.Protected)
	countDown(&p.Dashing)
}

// Act uses abilities and sets the velocity. traction is 1 on firm floor and less on ice.
func (p *Player) Act(c Controls, traction float64) {
	able := p.Alive() && p.Effects.Control() == ai.Free
	if able {
		p.Aim = c.Aim
	} else {
		c, p.Dashing = Controls{}, 0
	}
	if p.triggered(&p.Dash, "dash", c.Dash, able) {
		p.dash(c.Move)
	}
	if p.triggered(&p.Bolt, "", c.Bolt, able && p.Dashing == 0) {
		p.castBolt()
	}
	if p.triggered(&p.Nova, "nova", c.Nova, able) {
		p.castNova()
	}
	if p.triggered(&p.Bell, "bell", c.Bell, able) {
		p.throwBell(c.Reach)
	}
	p.ringBells()
	p.spreadTrail()
	if p.Dashing > 0 {
		p.glide()
		return
	}
	speed := p.Stats.Speed * (1 + p.Effects.Chill()) / 2
	p.Vel = p.Vel.Limit(p.Stats.Speed).Toward(c.Move.Scale(speed), traction*p.Stats.Speed/float64(max(Ticks(p.Stats.SpinUp), 1)))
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
	// The mage is at home in the cold: a freeze holds for a quarter of its time.
	p.afflict(h, constitution{grip: 0.25, resist: usualResist}, p.arena)
	if h.Burn > 0 {
		h.Damage = h.Burn
	}
	if h.Damage <= 0 {
		return true
	}
	p.Health, p.Protected = max(p.Health-h.Damage, 0), Ticks(p.Stats.Protection)
	p.tell(Damaged, h.Push.Unit(), h.Damage, "")
	if !p.Alive() {
		p.tell(Died, h.Push.Unit(), 0, "")
	}
	return true
}

// Heal gives back health.
func (p *Player) Heal(health float64) {
	if !p.Alive() {
		return
	}
	if gained := p.Restore(health); gained > 0 {
		p.tell(Healed, geom.Vec{}, gained, "")
	}
}

func (p *Player) tell(kind EventKind, dir geom.Vec, amount float64, name string) {
	e := p.event(kind, amount)
	e.Dir, e.Name = dir, name
	p.arena.Emit(e)
}
