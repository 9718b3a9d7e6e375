package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

type fleeParams struct {
	Distance float64 `min:"0" max:"100" doc:"Tiles from the target at which it feels safe."`
	Cower    bool    `doc:"When cornered it cowers there, instead of failing so that the tree can fight."`
}

type fleeState struct {
	Refuge geom.Vec
	Left   float64 // seconds until it picks the next
	Age    float64
}

var corneredKey = bt.NewFloatKey("cornered_until") // on the agent's clock

const (
	fleeEvery  = 0.35 // seconds
	fleeRays   = 12
	fleeHop    = 2.5 // tiles to a refuge
	leastGain  = 0.6 // tiles further from the threat that a refuge must be
	coverWorth = 1.5 // tiles
	cowerTime  = 3.0 // seconds out of sight before it dares to go home
	standTime  = 3.0 // seconds for which, once cornered, it doesn't try again
)

var (
	cornered = bt.NewReason("cornered")
	gotAway  = bt.NewReason("it got away")
)

var flee = bt.DefineTask("flee",
	"Runs from the target, to cover if it can, and cowers there. Fails with no target, when cornered, and once it has been out of sight for 3 s.",
	fleeParams{Distance: 10}, bt.Task[*Agent, fleeParams, fleeState]{Tick: tickFlee})

func tickFlee(a *Agent, c *bt.Context, p *fleeParams, s *fleeState) bt.Status {
	if s.Age == 0 && !a.pursues(c) {
		return bt.Failure
	}
	if until, _ := corneredKey.Get(c.Board()); c.Now() < until || c.Now() < until+settling && until > 0 && !a.settled() {
		return c.Fail(cornered)
	}
	if !a.senses.tracking && a.senses.unseen > cowerTime {
		leadKey.Delete(c.Board()) // it has no wish to go and look
		return c.Fail(gotAway)
	}
	s.Age += c.Dt()
	a.senses.neglect = 0
	if s.Left -= c.Dt(); s.Left <= 0 {
		threat, _ := a.LastKnown()
		s.Refuge, s.Left = a.Pos, fleeEvery
		if a.Pos.Near(threat, p.Distance) {
			if s.Refuge = a.refuge(threat); s.Refuge == a.Pos && a.senses.sees && !p.Cower {
				corneredKey.Set(c.Board(), c.Now()+standTime)
				return c.Fail(cornered)
			}
		}
	}
	a.walk(c, s.Refuge, running)
	a.legs.gaze = a.legs.velocity.Unit()
	return bt.Running
}

// refuge returns the best place within one hop, or the agent's own if none is better.
func (a *Agent) refuge(threat geom.Vec) geom.Vec {
	grid, radius, now := a.around.Paths.Grid(), a.profile.Radius, a.Pos.Dist(threat)
	best, most := a.Pos, leastGain
	for i := range fleeRays {
		to := a.Pos.Add(geom.Dir(float64(i * 360 / fleeRays)).Scale(fleeHop))
		gain := to.Dist(threat) - now
		if gain < 0 || !grid.Fits(to, radius) || !grid.Walkable(a.Pos, to, float64(radius/2)) || !a.inLeash(to, leashSlack) {
			continue
		}
		if !a.around.Walls.Sees(to, threat) {
			gain += coverWorth
		}
		if gain > most {
			best, most = to, gain
		}
	}
	return best
}
