package entities

import (
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// DashStats tune the dash.
type DashStats struct {
	DashCooldown float64 `yaml:"dash_cooldown"`
	DashTime     float64 `yaml:"dash_time"`
	DashSafe     float64 `yaml:"dash_safe"`
	DashSpeed    float64 `yaml:"dash_speed"`
	DashStagger  float64 `yaml:"dash_stagger"`
	TrailTime    float64 `yaml:"trail_time"`
}

// frostRadius is the size of one patch of a dash's trail, in tiles.
const frostRadius = 0.6

const (
	patchEvery   = 4   // ticks of a dash between patches
	chillEvery   = 30  // ticks between a patch's chills
	staggerReach = 0.5 // tiles beyond its body at which a dash staggers
)

// Frost is a patch of a dash's trail.
type Frost struct {
	Pos  geom.Vec
	Left int // ticks
}

func (p *Player) startDash(c Controls) {
	dir := c.Move.Unit()
	if dir.IsZero() {
		dir = p.Aim
	}
	p.Dashing = Ticks(p.Stats.DashTime)
	p.Vel = dir.Scale(p.Stats.DashSpeed)
	p.Knock = geom.Vec{}
	p.emit(Dashed, dir, 0, "")
}

// continueDash is one tick of a dash: with the upgrades, it leaves frost and staggers those it passes.
func (p *Player) continueDash() {
	if p.Stats.TrailTime > 0 && p.Dashing%patchEvery == 1 {
		p.Trail = append(p.Trail, Frost{p.Pos, Ticks(p.Stats.TrailTime)})
	}
	if p.Stats.DashStagger <= 0 {
		return
	}
	for _, e := range p.arena.Within(p.Pos, p.Radius+staggerReach) {
		if b := e.Core(); b.Faction == Foundry && b.Effects.footing == 0 {
			e.Take(Hit{By: Mage, From: p.Pos, Stagger: p.Stats.DashStagger})
		}
	}
}

// updateTrail ages the patches of frost, which chill whoever stands on them.
func (p *Player) updateTrail() {
	for i := range p.Trail {
		f := &p.Trail[i]
		f.Left--
		if f.Left%chillEvery == chillEvery-1 {
			blast(p.arena, f.Pos, frostRadius, 0, Hit{By: Mage, Stacks: 1})
		}
	}
	p.Trail = slices.DeleteFunc(p.Trail, func(f Frost) bool { return f.Left <= 0 })
}
