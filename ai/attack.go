package ai

import "github.com/rimefall/rimefall/ai/bt"

// These leaves attack the classic way, as a decision of the tree. While one
// runs no movement behavior does, so the enemy stands still to attack.

var attack = bt.DefineAction("attack",
	"Stands and attacks: it waits out the cooldown, winds up, and succeeds on the release. Fails with no target in range. A wind-up goes on whatever the target does, but a shot at a target that has left its sight is held back.",
	attackParams{}, func(a *Agent, c *bt.Context, p *attackParams) bt.Status {
		switch v := a.pull(c, trigger{tags: p.Abilities, commit: true}); {
		case v.status.Is(fired):
			return bt.Success
		case v.status.Is(noTarget), v.status.Is(outOfRange):
			return c.Fail(v.why)
		default:
			c.Explain(v.status)
			return bt.Running
		}
	})

var unsettled = bt.NewReason("it has only just changed its behavior")

var canAttack = bt.DefineCondition("can_attack",
	"Succeeds if an attack could wind up right now: it is off cooldown, the target is in range and in sight, and an attack turn is free.",
	attackParams{}, func(a *Agent, c *bt.Context, p *attackParams) bool {
		if !a.pursues(c) || !c.Check(a.settled(), unsettled) {
			return false
		}
		pick, v := a.choose(c, trigger{tags: p.Abilities})
		if v.why.IsZero() {
			v.why = v.status
		}
		return c.Check(pick >= 0, v.why)
	})

var charge = bt.DefineAction("charge",
	"Runs in a straight line along the aim of the rush that was just released, until the rush ends. With no rush it succeeds at once.",
	bt.None{}, func(a *Agent, c *bt.Context, _ *bt.None) bt.Status {
		w := &a.weapon
		if !w.busy || !w.attack.Released || a.ability().Duration == 0 {
			return bt.Success
		}
		w.lease = c.Dt() + epsilon
		a.legs.velocity = w.attack.Aim.Scale(a.ability().Speed * a.legRate())
		return bt.Running
	})
