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
	fresh      float64 // seconds until the leg is planned again
}

const (
	replanEvery  = 0.25 // seconds, plus up to as much again so that a crowd's plans spread over ticks
	cornerRadius = 0.35
	goalRadius   = 0.05
)

// Step returns the point to head for on the way to goal, dt seconds after the last call.
func (w *Walker) Step(m *Map, pos, goal geom.Vec, radius, dt float64) (geom.Vec, Progress) {
	w.fresh -= dt
	if w.stale(pos, goal) {
		w.goal = goal
		w.next, w.progress = m.waypoint(pos, goal, radius)
		scatter := float64((pos.X + pos.Y) * 7.3)
		w.fresh = replanEvery + float64(replanEvery*(scatter-math.Floor(scatter)))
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

func (w *Walker) stale(pos, goal geom.Vec) bool {
	if w.fresh <= 0 {
		return true
	}
	// The further off the goal is, the more it may move before the first leg changes.
	moved, away := goal.Sub(w.goal), goal.Sub(pos)
	if 16*moved.Dot(moved) > away.Dot(away) {
		return true
	}
	return w.progress == Walking && w.next != w.goal && pos.Near(w.next, cornerRadius)
}
