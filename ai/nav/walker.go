package nav

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// Progress is how a walk is going.
type Progress uint8

// The states of a walk.
const (
	Walking Progress = iota
	Arrived          // at the goal, or as near as the body fits
	NoPath
)

// Walker follows a path one straight leg at a time. It is plain data, and its
// zero value is ready.
type Walker struct {
	goal, next geom.Vec
	progress   Progress
	replanIn   float32 // seconds until the leg is planned again
}

// Far from its goal, a walker's way hardly changes before the end of a leg, so it plans less often.
const (
	farAway         = 24 // tiles
	farReplanFactor = 3
)

const (
	replanEvery  = 0.25 // seconds, plus up to as much again so that a crowd's plans spread over ticks
	cornerRadius = 0.35 // tiles from a corner at which the next leg is planned
	goalRadius   = 0.05 // tiles from the goal that count as there
)

// Step returns the point to head for on the way to goal, dt seconds after the last call.
func (w *Walker) Step(m *Map, pos, goal geom.Vec, radius, dt float64) (geom.Vec, Progress) {
	w.replanIn -= float32(dt)
	// The goal may move by a quarter of its distance before the first leg changes.
	moved, away := goal.Sub(w.goal), goal.Sub(pos)
	goalHasMoved := 16*moved.Dot(moved) > away.Dot(away)
	atCorner := w.progress == Walking && w.next != w.goal && pos.Near(w.next, cornerRadius)
	if w.replanIn <= 0 || goalHasMoved || atCorner {
		// A leg is at most twice lookAhead nodes long. From further off, the body has been elsewhere since.
		onItsWay := goal == w.goal && w.progress == Walking && w.next != goal && pos.Near(w.next, 3*lookAhead)
		if onItsWay {
			w.next, w.progress = m.waypointAfter(w.next, pos, goal, radius)
		} else {
			w.next, w.progress = m.waypoint(pos, goal, radius)
		}
		w.goal = goal
		// The position stands in for a random number.
		scatter := float64((pos.X + pos.Y) * 7.3)
		w.replanIn = replanEvery + float32(replanEvery*(scatter-math.Floor(scatter)))
		if !pos.Near(goal, farAway) {
			w.replanIn *= farReplanFactor
		}
	}
	next := w.next
	if next == w.goal {
		next = goal // nothing is in the way, so follow it as it moves
	}
	if w.progress == NoPath {
		return pos, NoPath
	}
	if (next == goal || w.progress == Arrived) && pos.Near(next, goalRadius) {
		return next, Arrived
	}
	return next, Walking
}

// Goal returns where the goal was when the current leg was planned.
func (w *Walker) Goal() geom.Vec { return w.goal }
