package ai

import (
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	leashSlack = 0.3 // tiles short of its end at which an agent stops, if it can fire from there
	reachSlack = 0.1 // tiles of leash that it doesn't count on when it judges what it could reach
	samePlace  = 1.5 // tiles within which a target is still at the place that it gave up on
)

// keepsLeash reports whether the agent may go on. At the end of its leash it
// turns for home, and keeps to that: an agent that asked afresh on every tick
// would flip between chasing and returning.
func (a *Agent) keepsLeash() bool { return a.profile.Hunt || a.checkLeash() }

// checkLeash is keepsLeash for an agent that has one.
func (a *Agent) checkLeash() bool {
	if a.remembers(homewardKey) {
		return false
	}
	if a.inLeash(a.Pos, 0) || a.restless() {
		return true
	}
	board := a.board()
	homewardKey.Set(board, true)
	waryKey.Set(board, true)
	leadKey.Delete(board)
	aggro, _ := a.Aggro()
	target, ok := a.LastKnown()
	if ok && a.couldReach(aggro, target, a.weapon.reach()) {
		gaveUpKey.Set(board, target)
	}
	return false
}

// inLeash reports whether a point is at least slack inside the leash. The leash
// doesn't hold an agent that is under fire, or it could be shot from just beyond its end.
func (a *Agent) inLeash(p geom.Vec, slack float64) bool {
	if a.profile.Hunt || a.UnderFire() {
		return true
	}
	aggro, ok := a.Aggro()
	return !ok || aggro.Dist(p) <= a.profile.Leash-slack
}

// couldReach reports whether p would come within reach of an agent whose leash is tied at home, walls aside.
func (a *Agent) couldReach(home, p geom.Vec, reach float64) bool {
	return home.Dist(p) <= max(a.profile.Leash-reachSlack, 0)+reach
}

// ignores reports whether a calm agent at pos lets something be, because it has
// learnt that its leash ends before that comes within reach.
func (a *Agent) ignores(pos, p geom.Vec, reach float64) bool {
	if a.senses.alerted || !a.remembers(waryKey) || pos.Near(p, reach) {
		return false
	}
	gaveUpOn, ok := gaveUpKey.Get(a.board())
	if ok && p.Near(gaveUpOn, samePlace) {
		return true
	}
	return !a.couldReach(pos, p, reach)
}
