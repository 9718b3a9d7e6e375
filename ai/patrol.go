package ai

import (
	"math"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Patrol walks the agent's route: a line back and forth, or a loop round and round.
func Patrol() Node { return patrol.New() }

// PatrolWith is Patrol with other parameters than the defaults.
func PatrolWith(edits ...func(*PatrolParams)) Node { return patrol.New(edits...) }

// PatrolParams are the parameters of the node patrol.
type PatrolParams struct {
	Pause float64 `min:"0" max:"60" doc:"Seconds that it waits at each end of a line."`
}

type patrolState struct {
	Rest    float64  // seconds that it still waits
	Lap     float64  // seconds since it last turned round, or began its loop again
	Reached geom.Vec // the last post that it got to, or as near as it could
}

const (
	postRadius = 0.15 // tiles from a point that count as there
	skipPause  = 1.0  // seconds after a point that can't be reached
	minLap     = 2.5  // seconds that a loop, or a line there and back, takes at least, so that a tiny one is no jitter
)

var patrol = bt.DefineTask("patrol",
	"Walks the enemy's route: a polyline back and forth, or a polygon round and round. Fails with no route.",
	PatrolParams{Pause: 0.6}, bt.Task[*Agent, PatrolParams, patrolState]{
		Enter: func(_ *Agent, _ *bt.Context, _ *PatrolParams, s *patrolState) { s.Lap = minLap },
		Tick:  tickPatrol,
	})

func tickPatrol(a *Agent, c *bt.Context, p *PatrolParams, s *patrolState) bt.Status {
	route := a.profile.Patrol
	l := &a.legs
	if len(route) == 0 {
		return c.Fail(noRoute)
	}
	s.Rest -= c.Dt()
	if s.Rest > 0 {
		return bt.Running
	}
	s.Lap += c.Dt()
	// Its place on the route is kept in its legs, so that it outlasts a chase.
	if l.post < 0 {
		l.post = int32(joinRoute(route, a.profile.Loop, a.Pos))
	}
	// With nowhere else to go, it stands near its post rather than fight others for the spot.
	post := route[l.post]
	if post == s.Reached && a.Pos.Near(post, 2*a.profile.Radius) {
		a.leavePost(p, s)
		return bt.Running
	}
	progress := a.Walk(c, post, Stroll)
	if progress == nav.Walking && !a.Pos.Near(post, postRadius) {
		return bt.Running
	}
	a.leavePost(p, s)
	if progress == nav.NoPath || l.jam.stuck() || l.jam.penned() {
		s.Rest = max(s.Rest, skipPause)
	}
	if progress != nav.NoPath {
		s.Reached = post
	}
	return bt.Running
}

// leavePost heads for the next point of the route, after a rest if one is due.
func (a *Agent) leavePost(p *PatrolParams, s *patrolState) {
	turned := a.legs.nextPost(int32(len(a.profile.Patrol)), a.profile.Loop)
	switch {
	case turned:
		s.Rest = max(p.Pause, minLap/2-s.Lap)
		s.Lap = 0
	case a.profile.Loop && a.legs.post == 1:
		s.Rest = minLap - s.Lap
		s.Lap = 0
	}
}

// nextPost moves on to the next of n points, and reports whether it turned round.
func (l *legs) nextPost(n int32, loop bool) (turned bool) {
	if loop || n == 1 {
		l.post = (l.post + 1) % n
		return false
	}
	end := n - 1
	if l.backward {
		end = 0
	}
	turned = l.post == end
	if turned {
		l.backward = !l.backward
	}
	if l.backward {
		l.post--
	} else {
		l.post++
	}
	return turned
}

// joinRoute returns the point to head for from pos: the end of the leg that
// pos lies on, or else the nearest point.
func joinRoute(route []geom.Vec, loop bool, pos geom.Vec) (post int) {
	const onLeg = 0.5 // tiles
	nearest := math.Inf(1)
	for i, from := range route {
		next := (i + 1) % len(route)
		_, on := geom.Sweep(from, route[next], pos, onLeg)
		if on && (loop || next > 0) {
			return next
		}
		if d := pos.Dist(from); d < nearest {
			post, nearest = i, d
		}
	}
	return post
}
