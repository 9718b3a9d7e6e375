package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	leashSlack = 0.3 // tiles short of its end at which an agent stops, if it can fire from there
	reachSlack = 0.1
	samePlace  = 1.5 // tiles
)

var pastLeash = bt.NewReason("its leash has ended")

// keepsLeash reports whether the agent may go on. At the end of its leash it
// turns for home, and keeps to that: an agent that asked afresh on every tick
// would flip between chasing and returning.
func (a *Agent) keepsLeash() bool {
	if a.profile.Hunt {
		return true
	}
	if a.is(homewardKey) {
		return false
	}
	if a.inLeash(a.Pos, 0) {
		return true
	}
	board := a.board()
	homewardKey.Set(board, true)
	waryKey.Set(board, true)
	leadKey.Delete(board)
	aggro, _ := a.Aggro()
	if prey, ok := a.LastKnown(); ok && a.couldReach(aggro, prey, a.weapon.reach) {
		gaveUpKey.Set(board, prey)
	}
	return false
}

// inLeash reports whether a point is at least slack inside the leash.
func (a *Agent) inLeash(p geom.Vec, slack float64) bool {
	if a.profile.Hunt {
		return true
	}
	aggro, ok := a.Aggro()
	return !ok || aggro.Dist(p) <= a.profile.Leash-slack
}

func (a *Agent) couldReach(home, p geom.Vec, reach float64) bool {
	return home.Dist(p) <= max(a.profile.Leash-reachSlack, 0)+reach
}

// ignores reports whether a calm agent at pos lets something be, because it has
// learnt that its leash ends before that comes within reach.
func (a *Agent) ignores(pos, p geom.Vec, reach float64) bool {
	if a.senses.alerted || !a.is(waryKey) || pos.Near(p, reach) {
		return false
	}
	futile, ok := gaveUpKey.Get(a.board())
	return ok && p.Near(futile, samePlace) || !a.couldReach(pos, p, reach)
}
