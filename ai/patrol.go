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
	Reached geom.Vec // the last post that it got to, or as near as it could
}

const (
	postRadius = 0.15 // tiles from a point that count as there
	skipPause  = 1.0  // seconds after a point that can't be reached
)

var patrol = bt.DefineTask("patrol",
	"Walks the enemy's route: a polyline back and forth, or a polygon round and round. Fails with no route.",
	PatrolParams{Pause: 0.6}, bt.Task[*Agent, PatrolParams, patrolState]{Tick: tickPatrol})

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
	// Its place on the route is kept in its legs, so that it outlasts a chase.
	if l.post < 0 {
		l.post = int32(joinRoute(route, a.profile.Loop, a.Pos))
	}
	// With nowhere else to go, it stands near its post rather than fight others for the spot.
	post := route[l.post]
	if post == s.Reached && a.Pos.Near(post, 2*a.profile.Radius) {
		l.nextPost(int32(len(route)), a.profile.Loop)
		return bt.Running
	}
	progress := a.Walk(c, post, Stroll)
	if progress == nav.Walking && !a.Pos.Near(post, postRadius) {
		return bt.Running
	}
	turned := l.nextPost(int32(len(route)), a.profile.Loop)
	if turned {
		s.Rest = p.Pause
	}
	if progress == nav.NoPath || l.jam.stuck() {
		s.Rest = skipPause
	}
	if progress != nav.NoPath {
		s.Reached = post
	}
	return bt.Running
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
