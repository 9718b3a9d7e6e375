package ai

import (
	"cmp"

	"github.com/rimefall/rimefall/ai/bt"
)

// MoveToTarget follows a path to the target, and succeeds once that is near and in sight.
func MoveToTarget(edits ...func(*MoveToTargetParams)) Node { return moveToTarget.New(edits...) }

// MoveToTargetParams are the parameters of the node move_to_target.
type MoveToTargetParams struct {
	Speed  float64 `min:"0" max:"100" doc:"Tiles a second. 0 is the enemy's own speed."`
	Arrive float64 `min:"0" max:"100" doc:"The distance in tiles at which it has arrived. 0 is the enemy's preferred distance."`
}

var moveToTarget = bt.DefineAction("move_to_target",
	"Follows a path to the target, and succeeds once that is near and in sight. Fails with no target.",
	MoveToTargetParams{}, func(a *Agent, c *bt.Context, p *MoveToTargetParams) bt.Status {
		target, ok := a.Target(c)
		if !ok {
			return bt.Failure
		}
		arrive := max(cmp.Or(p.Arrive, a.PreferredDistance()), a.profile.Radius+contactGap)
		if a.weapon.busy && a.weapon.byLeaf {
			// Once the next node's attack has begun, being in range is enough. Otherwise a target
			// that keeps walking would never be attacked at all. A service's attack may reach
			// further than that node's, which would then fail.
			arrive = max(arrive, a.ability().Range)
		}
		if a.senses.sees && a.targetDistance() <= arrive {
			return bt.Success
		}
		if a.UnderFire() && a.canUseOwnWeapon() {
			return bt.Success // every step more would cost it health
		}
		if a.answerFire(c) {
			return bt.Running
		}
		gait := Run
		if p.Speed > 0 && a.profile.Speed > 0 {
			gait = Gait(p.Speed / a.profile.Speed)
		}
		a.Walk(c, target, gait)
		return bt.Running
	})

// canUseOwnWeapon reports whether the target is in sight and in the range of the agent's first
// ability. One that a cog has brought may reach further, and be of no use to the next node.
func (a *Agent) canUseOwnWeapon() bool {
	return len(a.profile.Abilities) > 0 && a.canHit(&a.profile.Abilities[0])
}

// contactGap is the tiles beyond its own radius at which an agent can get no closer to the target.
const contactGap = 0.45
