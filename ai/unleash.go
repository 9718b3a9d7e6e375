package ai

import (
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
)

// The services here are for cogs. They use the weapon at times when the service attack doesn't.

// UnleashService uses an ability whenever it is off cooldown.
func UnleashService(edits ...func(*UnleashParams)) Service { return unleashService.New(edits...) }

// UnleashParams are the parameters of the service unleash.
type UnleashParams struct {
	Abilities []Tag `doc:"Tags of the abilities that it may use. With none, it may use all."`
	Alert     bool  `doc:"It does nothing while the enemy is calm."`
}

var unleashService = bt.DefineService("unleash",
	"Uses an ability whenever it is off cooldown, with or without a target, while the enemy keeps moving.",
	0.1, UnleashParams{}, func(a *Agent, c bt.ServiceContext, p *UnleashParams) {
		i := a.firstAbility(p.Abilities)
		if i < 0 {
			c.Report(noAbility)
			return
		}
		c.Progress(a.readiness(i))
		switch {
		case a.windingUp(i):
		case p.Alert && !a.senses.alerted:
			c.Report(notAlerted)
			return
		case a.weapon.busy || !a.canWindUp(i):
			c.Report(cooldown.With(a.cooldownLeft(i)))
			return
		default:
			a.weapon.cancel()
			a.beginWindup(i)
			a.weapon.aimless = true
		}
		if a.holdWindup(c.Interval() + c.Dt()) {
			c.Report(windingUp)
		} else {
			c.Report(fired)
		}
	})

// FireWhileRushing fires the shots that match tags for as long as a rush lasts.
func FireWhileRushing(tags ...Tag) Service {
	return fireWhileRushing.New(func(p *attackParams) { p.Abilities = tags })
}

var fireWhileRushing = bt.DefineService("fire_while_rushing",
	"Fires a shot somewhere ahead at each of its ticks for as long as a rush lasts, which keeps the weapon from any other attack.",
	0.15, attackParams{}, func(a *Agent, c bt.ServiceContext, p *attackParams) {
		const spread = 35 // degrees to each side
		w := &a.weapon
		i := a.firstAbility(p.Abilities)
		switch {
		case i < 0 || !a.profile.Abilities[i].shoots():
			c.Report(noAbility)
		case !w.busy || !w.attack.released || a.ability().Duration == 0:
			c.Report(notRushing)
		default:
			aim := w.attack.aim.Full().Rotate(c.Rand().Range(-spread, spread))
			a.body.Strike(Attack{Ability: i, Aim: aim, Progress: 1, Locked: true, Released: true})
			c.Report(fired)
		}
	})

// firstAbility returns the index of the first ability that matches tags, or -1.
func (a *Agent) firstAbility(tags []Tag) int {
	return slices.IndexFunc(a.profile.Abilities, func(ability Ability) bool { return anyMatches(tags, ability.Tag) })
}

// windingUp reports whether ability i is winding up.
func (a *Agent) windingUp(i int) bool {
	w := &a.weapon
	return w.busy && !w.attack.released && int(w.attack.ability) == i
}

// canWindUp reports whether ability i would be off cooldown after a wind-up that began now, and no attack is going off.
func (a *Agent) canWindUp(i int) bool {
	goingOff := a.weapon.busy && a.weapon.attack.released
	return !goingOff && a.cooldownLeft(i) <= a.windup(i)+epsilon
}

// holdWindup keeps the wind-up going until the next call, which comes within gap seconds,
// or releases it if it is due. It reports whether it is still winding up.
func (a *Agent) holdWindup(gap float64) bool {
	w := &a.weapon
	w.lapsesIn = float64(2*gap) + epsilon
	if w.now < w.releases-epsilon {
		return true
	}
	a.release(gap)
	return false
}
