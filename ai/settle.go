package ai

// After a change of behavior an agent takes in nothing new for a moment. Without
// that, a row of pillars or a string of noises would make it dither.
const (
	settleTime     = 0.3  // seconds
	longSettleTime = 0.55 // after the third change in quick succession
	maxUnsettled   = 0.9  // after which a change no longer makes it wait
	restlessAbove  = 1.7  // the unrest that such a change brings
	unrestFades    = 2.0  // in a second
)

// settling is how lately, and how often, an agent has changed its behavior.
type settling struct {
	left   float32 // seconds until it takes in news again
	soFar  float32 // seconds for which it has taken in no news
	unrest float32 // rises by 1 with each change, and fades
}

func (a *Agent) setBehavior(behavior string, dt float64) {
	s := &a.settling
	if s.left == 0 && s.unrest == 0 && behavior == a.behavior {
		return
	}
	if a.settled() {
		s.soFar = 0
	}
	if behavior != a.behavior && a.behavior != "" {
		s.noteChange()
	}
	a.behavior = behavior
	s.left = max(s.left-float32(dt), 0)
	s.soFar += float32(dt)
	s.unrest = max(s.unrest-float32(unrestFades*dt), 0)
}

func (s *settling) noteChange() {
	s.unrest = min(s.unrest+1, restlessAbove+1)
	// Changes restart the timer only for so long. If they always did, a tree
	// that changes its behavior all the time would never notice anything.
	if s.soFar >= maxUnsettled {
		return
	}
	s.left = settleTime
	if s.unrest > restlessAbove {
		s.left = longSettleTime
	}
}

func (a *Agent) settled() bool { return a.settling.left <= 0.001 }

// restless reports whether the agent is settling after its third change in quick succession. It then
// also puts off what it otherwise does at once: turning at its leash's end, a new plan or an errand.
func (a *Agent) restless() bool {
	return !a.settled() && a.settling.unrest > restlessAbove-unrestFades*settleTime
}
