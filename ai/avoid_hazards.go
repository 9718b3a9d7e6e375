package ai

import (
	"github.com/rimefall/rimefall/ai/internal/compact"
	"github.com/rimefall/rimefall/levels/geom"
)

// Paths lead round hazards where they can. This file is the reflex for when they can't:
// whatever the behavior, an agent crosses one only if it has the time, and steps off before it hurts.

const (
	hazardStep     = 0.2 // tiles between the points that it checks along its way
	longestCross   = 16  // tiles of hazard that it looks across
	hazardPatience = 8.0 // seconds of waiting to cross, after which it gives up its goal
)

// InHazard reports whether the agent would be on a hazard at a point, whether or not that hurts just now.
func (a *Agent) InHazard(point geom.Vec) bool {
	for _, h := range a.surroundings.Hazards.near(point) {
		if a.standsOn(h, point) {
			return true
		}
	}
	return false
}

func (a *Agent) standsOn(h *Hazard, point geom.Vec) bool {
	const overhang = 0.75 // of its radius: less than paths keep clear, and more than it takes to be hurt
	return h.Area.Touches(point, min(float64(a.profile.Radius*overhang), hazardReach))
}

// leadsIntoHazard reports whether going to a point would take the agent from safe floor onto a hazard.
func (a *Agent) leadsIntoHazard(point geom.Vec) bool {
	return a.InHazard(point) && !a.InHazard(a.Pos)
}

// avoidHazards runs after the tree, and may overrule the movement that the tree wants.
func (a *Agent) avoidHazards(dt float64) {
	if a.surroundings.Hazards.blocks != nil || a.hazardWait > 0 {
		a.avoidNearHazards(dt)
	}
}

// avoidNearHazards is avoidHazards on a level that has any.
func (a *Agent) avoidNearHazards(dt float64) {
	l := &a.legs
	waited := a.hazardWait
	a.hazardWait = 0
	if len(a.surroundings.Hazards.near(a.Pos)) == 0 || a.committed() {
		return
	}
	dir := l.velocity.Unit()
	switch {
	case a.inDanger(a.Pos):
		if !dir.IsZero() && a.canCross(dir) {
			return
		}
		if exit, ok := a.nearestExit(); ok {
			a.Move(exit, Run)
			l.leavingHazard = true
		}
	case !dir.IsZero() && a.entersHazard(dir) && !a.canCross(dir):
		l.velocity = geom.Vec{}
		l.gaze = compact.Of(dir)
		if a.senses.sees {
			l.gaze = compact.Vec{}
		}
		l.jam.stalled, l.jam.blocked = 0, 0
		a.hazardWait = waited + float32(dt)
	}
}

// committed reports whether an attack has the agent's legs: it is rushing, or stands
// to strike a blow. That is how it can be lured onto a hazard.
func (a *Agent) committed() bool {
	if !a.weapon.busy {
		return false
	}
	rushing := a.weapon.attack.released && a.ability().Duration > 0
	rooted := a.legs.velocity.IsZero() && !a.ability().shoots()
	return rushing || rooted
}

// inDanger reports whether a point is on a hazard that it is high time to leave.
func (a *Agent) inDanger(point geom.Vec) bool {
	const warning = 0.5 // seconds to spare
	for _, h := range a.surroundings.Hazards.near(point) {
		if !a.standsOn(h, point) {
			continue
		}
		// A wall may stand along the nearest edge, so it allows for the whole width.
		size := h.Area.Size()
		wayOut := min(size.X, size.Y) + a.profile.Radius
		if float64((h.Starts-warning)*a.speed(Run)) < wayOut && h.Starts < h.Period/2 {
			return true
		}
	}
	return false
}

// entersHazard reports whether a step in a direction takes the agent onto a hazard that it isn't on yet.
func (a *Agent) entersHazard(dir geom.Vec) bool {
	ahead := a.Pos.Add(dir.Scale(hazardStep))
	for _, h := range a.surroundings.Hazards.near(ahead) {
		if a.standsOn(h, ahead) && !a.standsOn(h, a.Pos) {
			return true
		}
	}
	return false
}

// canCross reports whether, going straight on at the speed that it wants, the agent would be off all hazards unhurt.
func (a *Agent) canCross(dir geom.Vec) bool {
	speed := max(a.legs.velocity.Len(), a.speed(Stroll))
	grid := a.surroundings.Paths.Grid()
	for tiles := hazardStep; tiles < longestCross; tiles += hazardStep {
		at := a.Pos.Add(dir.Scale(tiles))
		if !grid.Free(at.Tile()) {
			return !a.inDanger(a.Pos) // its way must bend, so it goes on until it is time to leave
		}
		onHazard := false
		for _, h := range a.surroundings.Hazards.near(at) {
			if !a.standsOn(h, at) {
				continue
			}
			if h.hurtsAround(tiles / speed) {
				return false
			}
			onHazard = true
		}
		if !onHazard {
			return true
		}
	}
	return true
}

// hazardBars reports whether a hazard would hurt the agent in its first steps straight toward a point.
func (a *Agent) hazardBars(goal geom.Vec) bool {
	const firstSteps = 3 // tiles
	hazards := a.surroundings.Hazards.near(a.Pos)
	if len(hazards) == 0 {
		return false
	}
	dir, way := a.Pos.To(goal), min(a.Pos.Dist(goal), firstSteps)
	for tiles := hazardStep; tiles < way; tiles += hazardStep {
		for _, h := range hazards {
			if a.standsOn(h, a.Pos.Add(dir.Scale(tiles))) && h.hurtsAround(tiles/a.speed(Run)) {
				return true
			}
		}
	}
	return false
}

// nearestExit returns the one of the eight compass directions in which the agent is soonest out of danger.
func (a *Agent) nearestExit() (dir geom.Vec, ok bool) {
	const graze = 0.04 // tiles: it slides along what it only brushes
	grid := a.surroundings.Paths.Grid()
	shortest := float64(longestCross)
	for i := range 8 {
		way := geom.Dir(float64(i * 45))
		for tiles := hazardStep; tiles < shortest; tiles += hazardStep {
			at := a.Pos.Add(way.Scale(tiles))
			if !grid.Fits(at, a.profile.Radius-graze) {
				break
			}
			if !a.inDanger(at) {
				dir, shortest = way, tiles
			}
		}
	}
	return dir, !dir.IsZero()
}
