package ai

import "github.com/rimefall/rimefall/levels/geom"

const (
	jamTime    = 1.2 // seconds without getting anywhere
	headway    = 0.4 // tiles that count as getting somewhere
	detourTime = 0.5 // seconds
	detourRoom = 1.0 // tiles
	queueTime  = 0.4 // seconds that one with the target in sight waits behind another
)

// jam notices an agent that pushes and gets nowhere, as in a crowd at a door.
// The first time it steps aside, which breaks a deadlock that pushing never
// would. If that gets it nowhere either, it squeezes through its neighbours.
type jam struct {
	anchor  geom.Vec // where it last made headway
	stalled float64
	detour  geom.Vec // zero for straight on
	left    float64  // seconds of the detour
	queued  float64  // seconds that it still waits
	balked  float64  // seconds that it has tried in vain at this anchor, however many waits came between
	gaveWay bool     // on the last tick
	again   bool     // it has been jammed at this anchor before
	squeeze bool
}

func (j *jam) stuck() bool { return j.stalled > jamTime || j.balked > 2*jamTime }

// Squeezing reports whether the agent is pushing out of a jam, and so shouldn't yield to its neighbours.
func (a *Agent) Squeezing() bool { return a.legs.jam.left > 0 && a.legs.jam.squeeze }

// GiveWay tells the agent that a neighbour is in its way, with no room to pass, and
// reports whether it holds back. One in a fight does, and turns round if it was
// pacing. Any other squeezes past, or two patrols would block a corridor.
func (a *Agent) GiveWay() bool {
	yields := a.Mood() == Hostile && !a.Squeezing()
	if yields {
		a.legs.jam.gaveWay = true
		a.legs.pacing = a.legs.pacing.Scale(-1)
	}
	if yields && a.senses.sees {
		a.legs.jam.queued = queueTime
	}
	return yields
}

func (a *Agent) unjam(dt float64) {
	l, j := &a.legs, &a.legs.jam
	if j.queued > 0 {
		j.queued, l.velocity, l.walking = j.queued-dt, geom.Vec{}, false
	}
	if j.stuck() {
		j.stalled, j.balked, j.left, j.detour = 0, min(j.balked, jamTime), detourTime, a.sidestep()
		j.squeeze, j.again = j.again || a.Mood() != Hostile, true
	}
	// A slow walker is given the time that it needs, also to turn back past the anchor.
	if !a.Pos.Near(j.anchor, min(headway, a.speed(strolling)*jamTime/4)) {
		j.anchor, j.stalled, j.balked, j.again = a.Pos, 0, 0, false
	}
	// A fighter that paces on one spot is not balked.
	if j.gaveWay || !l.velocity.IsZero() && a.Mood() != Hostile {
		j.balked, j.gaveWay = j.balked+dt, false
	}
	if j.stalled += dt; !l.walking && l.velocity.IsZero() {
		j.stalled = 0
	}
	if j.left > 0 && !l.velocity.IsZero() {
		if j.left -= dt; !j.detour.IsZero() && (!a.weapon.busy || !a.weapon.attack.Released) {
			l.velocity = j.detour.Scale(l.velocity.Len())
		}
	}
}

// sidestep returns a direction with room in it, or zero. It tries the eight of the
// compass, from a random one on, since only those lie along a corridor.
func (a *Agent) sidestep() geom.Vec {
	first := a.brain.Rand().IntN(8)
	for i := range 8 {
		dir := geom.Dir(float64((first + i) * 45))
		if to := a.Pos.Add(dir.Scale(detourRoom)); a.around.Paths.Grid().Fits(to, a.profile.Radius*0.9) && a.inLeash(to, 0) {
			return dir
		}
	}
	return geom.Vec{}
}
