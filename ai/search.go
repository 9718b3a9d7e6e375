package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Search goes to where the target was last seen or heard, looks around, and gives up.
func Search() Node { return search.New() }

// SearchWith is Search with other parameters than the defaults.
func SearchWith(edits ...func(*SearchParams)) Node { return search.New(edits...) }

// SearchParams are the parameters of the node search.
type SearchParams struct {
	Seconds float64 `min:"0" max:"60" doc:"How long it looks around."`
}

type searchState struct {
	Spot   geom.Vec
	Age    float64 // seconds
	Looked float64 // seconds; above 0 once it has stopped walking
}

const (
	searchRadius = 0.5 // tiles from the spot that count as there
	noPathPause  = 0.5 // seconds that it stares when there is no way
	lookEvery    = 0.7 // seconds between turns of its head
	lookTurn     = 130 // degrees
)

var search = bt.DefineTask("search",
	"Goes to where the target was last seen or heard, looks around, and gives up. It gives up too when there is no path or the leash ends.",
	SearchParams{Seconds: 3}, bt.Task[*Agent, SearchParams, searchState]{Tick: tickSearch})

func tickSearch(a *Agent, c *bt.Context, p *SearchParams, s *searchState) bt.Status {
	if !a.remembers(leadKey) {
		return c.Fail(noLead)
	}
	if !a.keepsLeash() {
		return c.Fail(pastLeash)
	}
	if s.Age == 0 {
		a.body.Show(Searching)
	}
	s.Age += c.Dt()
	a.StayAlert()
	if a.answerFire(c) {
		return bt.Running
	}
	spot, _ := a.LastKnown()
	if spot != s.Spot {
		s.Spot = spot
		s.Looked = 0
	}

	if s.Looked == 0 && !a.Pos.Near(s.Spot, searchRadius) {
		switch a.Walk(c, s.Spot, searchGait) {
		case nav.Walking:
			return bt.Running
		case nav.NoPath:
			s.Looked = max(p.Seconds-noPathPause, 0)
		case nav.Arrived:
		}
	}
	s.Looked += c.Dt()
	if s.Looked < p.Seconds {
		a.Look(a.profile.Facing.Rotate(float64(int(1+s.Looked/lookEvery) * lookTurn)))
		return bt.Running
	}
	leadKey.Delete(c.Board())
	return c.Fail(foundNobody)
}
