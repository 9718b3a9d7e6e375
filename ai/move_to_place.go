package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// MoveToPlace goes to the best place that a query finds.
func MoveToPlace(place PlaceQuery) Node {
	return moveToPlace.New(func(p *moveToPlaceParams) { p.Place = place })
}

type moveToPlaceParams struct {
	Place PlaceQuery `doc:"A place query, such as {query: cover} or {radius: 6, scores: [[distance, 1]]}."`
	Every float64    `min:"0" max:"60" doc:"Seconds after which it asks again on the way. With 0 it asks once."`
}

type moveToPlaceState struct {
	RetryAt float64 `keep:"true"` // on the agent's clock, after a query that found nothing
	AskedAt float64 // the same; 0 before it has asked
	Goal    geom.Vec
}

var moveToPlace = bt.DefineTask("move_to_place",
	"Runs to the best place that a query finds, and succeeds there. Fails if there is none, and then for half a second without asking.",
	moveToPlaceParams{}, bt.Task[*Agent, moveToPlaceParams, moveToPlaceState]{Tick: tickMoveToPlace})

func tickMoveToPlace(a *Agent, c *bt.Context, p *moveToPlaceParams, s *moveToPlaceState) bt.Status {
	if c.Now() < s.RetryAt {
		return c.Fail(noPlace)
	}
	if s.AskedAt == 0 || p.Every > 0 && c.Now() >= s.AskedAt+p.Every {
		place, ok := a.FindPlace(c, p.Place)
		if !ok {
			s.RetryAt = c.Now() + replanEvery
			return c.Fail(noPlace)
		}
		s.AskedAt = c.Now()
		s.Goal = place.At
	}
	a.StayAlert()
	switch a.Walk(c, s.Goal, Run) {
	case nav.Walking:
		return bt.Running
	case nav.NoPath:
		s.RetryAt = c.Now() + replanEvery
		return c.Fail(noPlace)
	default:
		return bt.Success
	}
}
