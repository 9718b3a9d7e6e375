package ai

import "github.com/rimefall/rimefall/ai/bt"

// These leaves attack the classic way, as a decision of the tree. While one
// runs no movement behavior does, so the enemy stands still to attack.

// StandAndAttack is the node attack: it stands until it has fired an ability that matches tags.
func StandAndAttack(tags ...Tag) Node {
	return attack.New(func(p *attackParams) { p.Abilities = tags })
}

// CanAttack succeeds if an ability that matches tags could wind up right now.
func CanAttack(tags ...Tag) Node {
	return canAttack.New(func(p *attackParams) { p.Abilities = tags })
}

// Charge moves the body along the rush that was just released.
func Charge() Node { return charge.New() }

var attack = bt.DefineAction("attack",
	"Stands and attacks: it waits out the cooldown, winds up, and succeeds on the release. Fails with no target in range. A wind-up goes on whatever the target does, but a shot at a target that has left its sight is held back.",
	attackParams{}, func(a *Agent, c *bt.Context, p *attackParams) bt.Status {
		var result pollResult
		a.pollWeapon(c, poll{tags: p.Abilities, commit: true}, &result)
		switch {
		case result.status.Is(fired):
			return bt.Success
		case result.status.Is(noTarget), result.status.Is(outOfRange):
			return c.Fail(result.why)
		default:
			c.Explain(result.status)
			return bt.Running
		}
	})

var canAttack = bt.DefineCondition("can_attack",
	"Succeeds if an attack could wind up right now: it is off cooldown, the target is in range and in sight, and an attack turn is free.",
	attackParams{}, func(a *Agent, c *bt.Context, p *attackParams) bool {
		if !a.HasTarget(c) || !c.Check(a.settled() || a.lashesOut(c.Dt()), unsettled) {
			return false
		}
		var result pollResult
		pick := a.chooseAbility(c, poll{tags: p.Abilities}, &result)
		if result.why.IsZero() {
			result.why = result.status
		}
		return c.Check(pick >= 0, result.why)
	})

var charge = bt.DefineAction("charge",
	"Runs in a straight line along the aim of the rush that was just released, until the rush ends. With no rush it succeeds at once.",
	bt.None{}, func(a *Agent, c *bt.Context, _ *bt.None) bt.Status {
		w := &a.weapon
		if !w.busy || !w.attack.released || a.ability().Duration == 0 {
			return bt.Success
		}
		w.lapsesIn = c.Dt() + epsilon
		a.legs.velocity = w.attack.aim.Full().Scale(a.ability().Speed * a.legRate())
		return bt.Running
	})
