package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// What an agent remembers is on its blackboard, where tree files and the debugger can reach it.
var (
	visibleKey   = bt.NewBoolKey("target_visible")
	lastKnownKey = bt.NewPointKey[geom.Vec]("last_known") // where it last saw or heard the target
	leadKey      = bt.NewBoolKey("lead")                  // last_known hasn't been searched yet
	aggroKey     = bt.NewPointKey[geom.Vec]("aggro")      // where it stood when it stopped being calm
	homewardKey  = bt.NewBoolKey("homeward")              // its leash has ended
	waryKey      = bt.NewBoolKey("wary")                  // its leash has ended before, so it ignores what is beyond reach
	gaveUpKey    = bt.NewPointKey[geom.Vec]("gave_up_on") // a place that looked within reach and wasn't
)

// usualKeyCount returns how many keys most agents hold. A hunter has none of the leash's, and one more once it has seen its target.
func usualKeyCount(p *Profile) int {
	if p.Hunt {
		return 2
	}
	return 6
}

// remembers reports whether a key is set and true.
func (a *Agent) remembers(key bt.BoolKey) bool {
	value, _ := key.Get(a.board())
	return value
}

// LastKnown returns where the agent last saw or heard the target, unless it is calm.
func (a *Agent) LastKnown() (geom.Vec, bool) { return lastKnownKey.Get(a.board()) }

// Aggro returns the position that its leash is tied to, unless it is calm or hunts.
func (a *Agent) Aggro() (geom.Vec, bool) { return aggroKey.Get(a.board()) }

// Hurt tells an agent that stands at pos where a hit came from. Even a wary one sets out,
// and one on its way home turns round.
func (a *Agent) Hurt(pos, from geom.Vec) {
	a.noteHit(pos, from)
	wasHomeward := a.remembers(homewardKey)
	homewardKey.Delete(a.board())
	if !a.senses.tracking || wasHomeward {
		a.alert(pos, from)
	}
}

// alert gives the agent a place to search. If it was calm, it ties its leash where it stands.
func (a *Agent) alert(pos, lead geom.Vec) {
	board := a.board()
	if !a.senses.alerted && !a.profile.Hunt {
		aggroKey.Set(board, pos)
		waryKey.Delete(board)
		gaveUpKey.Delete(board)
	}
	a.senses.alerted = true
	lastKnownKey.Set(board, lead)
	if !a.remembers(homewardKey) {
		leadKey.Set(board, true)
		a.senses.unattended = 0
	}
}

// calmDown forgets the target and the aggro position. An agent that is wary stays so.
func (a *Agent) calmDown() {
	board := a.board()
	aggroKey.Delete(board)
	lastKnownKey.Delete(board)
	leadKey.Delete(board)
	homewardKey.Delete(board)
	a.forgetFire()
	a.senses.alerted = false
	a.senses.tracking = false
	a.senses.suspicion = 0
	if a.senses.sees {
		a.setSees(false)
	}
}
