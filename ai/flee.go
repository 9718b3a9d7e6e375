package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Flee runs from the target, to cover if it can.
func Flee(edits ...func(*FleeParams)) Node { return flee.New(edits...) }

// FleeParams are the parameters of the node flee.
type FleeParams struct {
	Distance float64 `min:"0" max:"100" doc:"Tiles from the target at which it feels safe."`
	Cower    bool    `doc:"When cornered it cowers there, instead of failing so that the tree can fight."`
}

type fleeState struct {
	Refuge geom.Vec
	Left   float64 // seconds until it picks the next
	Age    float64 // seconds
}

var corneredKey = bt.NewFloatKey("cornered_until") // on the agent's clock

const (
	fleeEvery  = 0.35 // seconds
	fleeRays   = 12   // directions in which it looks for a refuge
	fleeHop    = 2.5  // tiles to a refuge
	minGain    = 0.6  // tiles further from the threat that a refuge must be
	coverBonus = 1.5  // tiles that being out of sight is worth
	cowerTime  = 3.0  // seconds out of sight before it dares to go home
	standTime  = 3.0  // seconds for which, once cornered, it doesn't try again
)

var flee = bt.DefineTask("flee",
	"Runs from the target, to cover if it can, and cowers there. Fails with no target, when cornered, and once it has been out of sight for 3 s.",
	FleeParams{Distance: 10}, bt.Task[*Agent, FleeParams, fleeState]{Tick: tickFlee})

func tickFlee(a *Agent, c *bt.Context, p *FleeParams, s *fleeState) bt.Status {
	if s.Age == 0 && !a.HasTarget(c) {
		return bt.Failure
	}
	if a.stillCornered(c) {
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
		threat, _ := a.LastKnown()
		if a.Pos.Near(threat, p.Distance) {
			s.Refuge = a.findRefuge(threat)
			if s.Refuge == a.Pos && a.senses.sees && !p.Cower {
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

// findRefuge returns the best place within one hop, or the agent's own if none is better.
func (a *Agent) findRefuge(threat geom.Vec) geom.Vec {
	gapNow := a.Pos.Dist(threat)
	best, bestGain := a.Pos, minGain
	for i := range fleeRays {
		to := a.Pos.Add(geom.Dir(float64(i * 360 / fleeRays)).Scale(fleeHop))
		gain := to.Dist(threat) - gapNow
		if gain < 0 || !a.CanMoveTo(to) {
			continue
		}
		if !a.LineOfSight(to, threat) {
			gain += coverBonus
		}
		if gain > bestGain {
			best, bestGain = to, gain
		}
	}
	return best
}
