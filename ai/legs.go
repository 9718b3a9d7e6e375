package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Paces, as shares of an agent's speed.
const (
	strolling = 0.6
	returning = 0.8
	searching = 0.9
	running   = 1
)

const turnRate = 7.3 // radians a second

// legs hold the movement intent, which lasts one tick, and how the walk is going.
type legs struct {
	velocity geom.Vec
	gaze     geom.Vec // where to face; zero for the way it is going

	facing geom.Vec
	walker nav.Walker
	jam    jam

	pacing  geom.Vec // the way it goes while it has no room to circle
	post    int32    // the patrol point that it is heading for, or -1 before it has set out
	back    bool     // it is walking its patrol backward
	side    int8     // 1 or -1: the way it circles
	walking bool     // the walker leads it on this tick
}

func newLegs(p *Profile, r *bt.Rand) legs {
	return legs{facing: p.Facing, side: int8(2*r.IntN(2) - 1), post: -1}
}

func (l *legs) stop() { l.velocity, l.gaze, l.walking = geom.Vec{}, geom.Vec{}, false }

// legRate is how chill slows the legs: half as much as the weapon.
func (a *Agent) legRate() float64 { return float64((1 + a.Chill) / 2) }

// speed is the agent's speed at a pace.
func (a *Agent) speed(pace float64) float64 { return float64(a.profile.Speed * pace * a.legRate()) }

// move sets the intent to go in a direction.
func (a *Agent) move(dir geom.Vec, pace float64) { a.legs.velocity = dir.Scale(a.speed(pace)) }

// walk sets the intent to follow a path to goal. A walk that has long made no
// headway, because others stand on the spot, has arrived as well as it can.
func (a *Agent) walk(c *bt.Context, goal geom.Vec, pace float64) nav.Progress {
	l := &a.legs
	next, progress := l.walker.Step(a.around.Paths, a.Pos, goal, a.profile.Radius, c.Dt())
	if progress != nav.Walking {
		return progress
	}
	if l.jam.stuck() {
		return nav.Arrived
	}
	l.walking = true
	if a.move(a.Pos.To(next), pace); next == goal {
		l.velocity = l.velocity.Limit(a.Pos.Dist(goal) / c.Dt())
	}
	return nav.Walking
}

// press is walk for an errand that a jam on the way doesn't end. It reports
// whether the agent is still on its way.
func (a *Agent) press(c *bt.Context, goal geom.Vec, pace float64) bool {
	const closeEnough = 2 // tiles, beyond its radius
	progress := a.walk(c, goal, pace)
	return progress == nav.Walking ||
		progress == nav.Arrived && a.legs.jam.stuck() && a.profile.Speed > 0 && !a.Pos.Near(goal, a.profile.Radius+closeEnough)
}

// turn ends a tick: the agent turns to where it looks, aims or goes.
func (a *Agent) turn(dt float64) {
	l := &a.legs
	gaze := l.gaze
	switch {
	case a.weapon.busy:
		gaze = a.weapon.attack.Aim
	case !gaze.IsZero():
	case a.senses.sees:
		gaze = a.Pos.To(a.around.Target.Pos)
	default:
		gaze = l.velocity.Unit()
	}
	if !gaze.IsZero() {
		// A small angle in radians is close to its tangent, which spares the trigonometry.
		l.facing = l.facing.TurnToward(gaze, geom.V(1, float64(turnRate*dt)).Unit())
	}
}
