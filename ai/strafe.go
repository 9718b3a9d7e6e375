package ai

import "github.com/rimefall/rimefall/ai/bt"

// Strafe sidesteps round the target for a while.
func Strafe(edits ...func(*StrafeParams)) Node { return strafe.New(edits...) }

// StrafeParams are the parameters of the node strafe.
type StrafeParams struct {
	Direction string  `enum:"left,right" doc:"As the enemy sees it. A wall turns it round."`
	Seconds   float64 `min:"0" max:"60" doc:"How long."`
}

type strafeState struct{ Age float64 }

var strafe = bt.DefineTask("strafe",
	"Sidesteps round the target for a while, backing off or closing in to keep its preferred distance. Fails with no target.",
	StrafeParams{Direction: "left", Seconds: 1}, bt.Task[*Agent, StrafeParams, strafeState]{Tick: tickStrafe})

func tickStrafe(a *Agent, c *bt.Context, p *StrafeParams, s *strafeState) bt.Status {
	if !a.HasTarget(c) {
		return bt.Failure
	}
	if s.Age == 0 {
		a.legs.side = 1
		if p.Direction == "left" {
			a.legs.side = -1
		}
	}
	a.Engage(c)
	s.Age += c.Dt()
	if s.Age < p.Seconds {
		return bt.Running
	}
	return bt.Success
}
