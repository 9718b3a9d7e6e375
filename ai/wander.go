package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Wander walks from one spot to another, and looks round at each.
func Wander() Node { return wander.New() }

type wanderState struct {
	Spot   geom.Vec // zero until it has chosen one
	Looked float64  // seconds there
}

const (
	wanderHop   = 7   // tiles, at most
	wanderPause = 1.0 // seconds
	wanderTries = 6
)

var wander = bt.DefineTask("wander", "Walks from one spot to another and looks round at each, whatever its target does. It never ends.",
	bt.None{}, bt.Task[*Agent, bt.None, wanderState]{Tick: tickWander})

func tickWander(a *Agent, c *bt.Context, _ *bt.None, s *wanderState) bt.Status {
	if s.Spot.IsZero() || s.Looked >= wanderPause {
		*s = wanderState{Spot: a.wanderSpot(c)}
	}
	if s.Looked == 0 && !a.Pos.Near(s.Spot, searchRadius) {
		progress := a.Walk(c, s.Spot, searchGait)
		if progress == nav.Walking {
			a.Look(a.legs.velocity.Unit())
			return bt.Running
		}
	}
	s.Looked += c.Dt()
	a.Look(a.legs.facing.Perp())
	return bt.Running
}

// wanderSpot draws a spot that the agent can walk straight to, or else returns its own.
func (a *Agent) wanderSpot(c *bt.Context) geom.Vec {
	for try := range wanderTries {
		hop := float64(wanderHop - try)
		spot := a.Pos.Add(geom.Dir(c.Rand().Range(0, 360)).Scale(hop))
		if a.CanMoveTo(spot) {
			return spot
		}
	}
	return a.Pos
}
