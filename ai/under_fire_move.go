package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
)

// This file moves an agent that is under fire by its plan.

const (
	lieLowTime   = 1.5 // seconds that it stays in cover after the shooter has moved off
	shooterStays = 2.5 // tiles that a shooter may move and still be where it was
	atPlace      = 0.4 // tiles from a place that count as there
)

// answerFire moves an agent that is under fire by its plan, and reports whether it did.
func (a *Agent) answerFire(c *bt.Context) bool { return a.UnderFire() && a.followPlan(c) }

func (a *Agent) followPlan(c *bt.Context) bool {
	a.updatePlan(c, &usualCover)
	switch a.fire.plan {
	case fighting:
		return a.fightBack(c)
	case hiding:
		a.hide(c)
		return true
	case atBay:
		return a.canAttackNow() || a.leanOut(c)
	default:
		return a.closeIn(c)
	}
}

// closeIn goes straight at a shooter who is in sight and out of range, since circling or
// flanking would only give them more time. It reports whether it does.
func (a *Agent) closeIn(c *bt.Context) bool {
	if !a.senses.sees || a.weapon.reach() == 0 || a.Pos.Near(a.target.Pos, a.weapon.reach()) {
		return false
	}
	return a.Walk(c, a.target.Pos, Run) == nav.Walking
}

// fightBack goes to the firing position, and keeps the target in sight from there.
// It drops the plan and reports false if it finds nobody there.
func (a *Agent) fightBack(c *bt.Context) bool {
	if a.canAttackNow() {
		a.circle(c, a.target.Pos, a.PreferredDistance())
		nextStep := a.Pos.Add(a.legs.velocity.Unit().Scale(stepRoom / 2))
		if !a.LineOfSight(nextStep, a.target.Pos) {
			a.legs.stop() // it has only a slit to fire through
		}
		return true
	}
	post, _ := placeKey.Get(a.board())
	if a.Walk(c, post, Run) == nav.Walking {
		return true
	}
	if !a.senses.sees {
		a.fire.plan = noPlan
	}
	return false
}

// leanOut shuffles an agent at bay to the place that it has chosen, whatever its speed. It reports whether it does.
func (a *Agent) leanOut(c *bt.Context) bool {
	const (
		speed   = 2.5 // tiles a second
		longest = 1.5 // seconds after planning, since a neighbour may be in the way
	)
	to, _ := placeKey.Get(a.board())
	if a.profile.Speed > 0 || a.senses.sees || a.fire.replanIn < replanEvery-longest || a.Pos.Near(to, speed*c.Dt()) {
		return false
	}
	a.legs.velocity = a.Pos.To(to).Scale(speed * a.legRate())
	return true
}

// hide goes to cover and waits there. The agent can hear that the shooter hasn't moved
// off, so it never comes out to be shot again from the same spot.
func (a *Agent) hide(c *bt.Context) {
	a.StayAlert()
	from, _ := shotFromKey.Get(a.board())
	if a.target.Present && a.target.Pos.Near(from, shooterStays) {
		a.fire.left = max(a.fire.left, lieLowTime)
	}
	cover, _ := placeKey.Get(a.board())
	if !a.Pos.Near(cover, atPlace/4) && a.Walk(c, cover, Run) == nav.Walking {
		a.Look(a.legs.velocity.Unit())
		return
	}
	a.Look(a.Pos.To(from))
}
