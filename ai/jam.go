package ai

import "github.com/rimefall/rimefall/levels/geom"

const (
	jamTime     = 1.2 // seconds without getting anywhere
	headway     = 0.4 // tiles that count as getting somewhere
	detourTime  = 0.5 // seconds
	detourRoom  = 1.0 // tiles
	detourTries = 6
)

// jam notices an agent that pushes and gets nowhere, as in a crowd at a door.
type jam struct {
	anchor  geom.Vec // where it last made headway
	stalled float64
	detour  geom.Vec
	left    float64 // seconds of the detour
}

func (j *jam) stuck() bool { return j.stalled > jamTime }

// Squeezing reports whether the agent is pushing out of a jam, and so shouldn't
// yield to its neighbours. One in a fight never does: those round it will move anyway.
func (a *Agent) Squeezing() bool { return a.legs.jam.left > 0 && !a.senses.tracking }

// GiveWay tells the agent that a neighbour is in its way, with no room to pass, and
// reports whether it holds back. One in a fight does, and turns round if it was
// pacing. Any other squeezes past, or two patrols would block a corridor.
func (a *Agent) GiveWay() bool {
	if a.senses.tracking {
		a.legs.pacing = a.legs.pacing.Scale(-1)
	}
	return a.senses.tracking
}

// unjam steps aside for a moment, which breaks a deadlock that pushing never would.
func (a *Agent) unjam(dt float64) {
	l, j := &a.legs, &a.legs.jam
	if j.stuck() {
		j.stalled = 0
		for range detourTries {
			dir := geom.Dir(a.brain.Rand().Range(0, 360))
			if to := a.Pos.Add(dir.Scale(detourRoom)); a.around.Paths.Grid().Fits(to, a.profile.Radius) && a.inLeash(to, 0) {
				j.detour, j.left = dir, detourTime
				break
			}
		}
	}
	// A slow walker is given the time that it needs, also to turn back past the anchor.
	if j.stalled += dt; !l.walking && l.velocity.IsZero() || !a.Pos.Near(j.anchor, min(headway, a.speed(strolling)*jamTime/4)) {
		j.anchor, j.stalled = a.Pos, 0
	}
	if j.left > 0 && !l.velocity.IsZero() {
		if j.left -= dt; !a.weapon.busy || !a.weapon.attack.Released {
			l.velocity = j.detour.Scale(l.velocity.Len())
		}
	}
}
