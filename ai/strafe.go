package ai

import "github.com/rimefall/rimefall/ai/bt"

type strafeParams struct {
	Direction string  `enum:"left,right" doc:"As the enemy sees it. A wall turns it round."`
	Seconds   float64 `min:"0" max:"60" doc:"How long."`
}

type strafeState struct{ Age float64 }

var strafe = bt.DefineTask("strafe",
	"Sidesteps round the target for a while, backing off or closing in to keep its preferred distance. Fails with no target.",
	strafeParams{Direction: "left", Seconds: 1}, bt.Task[*Agent, strafeParams, strafeState]{Tick: tickStrafe})

func tickStrafe(a *Agent, c *bt.Context, p *strafeParams, s *strafeState) bt.Status {
	if !a.pursues(c) {
		return bt.Failure
	}
	if s.Age == 0 {
		if a.legs.side = 1; p.Direction == "left" {
			a.legs.side = -1
		}
	}
	a.engage(c)
	if s.Age += c.Dt(); s.Age < p.Seconds {
		return bt.Running
	}
	return bt.Success
}
