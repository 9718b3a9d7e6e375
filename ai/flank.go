package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// A pack shares out the bearings round its target through the squad's blackboard.
var (
	frontKey    = bt.NewFloatKey("front")   // the squad's: the bearing from which the first of them came
	flankersKey = bt.NewIntKey("flankers")  // the squad's: how many have taken a bearing
	claimKey    = bt.NewIntKey("flanker")   // the squad's: the id of the last to claim one
	bearingKey  = bt.NewFloatKey("bearing") // a member's own
)

var flanks = [...]float64{75, -75, 180, 0, 130, -130} // degrees from the front

// The seconds between choices of the next spot.
const (
	flankEvery   = 0.3
	flankAtLeast = 0.22 // if it gets there sooner, or it would shiver between two that are close together
)

type flankParams struct {
	Place PlaceQuery `doc:"Changes to the place query flank, such as {radius: 5}."`
}

type flankState struct {
	Spot geom.Vec // zero when there is no room to flank
	Left float64  // seconds until it picks the next
}

// Flank takes a side of the target that no other member of the squad has, and prowls there.
func Flank() Node { return flank.New() }

var flank = bt.DefineTask("flank",
	"Spirals in to a side of the target that no other of its squad has taken, and prowls there. Fails with no target.",
	flankParams{PlaceQuery{Query: "flank"}}, bt.Task[*Agent, flankParams, flankState]{Tick: tickFlank})

func tickFlank(a *Agent, c *bt.Context, p *flankParams, s *flankState) bt.Status {
	if !a.HasTarget(c) {
		return bt.Failure
	}
	if a.answerFire(c) {
		return bt.Running
	}
	s.Left -= c.Dt()
	if s.Left <= 0 || a.senses.sees && !bearingKey.Has(c.Board()) {
		s.Spot = geom.Vec{}
		if a.senses.sees {
			place, _ := a.FindPlace(c, p.Place)
			s.Spot = place.At
		}
		s.Left = flankEvery
	}
	if s.Spot.IsZero() {
		a.Engage(c)
		return bt.Running
	}
	progress := a.Walk(c, s.Spot, Run)
	if progress != nav.Walking && s.Left <= flankEvery-flankAtLeast {
		s.Left = 0
	}
	return bt.Running
}

// bearing returns the agent's side of the target, and takes the next free one if it has none.
func (a *Agent) bearing(c *bt.Context, out geom.Vec) float64 {
	if bearing, ok := bearingKey.Get(c.Board()); ok {
		return bearing
	}
	front := out.Angle()
	taken := c.Rand().IntN(len(flanks)) // stands only for one with no squad
	if squad := a.squad(); squad != nil {
		if !frontKey.Has(squad) {
			frontKey.Set(squad, front)
		}
		front, _ = frontKey.Get(squad)
		taken, _ = flankersKey.Get(squad)
		// Members think at the same time, so several may claim one side. The next tick shows whose claim stood.
		claimant, claimed := claimKey.Get(squad)
		if !claimed || claimant != a.ID {
			claimKey.Set(squad, a.ID)
			flankersKey.Set(squad, taken+1)
			return front + flanks[uint(taken)%uint(len(flanks))]
		}
		taken--
	}
	bearing := front + flanks[uint(taken)%uint(len(flanks))]
	bearingKey.Set(c.Board(), bearing)
	return bearing
}
