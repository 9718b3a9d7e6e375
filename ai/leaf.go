package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/internal/compact"
	"github.com/rimefall/rimefall/ai/internal/quick"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// This file is what leaves and services are written with, built in or not. Call
// these methods only while the agent ticks. They ask about the agent's own situation
// and state its own intent: none of them hands out the world or another entity.

// Gait is a share of an agent's own speed. Chill slows every gait.
type Gait float64

// The usual gaits.
const (
	Stroll Gait = 0.6
	Run    Gait = 1
)

// HasTarget reports whether the agent has a target that it may go after: it sees
// one, did a moment ago or hunts, and is within its leash. If not, it gives c the reason.
func (a *Agent) HasTarget(c *bt.Context) bool {
	if !a.senses.tracking {
		c.Explain(a.whyNoTarget())
		return false
	}
	if !a.keepsLeash() {
		c.Explain(pastLeash)
		return false
	}
	return true
}

// Target is HasTarget, and also returns where the agent believes the target to be.
func (a *Agent) Target(c *bt.Context) (geom.Vec, bool) {
	if !a.HasTarget(c) {
		return geom.Vec{}, false
	}
	at, _ := a.LastKnown()
	return at, true
}

// Move sets the intent for this tick: to go straight in a direction of length 1.
func (a *Agent) Move(dir geom.Vec, gait Gait) { a.legs.velocity = dir.Scale(a.speed(gait)) }

// Walk sets the intent for this tick: to follow a path to goal. It also reports
// nav.Arrived when it has long made no headway, as when others stand on the goal.
func (a *Agent) Walk(c *bt.Context, goal geom.Vec, gait Gait) nav.Progress {
	l := &a.legs
	next, progress := l.walker.Step(a.surroundings.Paths, a.Pos, goal, a.profile.Radius, c.Dt())
	if progress != nav.Walking {
		return progress
	}
	givesUp := l.jam.stuck() || a.hazardWait > hazardPatience || l.jam.penned() && a.pushesPlayer(next.Sub(a.Pos))
	if givesUp {
		return nav.Arrived
	}
	l.walking = true
	a.Move(a.Pos.To(next), gait)
	if next == goal {
		l.velocity = l.velocity.Limit(a.Pos.Dist(goal) / c.Dt()) // so that it doesn't overshoot
	}
	return nav.Walking
}

// Engage sets the intent for this tick as chase does: to close in to the preferred
// distance from the target, and circle there. Shot by someone whom it can't walk straight
// at, it goes to a firing position or to cover. Call it only when HasTarget is true.
func (a *Agent) Engage(c *bt.Context) {
	if a.answerFire(c) {
		return
	}
	if !a.senses.sees {
		lastKnown, _ := a.LastKnown()
		a.Walk(c, lastKnown, Run)
		return
	}
	target := a.target.Pos
	distance := a.PreferredDistance()
	inLeash := a.inLeash(target, 0)
	switch {
	case !inLeash && a.Pos.Near(target, a.weapon.reach()):
		a.engageFromLeashEnd(c, target, distance)
	case inLeash && a.Pos.Near(target, distance+orbitBand):
		a.circle(c, target, distance)
	default:
		progress := a.Walk(c, target, Run)
		if progress == nav.NoPath {
			a.circle(c, target, distance)
		}
	}
}

// Look turns the agent toward a direction of length 1 on this tick, unless it is
// aiming an attack. Without it, the agent faces a target that it sees, or else the way it goes.
func (a *Agent) Look(dir geom.Vec) { a.legs.gaze = compact.Of(dir) }

// StayAlert keeps an agent that has lost its target from calming down, which it
// otherwise does after two seconds. Call it on every tick of such an errand.
func (a *Agent) StayAlert() { a.senses.unattended = 0 }

// Heal gives the agent a share of its full health back. Health shows it from the next tick on.
func (a *Agent) Heal(share float64) { a.body.Heal(share) }

// CanMoveTo reports whether the agent can go to a point in a straight line, sliding
// past corners, and stand there, within its leash and off hazards. Other enemies don't count as obstacles.
func (a *Agent) CanMoveTo(point geom.Vec) bool {
	grid := a.surroundings.Paths.Grid()
	radius := a.profile.Radius
	return grid.Fits(point, radius) && grid.Walkable(a.Pos, point, float64(radius/2)) &&
		a.inLeash(point, leashSlack) && !a.leadsIntoHazard(point)
}

// LineOfSight reports whether no wall or shut door lies between two points.
func (a *Agent) LineOfSight(from, to geom.Vec) bool { return a.surroundings.Walls.Sees(from, to) }

// PreferredDistance returns how far from the target the agent likes to fight: its
// profile's Distance, or less if it can't see or shoot that far.
func (a *Agent) PreferredDistance() float64 {
	const (
		shareOfReach = 0.8
		minGap       = 0.6 // tiles beyond its own radius
	)
	return quick.Max(quick.Min(a.profile.Distance, shareOfReach*a.strikingDistance()), a.profile.Radius+minGap)
}
