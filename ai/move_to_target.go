package ai

import (
	"cmp"

	"github.com/rimefall/rimefall/ai/bt"
)

type moveParams struct {
	Speed  float64 `min:"0" max:"100" doc:"Tiles a second. 0 is the enemy's own speed."`
	Arrive float64 `min:"0" max:"100" doc:"The distance in tiles at which it has arrived. 0 is the enemy's preferred distance."`
}

var moveToTarget = bt.DefineAction("move_to_target",
	"Follows a path to the target, and succeeds once that is near and in sight. Fails with no target.",
	moveParams{}, func(a *Agent, c *bt.Context, p *moveParams) bt.Status {
		if !a.pursues(c) {
			return bt.Failure
		}
		arrive := max(cmp.Or(p.Arrive, a.preferredDistance()), a.profile.Radius+touching)
		if a.weapon.busy {
			// Or a target that keeps walking would never be attacked at all.
			arrive = max(arrive, a.ability().Range)
		}
		if a.senses.sees && a.distance() <= arrive {
			return bt.Success
		}
		pace := float64(running)
		if p.Speed > 0 && a.profile.Speed > 0 {
			pace = p.Speed / a.profile.Speed
		}
		prey, _ := a.LastKnown()
		a.walk(c, prey, pace)
		return bt.Running
	})

// touching is the tiles beyond its own radius at which an agent can get no closer to the target.
const touching = 0.45
