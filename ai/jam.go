package ai

import (
	"github.com/rimefall/rimefall/ai/internal/compact"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	jamTime    = 1.2 // seconds without headway after which an agent is stuck
	headway    = 0.4 // tiles that count as getting somewhere
	escapeTime = 0.5 // seconds of sidestepping or squeezing
	detourRoom = 1.0 // tiles that a sidestep needs
	queueTime  = 0.4 // seconds that one with the target in sight waits behind another
	penRadius  = 2.5 // tiles within which getting stuck on the player is getting stuck there again
	penTries   = 3   // times that it gets stuck on the player before it stops pushing
)

// jamState is what an agent is doing about a jam, as in a crowd at a door.
//
//	flowing       → sidestepping  when it is stuck in a fight, for the first time at this spot
//	flowing       → squeezing     when it is stuck there again, or is not in a fight
//	either escape → flowing       escapeTime after it has made headway
//
// Enemies can squeeze past each other, but not past the player. One that keeps getting
// stuck on the player is penned: it gives up its goal, and takes no step that pushes on.
// When nothing here helps, wedged.go takes over.
type jamState uint8

const (
	sidestepping jamState = iota // it takes a detour, which breaks a deadlock that pushing never would
	squeezing                    // it takes a detour, and doesn't yield to its neighbours
	flowing                      // it goes where its behavior wants
)

// jam notices an agent that pushes and gets nowhere, and gets it out.
type jam struct {
	anchor     compact.Vec // just behind where it last made headway
	stalled    float32     // seconds that it has tried to move since then, without a pause
	strained   float32     // seconds that it has tried to move since then, pauses or not
	escapeLeft float32     // seconds
	queueLeft  float32     // seconds that it still waits behind another, in any state
	blocked    float32     // seconds that it has been held up at this anchor in all, pauses or not
	gaveWay    bool        // on the last tick
	penCount   uint8       // times that it has got stuck on the player near pen
	nextEscape jamState    // what it tries if it gets stuck at this anchor
	escape     jamState    // what it tries while escapeLeft runs
	detour     compact.Vec // the direction of the escape; zero for straight on
	wayOut     compact.Vec // the direction that it takes while it is wedged
	pen        compact.Vec // where it first got stuck on the player
}

func (j *jam) state() jamState {
	if j.escapeLeft > 0 {
		return j.escape
	}
	return flowing
}

// stuck reports whether an escape is due. It begins at the end of the tick.
func (j *jam) stuck() bool { return j.stalled > jamTime || j.blocked > 2*jamTime }

func (j *jam) penned() bool { return j.penCount >= penTries }

// pushesPlayer reports whether the player's body is right in the way of a direction.
func (a *Agent) pushesPlayer(dir geom.Vec) bool {
	return a.surroundings.Target.Pos.Sub(a.Pos).Dot(dir) > 0 && a.touchesPlayer()
}

// touchesPlayer reports whether the agent is up against the player, visible or not.
func (a *Agent) touchesPlayer() bool {
	const touching = 0.1 // tiles
	around := a.surroundings
	if around.Scene == nil {
		return false
	}
	player, _ := around.Scene.Body(around.Target.ID) // it is found missing while it is invisible
	return player.Health > 0 && a.Pos.Near(player.Pos, a.profile.Radius+player.Radius+touching)
}

// Squeezing reports whether the agent is pushing out of a jam or off a hazard, and so shouldn't yield to its neighbours.
func (a *Agent) Squeezing() bool {
	l := &a.legs
	return l.jam.state() == squeezing || l.jam.wedged() || l.leavingHazard
}

// GiveWay tells the agent that a neighbour is in its way, with no room to pass, and
// reports whether it holds back. One in a fight does, and turns round if it was
// pacing. Any other squeezes past, or two patrols would block a corridor.
func (a *Agent) GiveWay() bool {
	if a.Mood() != Hostile || a.Squeezing() {
		return false
	}
	a.legs.jam.gaveWay = true
	if a.legs.pacing {
		a.legs.velocity = a.legs.velocity.Scale(-1) // which is its heading on the next tick
	}
	if a.senses.sees {
		a.legs.jam.queueLeft = queueTime
	}
	return true
}

// updateJam runs after the tree, and may overrule the movement that the tree wants.
func (a *Agent) updateJam(dt float64) {
	l, j := &a.legs, &a.legs.jam
	if j.queueLeft > 0 {
		j.queueLeft -= float32(dt)
		l.velocity = geom.Vec{}
		l.walking = false
	}
	if j.penCount > 0 && !a.Pos.Near(j.pen.Full(), penRadius) {
		j.penCount = 0
	}
	if j.stuck() {
		a.beginEscape()
	}
	if j.penned() && !a.committed() && a.pushesPlayer(l.velocity) {
		l.velocity = geom.Vec{}
		l.walking = false
	}
	a.measureHeadway(dt)
	if j.state() == flowing || l.velocity.IsZero() {
		return
	}
	// A body that has been turning to and fro must wait before it sets off, which could use up the whole escape.
	if madeHeadway := j.nextEscape == sidestepping; madeHeadway {
		j.escapeLeft -= float32(dt)
	}
	attackGoingOff := a.weapon.busy && a.weapon.attack.released
	if !j.detour.IsZero() && !attackGoingOff {
		l.velocity = j.detour.Full().Scale(l.velocity.Len())
	}
}

func (a *Agent) beginEscape() {
	j := &a.legs.jam
	if !j.penned() && a.touchesPlayer() {
		if j.penCount == 0 {
			j.pen = compact.Of(a.Pos)
		}
		j.penCount++
	}
	j.escape = j.nextEscape
	if a.Mood() != Hostile {
		j.escape = squeezing
	}
	j.nextEscape = squeezing
	j.escapeLeft = escapeTime
	j.detour = compact.Of(a.findDetour())
	j.stalled = 0
	j.blocked = min(j.blocked, jamTime)
}

// measureHeadway runs the timers that tell when the agent is stuck.
func (a *Agent) measureHeadway(dt float64) {
	l, j := &a.legs, &a.legs.jam
	// A slow walker needs less, so that it has the time even to turn back past the anchor.
	enough := a.speed(Stroll) * jamTime / 4
	if enough > headway || a.profile.Speed == 0 { // with no speed it can still lean out from behind a corner
		enough = headway
	}
	if !a.Pos.Near(j.anchor.Full(), enough) {
		// The anchor lags, or swinging to and fro by just enough would count as headway each time.
		const follows = 0.7
		j.anchor = compact.Of(j.anchor.Full().Lerp(a.Pos, follows))
		j.strained = 0
		j.stalled = 0
		j.blocked = 0
		j.nextEscape = sidestepping
	}
	moving := !l.velocity.IsZero()
	// A fighter may pace on one spot by choice, so it counts as blocked only when it gave way or follows a path.
	if j.gaveWay || moving && (l.walking || a.Mood() != Hostile) {
		j.blocked += float32(dt)
		j.gaveWay = false
	}
	if moving || l.walking {
		j.stalled += float32(dt)
	} else {
		j.stalled = 0
	}
}

// findDetour returns a direction with room in it, or zero. It tries the eight of the
// compass, from a random one on, since only those lie along a corridor.
func (a *Agent) findDetour() geom.Vec {
	first := a.brain.Rand().IntN(8)
	for i := range 8 {
		dir := geom.Dir(float64((first + i) * 45))
		to := a.Pos.Add(dir.Scale(detourRoom))
		if a.surroundings.Paths.Grid().Fits(to, a.profile.Radius*0.9) && a.inLeash(to, 0) && !a.pushesPlayer(dir) {
			return dir
		}
	}
	return geom.Vec{}
}
