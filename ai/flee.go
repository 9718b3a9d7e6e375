package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Flee runs from the target, to cover if it can.
func Flee(edits ...func(*FleeParams)) Node { return FleeTo(usualFlight.Place, edits...) }

// FleeTo is Flee with a query of your own for each refuge on the way.
func FleeTo(place PlaceQuery, edits ...func(*FleeParams)) Node {
	p := FleeParams{Distance: usualFlight.Distance}
	for _, edit := range edits {
		edit(&p)
	}
	return flee.New(func(all *fleeParams) { *all = fleeParams{p.Distance, p.Cower, place.startingFrom("refuge")} })
}

// FleeParams are the parameters of the node flee, but for its place.
type FleeParams struct {
	Distance float64 // tiles from the target at which it feels safe
	Cower    bool    // when cornered it cowers there, instead of failing so that the tree can fight
}

type fleeParams struct {
	Distance float64    `min:"0" max:"100" doc:"Tiles from the target at which it feels safe."`
	Cower    bool       `doc:"When cornered it cowers there, instead of failing so that the tree can fight."`
	Place    PlaceQuery `doc:"Changes to the place query refuge, such as {radius: 4}. Where that finds nothing it is cornered."`
}

var usualFlight = fleeParams{Distance: 10, Place: PlaceQuery{Query: "refuge"}}

type fleeState struct {
	Refuge geom.Vec
	Left   float64 // seconds until it picks the next
	Age    float64 // seconds
}

var corneredKey = bt.NewFloatKey("cornered_until") // on the agent's clock

const (
	fleeEvery = 0.35 // seconds
	cowerTime = 3.0  // seconds out of sight before it dares to go home
	standTime = 3.0  // seconds for which, once cornered, it doesn't try again
)

var flee = bt.DefineTask("flee",
	"Runs from the target, to cover if it can, and cowers there. Fails with no target, when cornered, and once it has been out of sight for 3 s.",
	usualFlight, bt.Task[*Agent, fleeParams, fleeState]{Tick: tickFlee})

func tickFlee(a *Agent, c *bt.Context, p *fleeParams, s *fleeState) bt.Status {
	if s.Age == 0 && !a.HasTarget(c) {
		return bt.Failure
	}
	if s.Age == 0 && a.weapon.busy && a.UnderFire() {
		return c.Fail(attacking) // it gets its shot off first
	}
	if s.Age == 0 && a.stillCornered(c) {
		return c.Fail(cornered)
	}
	if !a.senses.tracking && a.senses.unseen > cowerTime {
		leadKey.Delete(c.Board()) // it has no wish to go and look
		return c.Fail(gotAway)
	}
	s.Age += c.Dt()
	a.StayAlert()
	s.Left -= c.Dt()
	if s.Left <= 0 {
		s.Left = fleeEvery
		s.Refuge = a.Pos
		if a.Pos.Near(a.threat(), p.Distance) {
			refuge, found := a.FindPlace(c, p.Place)
			if found {
				s.Refuge = refuge.At
			} else if a.senses.sees && !p.Cower {
				corneredKey.Set(c.Board(), c.Now()+standTime)
				return c.Fail(cornered)
			}
		}
	}
	a.Walk(c, s.Refuge, Run)
	a.Look(a.legs.velocity.Unit())
	return bt.Running
}

// stillCornered reports whether it is too soon to try again after being cornered. The
// wait is a little longer for an agent that has only just changed its behavior.
func (a *Agent) stillCornered(c *bt.Context) bool {
	until, _ := corneredKey.Get(c.Board())
	if until > 0 && !a.settled() {
		until += settleTime
	}
	return c.Now() < until
}
