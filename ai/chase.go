package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Chase closes in on a target that the agent sees, or did a moment ago, and then circles it.
func Chase() Node { return chase.New() }

var chase = bt.DefineAction("chase",
	"Closes in by a real path, then circles at the enemy's preferred distance. Fails with no target, or at the end of the leash.",
	bt.None{}, func(a *Agent, c *bt.Context, _ *bt.None) bt.Status {
		if !a.pursues(c) {
			return bt.Failure
		}
		a.engage(c)
		return bt.Running
	})

var hasTarget = bt.DefineCondition("has_target",
	"Succeeds while the enemy sees the target, or did 0.3 s ago, and is within its leash. One that hunts always has a target.",
	bt.None{}, func(a *Agent, c *bt.Context, _ *bt.None) bool { return a.pursues(c) })

// pursues reports whether the agent has a target that it may go after, and explains if not.
func (a *Agent) pursues(c *bt.Context) bool {
	if !a.senses.tracking {
		c.Explain(a.whyNoTarget())
		return false
	}
	return c.Check(a.keepsLeash(), pastLeash)
}

// engage moves the agent to its preferred distance from the target, and keeps it there.
func (a *Agent) engage(c *bt.Context) {
	if !a.senses.sees {
		prey, _ := a.LastKnown()
		a.walk(c, prey, running)
		return
	}
	prey, distance := a.around.Target.Pos, a.preferredDistance()
	if !a.inLeash(prey, 0) && a.Pos.Near(prey, a.weapon.reach) {
		a.guard(c, prey, distance)
		return
	}
	if a.Pos.Near(prey, distance+orbitBand) && a.inLeash(prey, 0) || a.walk(c, prey, running) == nav.NoPath {
		a.circle(c, prey, distance)
	}
}

// guard engages a prey that is past the leash but in range, without reaching the leash's end.
func (a *Agent) guard(c *bt.Context, prey geom.Vec, distance float64) {
	const leeway = 1.0 // tiles of leash to circle in
	gap, free := a.Pos.Dist(prey), a.inLeash(a.Pos, leashSlack)
	if a.around.Target.Vel.IsZero() {
		// It stands and fires. Circling would only carry it to and fro along the end of its leash.
		if free && gap > distance {
			a.walk(c, prey, running)
		}
		return
	}
	aggro, _ := a.Aggro()
	distance = max(distance, aggro.Dist(prey)-a.profile.Leash+leeway)
	if free && gap > distance+orbitBand {
		a.walk(c, prey, running)
		return
	}
	a.circle(c, prey, distance)
}

// preferredDistance is the kind's own, unless it can't see or shoot that far.
func (a *Agent) preferredDistance() float64 {
	const share, elbow = 0.8, 0.6
	return max(min(a.profile.Distance, share*a.strikingDistance()), a.profile.Radius+elbow)
}

// strikingDistance is how far off it can both see and reach the target.
func (a *Agent) strikingDistance() float64 {
	if a.weapon.reach == 0 {
		return a.profile.Sight
	}
	return min(a.weapon.reach, a.profile.Sight)
}
