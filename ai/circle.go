package ai

import (
	"math"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Distances in tiles.
const (
	orbitBand = 1.5 // beyond its preferred distance, where closing in bends into circling
	stepRoom  = 0.5 // that it needs ahead to go on
	turnRoom  = 1.3 // that it needs to turn round, so that it doesn't shiver between two walls
)

// circle keeps the agent moving at full stride, about distance from target and in sight
// of it. It goes on round, or else turns back, or else paces up and down.
func (a *Agent) circle(c *bt.Context, target geom.Vec, distance float64) {
	const maxOutward, maxInward = 1.5, 3 // against the sideways part, which is 1
	l := &a.legs
	toward := a.Pos.To(target)
	excess := a.Pos.Dist(target) - distance
	inward := toward.Scale(min(max(excess*(0.5+math.Abs(excess)), -maxOutward), maxInward))
	ahead := inward.Add(toward.Perp().Scale(float64(l.side))).Unit()
	behind := inward.Add(toward.Perp().Scale(float64(-l.side))).Unit()
	roomAhead := stepRoom
	if !l.pacing.IsZero() {
		roomAhead = turnRoom
	}
	switch {
	case a.hasRoom(ahead, roomAhead, target):
		l.pacing = geom.Vec{}
		a.Move(ahead, Run)
	case a.hasRoom(behind, turnRoom, target):
		l.pacing = geom.Vec{}
		l.side = -l.side
		a.Move(behind, Run)
	default:
		l.pacing = a.pacingDirection(target, distance)
		if !l.pacing.IsZero() {
			a.Move(l.pacing, Run)
		} else if !a.Pos.Near(target, a.profile.Radius+contactGap) && a.inLeash(target, 0) {
			a.Walk(c, target, Run) // out of a nook from which every step hides the target
		}
	}
}

// pacingDirection returns the way to go in a corridor or a corner, where there is no
// room to circle: straight on while it can, and then the free direction that points
// most nearly at the target. It is zero if there is none.
func (a *Agent) pacingDirection(target geom.Vec, distance float64) geom.Vec {
	const directions = 12
	gapNow := a.Pos.Dist(target)
	// It keeps to a band of distances from the target, or heads back to that.
	nearest := max(distance/2, a.profile.Radius+contactGap)
	furthest := min(distance+orbitBand/2, a.strikingDistance())
	free := func(dir geom.Vec, room float64) bool {
		// In a narrow band it looks less far ahead.
		gap := a.Pos.Add(dir.Scale(room * min((furthest-nearest)/3, 1))).Dist(target)
		return gap > min(nearest, gapNow) && gap < max(furthest, gapNow) && a.hasRoom(dir, room, target)
	}
	if !a.legs.pacing.IsZero() && free(a.legs.pacing, stepRoom) {
		return a.legs.pacing
	}
	toward := a.Pos.To(target)
	for i := range directions {
		steps := (i + 1) / 2 * (i%2*2 - 1) // 0, 1, -1, 2, -2 and so on
		dir := toward.Rotate(float64(steps * 360 / directions))
		if free(dir, turnRoom) {
			return dir
		}
	}
	return geom.Vec{}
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
