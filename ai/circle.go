package ai

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// Distances in tiles.
const (
	orbitBand = 1.5 // beyond its preferred distance, where closing in bends into circling
	stepRoom  = 0.5 // that it needs ahead to go on
	turnRoom  = 1.3 // that it needs to turn round, so that it doesn't shiver between two walls
)

// circle keeps the agent moving at full stride, about distance from prey and in sight of it.
func (a *Agent) circle(prey geom.Vec, distance float64) {
	l := &a.legs
	toward, off := a.Pos.To(prey), a.Pos.Dist(prey)-distance
	pull := toward.Scale(min(max(off*(0.5+math.Abs(off)), -1.5), 3))
	ahead, behind := pull.Add(toward.Perp().Scale(l.side)).Unit(), pull.Add(toward.Perp().Scale(-l.side)).Unit()
	need := stepRoom
	if l.pacing != 0 {
		need = turnRoom
	}
	switch {
	case a.roomFor(ahead, need, prey):
		l.pacing = 0
		a.move(ahead, running)
	case a.roomFor(behind, turnRoom, prey):
		l.pacing, l.side = 0, -l.side
		a.move(behind, running)
	default:
		a.pace(prey, distance)
	}
}

// pace is circling for a corridor: to and fro along the line to the prey.
func (a *Agent) pace(prey geom.Vec, distance float64) {
	l := &a.legs
	if l.pacing == 0 {
		l.pacing = 1
	}
	toward, gap := a.Pos.To(prey), a.Pos.Dist(prey)
	can := func(way, room float64) bool {
		inBand := way > 0 && gap > distance/2 || way < 0 && gap < distance*1.2
		return inBand && a.roomFor(toward.Scale(way), room, prey)
	}
	if !can(l.pacing, stepRoom) {
		if !can(-l.pacing, turnRoom) {
			return
		}
		l.pacing = -l.pacing
	}
	a.move(toward.Scale(l.pacing), running)
}

// roomFor reports whether the agent can go some way in a direction, and still
// see the prey and keep its leash.
func (a *Agent) roomFor(dir geom.Vec, way float64, prey geom.Vec) bool {
	const graze = 0.8 // of its radius: it slides along what it only brushes
	to, grid, radius := a.Pos.Add(dir.Scale(way)), a.around.Paths.Grid(), float64(a.profile.Radius*graze)
	return grid.Fits(to, radius) && (way <= stepRoom || grid.Walkable(a.Pos, to, radius)) &&
		a.inLeash(to, leashSlack) && a.around.Walls.Sees(to, prey)
}
