package ai

import (
	"math"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Patrol walks the agent's route: a line back and forth, or a loop round and round.
func Patrol() Node { return patrol.New() }

type patrolParams struct {
	Pause float64 `min:"0" max:"60" doc:"Seconds that it waits at each end of a line."`
}

type patrolState struct {
	Rest    float64
	Reached geom.Vec // the last post that it got to, or as near as it could
}

const (
	postRadius = 0.15 // tiles from a point that count as there
	skipPause  = 1.0  // seconds after a point that can't be reached
)

var noRoute = bt.NewReason("no route")

var patrol = bt.DefineTask("patrol",
	"Walks the enemy's route: a polyline back and forth, or a polygon round and round. Fails with no route.",
	patrolParams{Pause: 0.6}, bt.Task[*Agent, patrolParams, patrolState]{Tick: tickPatrol})

func tickPatrol(a *Agent, c *bt.Context, p *patrolParams, s *patrolState) bt.Status {
	route, l := a.profile.Patrol, &a.legs
	if len(route) == 0 {
		return c.Fail(noRoute)
	}
	if s.Rest -= c.Dt(); s.Rest > 0 {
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
	progress := a.walk(c, post, strolling)
	if progress == nav.Walking && !a.Pos.Near(post, postRadius) {
		return bt.Running
	}
	if l.nextPost(int32(len(route)), a.profile.Loop) {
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
	if turned = l.back && l.post == 0 || !l.back && l.post == n-1; turned {
		l.back = !l.back
	}
	if l.back {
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
	least := math.Inf(1)
	for i, from := range route {
		next := (i + 1) % len(route)
		if _, on := geom.Sweep(from, route[next], pos, onLeg); on && (loop || next > 0) {
			return next
		}
		if d := pos.Dist(from); d < least {
			post, least = i, d
		}
	}
	return post
}
