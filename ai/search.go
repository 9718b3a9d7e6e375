package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Search goes to where the target was last seen or heard, looks around, and gives up.
func Search() Node { return search.New() }

type searchParams struct {
	Seconds float64 `min:"0" max:"60" doc:"How long it looks around."`
}

type searchState struct {
	Spot   geom.Vec
	Age    float64
	Looked float64 // seconds; above 0 once it has stopped walking
}

const (
	searchRadius = 0.5 // tiles from the spot that count as there
	bafflement   = 0.5 // seconds that it stares when there is no way
	lookEvery    = 0.7 // seconds between turns of its head
	lookTurn     = 130 // degrees
)

var (
	noLead      = bt.NewReason("nothing to look for")
	foundNobody = bt.NewReason("found nobody")
)

var search = bt.DefineTask("search",
	"Goes to where the target was last seen or heard, looks around, and gives up. It gives up too when there is no path or the leash ends.",
	searchParams{Seconds: 3}, bt.Task[*Agent, searchParams, searchState]{Tick: tickSearch})

func tickSearch(a *Agent, c *bt.Context, p *searchParams, s *searchState) bt.Status {
	if !a.is(leadKey) {
		return c.Fail(noLead)
	}
	if !a.keepsLeash() {
		return c.Fail(pastLeash)
	}
	if s.Age == 0 {
		a.body.Show(Searching)
	}
	s.Age += c.Dt()
	a.senses.neglect = 0
	if spot, _ := a.LastKnown(); spot != s.Spot {
		s.Spot, s.Looked = spot, 0
	}

	if s.Looked == 0 && !a.Pos.Near(s.Spot, searchRadius) {
		switch a.walk(c, s.Spot, searching) {
		case nav.Walking:
			return bt.Running
		case nav.NoPath:
			s.Looked = max(p.Seconds-bafflement, 0)
		case nav.Arrived:
		}
	}
	if s.Looked += c.Dt(); s.Looked < p.Seconds {
		a.legs.gaze = a.profile.Facing.Rotate(float64(int(1+s.Looked/lookEvery) * lookTurn))
		return bt.Running
	}
	leadKey.Delete(c.Board())
	return c.Fail(foundNobody)
}
