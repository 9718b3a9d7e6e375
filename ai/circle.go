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

// circle keeps the agent moving at full stride, about distance from prey and in sight of it.
func (a *Agent) circle(c *bt.Context, prey geom.Vec, distance float64) {
	l := &a.legs
	toward, off := a.Pos.To(prey), a.Pos.Dist(prey)-distance
	pull := toward.Scale(min(max(off*(0.5+math.Abs(off)), -1.5), 3))
	ahead, behind := pull.Add(toward.Perp().Scale(float64(l.side))).Unit(), pull.Add(toward.Perp().Scale(float64(-l.side))).Unit()
	need := stepRoom
	if !l.pacing.IsZero() {
		need = turnRoom
	}
	switch {
	case a.roomFor(ahead, need, prey):
		l.pacing = geom.Vec{}
		a.move(ahead, running)
	case a.roomFor(behind, turnRoom, prey):
		l.pacing, l.side = geom.Vec{}, -l.side
		a.move(behind, running)
	default:
		if l.pacing = a.pace(prey, distance); !l.pacing.IsZero() {
			a.move(l.pacing, running)
		} else if !a.Pos.Near(prey, a.profile.Radius+touching) && a.inLeash(prey, 0) {
			a.walk(c, prey, running) // out of a nook from which every step hides the prey
		}
	}
}

// pace is circling for a corridor or a corner. It returns the way to go: straight
// on while there is room, and then the most direct way that has some.
func (a *Agent) pace(prey geom.Vec, distance float64) geom.Vec {
	const ways = 12
	now := a.Pos.Dist(prey)
	nearest, furthest := max(distance/2, a.profile.Radius+touching), min(distance+orbitBand/2, a.strikingDistance())
	can := func(dir geom.Vec, room float64) bool {
		// Where the band is narrow, so is the stretch that must lie in it.
		gap := a.Pos.Add(dir.Scale(room * min((furthest-nearest)/3, 1))).Dist(prey)
		return gap > min(nearest, now) && gap < max(furthest, now) && a.roomFor(dir, room, prey)
	}
	if dir := a.legs.pacing; !dir.IsZero() && can(dir, stepRoom) {
		return dir
	}
	toward := a.Pos.To(prey)
	for i := range ways {
		// 0°, 30°, -30°, 60° and so on.
		if dir := toward.Rotate(float64((i + 1) / 2 * (i%2*2 - 1) * 360 / ways)); can(dir, turnRoom) {
			return dir
		}
	}
	return geom.Vec{}
}

// roomFor reports whether the agent can go some way in a direction, and still
// see the prey and keep its leash.
func (a *Agent) roomFor(dir geom.Vec, way float64, prey geom.Vec) bool {
	const graze = 0.08 // tiles: it slides along what it only brushes
	to, grid, radius := a.Pos.Add(dir.Scale(way)), a.around.Paths.Grid(), a.profile.Radius-graze
	return grid.Fits(to, radius) && (way <= stepRoom || grid.Walkable(a.Pos, to, radius)) &&
		a.inLeash(to, leashSlack) && a.around.Walls.Sees(to, prey)
}
