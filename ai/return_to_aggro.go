package ai

import "github.com/rimefall/rimefall/ai/bt"

// ReturnToAggro walks back to where the agent was last calm, and calms it.
func ReturnToAggro() Node { return returnToAggro.New() }

type returnState struct{ Age float64 }

// The seconds that returning takes at least.
const (
	minReturnTime = 0.3 // so that it shows even from one step away
	listenTime    = 1.2 // in a tree that leaves a lead unsearched, where each noise would otherwise rouse it anew
)

var returnToAggro = bt.DefineTask("return_to_aggro",
	"Walks back to where the enemy stood when it was last calm, forgets that place, and is calm again. With no way back it calms down where it is.",
	bt.None{}, bt.Task[*Agent, bt.None, returnState]{Tick: tickReturn})

func tickReturn(a *Agent, c *bt.Context, _ *bt.None, s *returnState) bt.Status {
	home, ok := a.Aggro()
	if !ok {
		return c.Fail(noAggro)
	}
	if s.Age == 0 {
		a.body.Show(GaveUp)
	}
	s.Age += c.Dt()
	a.StayAlert()
	onItsWay := a.walkThroughJams(c, home, returnGait)
	// In a tree with nothing better to do about a target, it would calm down only to notice it again.
	watching := a.senses.tracking && !a.remembers(homewardKey)
	listening := a.remembers(leadKey) && s.Age < listenTime
	if onItsWay || watching || listening || s.Age < minReturnTime {
		return bt.Running
	}
	a.calmDown()
	return bt.Success
}
