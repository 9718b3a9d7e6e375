package ai

import (
	"math"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/internal/quick"
	"github.com/rimefall/rimefall/levels/geom"
)

// Distances in tiles.
const (
	orbitBand = 1.5 // beyond its preferred distance, where closing in bends into circling
	stepRoom  = 0.5 // that it needs ahead to go on
	turnRoom  = 1.5 // that it needs to turn round, so that it doesn't shiver between two walls
)

// circle keeps the agent moving at full stride, about distance from target and in sight
// of it. It goes on round, or else turns back, or else paces up and down.
func (a *Agent) circle(c *bt.Context, target geom.Vec, distance float64) {
	const maxOutward, maxInward = 1.5, 3 // against the sideways part, which is 1
	l := &a.legs
	if l.paceRest > 0 && !a.aroundAttack() {
		l.paceRest -= float32(c.Dt())
		return
	}
	l.paceRest = 0
	toward := a.Pos.To(target)
	excess := a.Pos.Dist(target) - distance
	inward := toward.Scale(quick.Min(quick.Max(excess*(0.5+math.Abs(excess)), -maxOutward), maxInward))
	ahead := inward.Add(toward.Perp().Scale(float64(l.side))).Unit()
	behind := inward.Add(toward.Perp().Scale(float64(-l.side))).Unit()
	switch {
	case a.canCircle(ahead, !l.pacing, target):
		l.pacing = false
		a.Move(ahead, Run)
	case a.canCircle(behind, false, target):
		l.pacing = false
		l.side = -l.side
		a.Move(behind, Run)
	default:
		a.pace(c, target, distance)
	}
}

// canCircle reports whether the agent has room to circle in a direction. It needs little to
// go on as it was, and more to start. It turns back only for a way that is free for long.
func (a *Agent) canCircle(dir geom.Vec, goingOn bool, target geom.Vec) bool {
	l := &a.legs
	turnsBack := dir.Dot(l.heading.Full()) < 0
	if goingOn && !turnsBack {
		return a.hasRoom(dir, stepRoom, target)
	}
	if l.pacing && turnsBack {
		return false // it paces to the end of its way first
	}
	for tiles := stepRoom; tiles <= turnRoom; tiles += stepRoom {
		if !a.hasRoom(dir, tiles, target) {
			return false
		}
	}
	return true
}

// hasRoom reports whether the agent can go some tiles in a direction, and still
// see the target, keep its leash and keep off hazards.
func (a *Agent) hasRoom(dir geom.Vec, tiles float64, target geom.Vec) bool {
	const graze = 0.08 // tiles: it slides along what it only brushes
	to := a.Pos.Add(dir.Scale(tiles))
	grid := a.surroundings.Paths.Grid()
	radius := a.profile.Radius - graze
	if !grid.Fits(to, radius) || a.leadsIntoHazard(to) {
		return false
	}
	if tiles > stepRoom && !grid.Walkable(a.Pos, to, radius) {
		return false
	}
	return a.inLeash(to, leashSlack) && a.LineOfSight(to, target)
}
