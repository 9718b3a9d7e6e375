package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/internal/quick"
	"github.com/rimefall/rimefall/levels/geom"
)

// Chase closes in on a target that the agent sees, or did a moment ago, and then circles it.
func Chase() Node { return chase.New() }

var chase = bt.DefineAction("chase",
	"Closes in by a real path, then circles at the enemy's preferred distance. Fails with no target, or at the end of the leash.",
	bt.None{}, func(a *Agent, c *bt.Context, _ *bt.None) bt.Status {
		if !a.HasTarget(c) {
			return bt.Failure
		}
		a.Engage(c)
		return bt.Running
	})

// HasTarget succeeds while the agent has a target that it may go after.
func HasTarget() Node { return hasTarget.New() }

var hasTarget = bt.DefineCondition("has_target",
	"Succeeds while the enemy sees the target, or did 0.3 s ago, and is within its leash. One that hunts always has a target.",
	bt.None{}, func(a *Agent, c *bt.Context, _ *bt.None) bool { return a.HasTarget(c) })

// engageFromLeashEnd fights a target that is past the leash but in range, and keeps short of the leash's end.
func (a *Agent) engageFromLeashEnd(c *bt.Context, target geom.Vec, distance float64) {
	const circlingRoom = 1.0 // tiles of leash
	gap := a.Pos.Dist(target)
	hasSlack := a.inLeash(a.Pos, leashSlack)
	if a.target.Vel.IsZero() {
		// It stands and fires. Circling would only carry it to and fro along the end of its leash.
		if hasSlack && gap > distance {
			a.Walk(c, target, Run)
		}
		return
	}
	aggro, _ := a.Aggro()
	distance = max(distance, aggro.Dist(target)-a.profile.Leash+circlingRoom)
	if hasSlack && gap > distance+orbitBand {
		a.Walk(c, target, Run)
		return
	}
	a.circle(c, target, distance)
}

// strikingDistance is how far off it can both see and reach the target.
func (a *Agent) strikingDistance() float64 {
	if a.weapon.reach() == 0 {
		return a.profile.Sight
	}
	return quick.Min(a.weapon.reach(), a.profile.Sight)
}
