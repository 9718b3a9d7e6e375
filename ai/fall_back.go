package ai

import (
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// FallBack takes a wounded agent to an ally that repairs, until it is mended.
func FallBack(edits ...func(*FallBackParams)) Node {
	return fallBack.New(append(slices.Clip(edits), func(p *FallBackParams) { p.Place = p.Place.startingFrom("healer") })...)
}

// FallBackParams are the parameters of the node fall_back.
type FallBackParams struct {
	Below    float64    `min:"0" max:"1" doc:"The share of its health under which it goes."`
	Until    float64    `min:"0" max:"1" doc:"The share at which it is mended."`
	Seconds  float64    `min:"0" max:"600" doc:"After which it fights again, mended or not."`
	Cooldown float64    `min:"0" max:"600" doc:"Seconds for which it then doesn't fall back again."`
	Place    PlaceQuery `doc:"Changes to the place query healer, such as {radius: 8}."`
}

type fallBackState struct {
	ReadyAt float64 `keep:"true"` // on the agent's clock
	Age     float64 // seconds
	Left    float64 // seconds until it picks the next place
	Goal    geom.Vec
	Health  float64 // as it set out
}

// maxLossOnTheWay is the share of its health after whose loss an agent stops falling back.
const maxLossOnTheWay = 0.25

var fallBack = bt.DefineTask("fall_back",
	"When wounded in a fight, it runs to an ally whose tree has a repair service, and keeps near it until it is mended. Fails with no such ally, while it attacks, and when it is shot up on the way.",
	FallBackParams{Below: 0.5, Until: 0.8, Seconds: 6, Cooldown: 8, Place: PlaceQuery{Query: "healer"}},
	bt.Task[*Agent, FallBackParams, fallBackState]{Tick: tickFallBack})

func tickFallBack(a *Agent, c *bt.Context, p *FallBackParams, s *fallBackState) bt.Status {
	if s.Age == 0 {
		why := a.whyNotFallBack(c, p, s)
		if !why.IsZero() {
			return c.Fail(why)
		}
		s.Health = a.Health
	}
	if a.Health < s.Health-maxLossOnTheWay {
		return c.Fail(shotUp)
	}
	if a.Health >= p.Until || s.Age >= p.Seconds {
		return bt.Success
	}
	s.Left -= c.Dt()
	if s.Left <= 0 {
		place, ok := a.findPlaceByHealer(c, p.Place)
		if !ok {
			s.ReadyAt = max(s.ReadyAt, c.Now()+2*replanEvery)
			return c.Fail(nobodyRepairs)
		}
		s.Goal = place.At
		s.Left = replanEvery
	}
	s.Age += c.Dt()
	s.ReadyAt = c.Now() + p.Cooldown
	a.StayAlert()
	a.Walk(c, s.Goal, Run)
	return bt.Running
}

func (a *Agent) whyNotFallBack(c *bt.Context, p *FallBackParams, s *fallBackState) bt.Reason {
	switch {
	case a.Health >= min(p.Below, p.Until):
		return healthy.With(100*a.Health, 100*min(p.Below, p.Until))
	case !a.senses.alerted:
		return noLead
	case c.Now() < s.ReadyAt:
		return resting.With(s.ReadyAt - c.Now())
	case a.weapon.busy:
		return attacking
	case a.restless():
		return unsettled
	}
	return bt.Reason{}
}

// findPlaceByHealer is FindPlace, but spares the query when no ally could repair the agent.
func (a *Agent) findPlaceByHealer(c *bt.Context, q PlaceQuery) (Place, bool) {
	if _, ok := a.nearestHealer(); !ok {
		return Place{}, false
	}
	return a.FindPlace(c, q)
}
