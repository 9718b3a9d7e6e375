package entities

import (
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// BellStats tune the bell.
type BellStats struct {
	BellCooldown float64 `yaml:"bell_cooldown"`
	BellRange    float64 `yaml:"bell_range"`
	BellRadius   float64 `yaml:"bell_radius"`
	BellStun     float64 `yaml:"bell_stun"`
	BellNoise    float64 `yaml:"bell_noise"`
	BellRings    float64 `yaml:"bell_rings"`
	BellStacks   float64 `yaml:"bell_stacks"`
	BellDamage   float64 `yaml:"bell_damage"`
	StunnedBonus float64 `yaml:"stunned_bonus"`
}

const (
	bellSpeed   = 16  // tiles a second
	bellWallGap = 0.4 // tiles that it lands short of a wall
	echoTicks   = 75  // between rings; less than a stun, so that an echo prolongs it
	minFlight   = 10  // ticks in the air
)

// ThrownBell is a bell in the air, or on the floor with rings to come.
type ThrownBell struct {
	From, To    geom.Vec
	Age, Flight int // ticks since the throw, and until it lands
	Rings       int // left
}

func (p *Player) throwBell(c Controls) {
	to := p.Pos.Add(p.Aim.Scale(min(c.Reach, p.Stats.BellRange)))
	if hit, ok := p.arena.Surroundings().Walls.Cast(p.Pos, to); ok {
		to = p.Pos.Lerp(to, hit.T).Toward(p.Pos, bellWallGap)
	}
	flight := max(Ticks(p.Pos.Dist(to)/bellSpeed), minFlight)
	p.Bells = append(p.Bells, ThrownBell{From: p.Pos, To: to, Flight: flight, Rings: int(p.Stats.BellRings)})
	p.emit(BellThrown, p.Aim, 0, "")
}

// updateBells ages the thrown bells, and rings those that land or are due an echo.
func (p *Player) updateBells() {
	s := &p.Stats
	for i := range p.Bells {
		b := &p.Bells[i]
		b.Age++
		if b.Age < b.Flight || (b.Age-b.Flight)%echoTicks != 0 {
			continue
		}
		b.Rings--
		p.arena.Emit(Event{Kind: BellRang, ID: p.ID, Faction: Mage, Pos: b.To, Amount: s.BellRadius})
		hit := Hit{By: Mage, Stun: s.BellStun, Stacks: int(s.BellStacks), Damage: s.BellDamage}
		blast(p.arena, b.To, s.BellRadius, 0, hit)
		p.arena.Noise(b.To, s.BellNoise)
	}
	p.Bells = slices.DeleteFunc(p.Bells, func(b ThrownBell) bool { return b.Rings <= 0 })
}
