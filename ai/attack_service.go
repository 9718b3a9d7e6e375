package ai

import "github.com/rimefall/rimefall/ai/bt"

// AttackService attacks with the abilities that match tags, whichever behavior
// is running under its composite. It never changes the movement.
func AttackService(tags ...Tag) Service {
	return attackService.New(func(p *attackParams) { p.Abilities = tags })
}

type attackParams struct {
	Abilities []Tag `doc:"Tags of the abilities that it may use: ability.fire matches ability.fire.bolt. With none, it may use all."`
}

var attackService = bt.DefineService("attack",
	"Fires an ability that is off cooldown and has the target in range and in sight, while the enemy keeps moving.",
	0.1, attackParams{}, func(a *Agent, c bt.ServiceContext, p *attackParams) {
		var result pollResult
		a.pollWeapon(c.Context, poll{tags: p.Abilities, interval: c.Interval()}, &result)
		c.Report(result.status)
		c.Explain(result.why)
		c.Progress(result.readiness)
	})
