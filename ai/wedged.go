package ai

import (
	"github.com/rimefall/rimefall/ai/internal/compact"
	"github.com/rimefall/rimefall/levels/geom"
)

// wedgedAfter is the seconds of trying to move, with no headway, after which a sidestep and a squeeze have both failed.
const wedgedAfter = 3.4

// wedged reports whether the agent has tried all that jam.go knows, and is still where it was.
func (j *jam) wedged() bool { return j.strained > wedgedAfter }

// breakFree has the last word on movement. Whatever its behavior and the hazards ask for, an agent
// that is wedged goes only where it is sure to fit, and stands still if that is nowhere.
func (a *Agent) breakFree(dt float64) {
	l, j := &a.legs, &a.legs.jam
	if l.velocity.IsZero() {
		return
	}
	j.strained += float32(dt)
	if !j.wedged() || a.committed() {
		return
	}
	if !a.isOpen(j.wayOut.Full()) {
		j.wayOut = compact.Of(a.findWayOut())
	}
	l.velocity = j.wayOut.Full().Scale(a.speed(Run))
}

// findWayOut returns an open direction, or zero. It leads onto a hazard only if all do.
func (a *Agent) findWayOut() (wayOut geom.Vec) {
	const directions = 16
	first := a.brain.Rand().IntN(directions)
	for i := range directions {
		dir := geom.Dir(float64((first + i) * 360 / directions))
		if !a.isOpen(dir) {
			continue
		}
		if !a.leadsIntoHazard(a.Pos.Add(dir.Scale(headway))) {
			return dir
		}
		wayOut = dir
	}
	return wayOut
}

// isOpen reports whether no wall, barrel or player keeps the agent from making headway in a direction.
func (a *Agent) isOpen(dir geom.Vec) bool {
	const rounding = 0.001 // tiles by which a body may be in a wall
	if dir.IsZero() || a.pushesPlayer(dir) {
		return false
	}
	radius := a.profile.Radius - rounding
	for _, share := range [...]float64{0.125, 0.5} {
		if !a.surroundings.Walls.Fits(a.Pos.Add(dir.Scale(share*headway)), radius) {
			return false
		}
	}
	return a.surroundings.Paths.Grid().Fits(a.Pos.Add(dir.Scale(headway)), radius)
}
