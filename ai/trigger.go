package ai

import (
	"math"

	"github.com/rimefall/rimefall/ai/bt"
)

// The statuses of an attack, in their order of precedence.
var (
	fired       = bt.NewReason("Fired")
	noTarget    = bt.NewReason("No target")
	outOfRange  = bt.NewReason("Out of range")
	windingUp   = bt.NewReason("Winding up")
	waitingTurn = bt.NewReason("Waiting turn")
	chilled     = bt.NewReason("Chilled")
	cooldown    = bt.NewReason("Cooldown %.1fs")
)

// The details that go with them.
var (
	noAbility = bt.NewReason("no ability matches its tags")
	tooFar    = bt.NewReason("%.1f tiles, range %g")
	noRunUp   = bt.NewReason("no clear run")
	othersGo  = bt.NewReason("others hold the attack turns")
	slowed    = bt.NewReason("weapon at ×%.2g, %.1fs left")
)

// trigger is one poll of the weapon, by a service or a leaf.
type trigger struct {
	tags     []Tag
	interval float64 // seconds until the next poll
	commit   bool    // a wind-up goes on whatever the target does
}

// verdict is what came of a poll.
type verdict struct {
	status, why bt.Reason
	readiness   float64
}

// pull moves an attack with a matching ability along: it begins a wind-up, or
// releases one, or says why it can't.
func (a *Agent) pull(c *bt.Context, t trigger) verdict {
	w := &a.weapon
	gap := t.interval + c.Dt() // the longest that the next poll can take
	if w.now-w.polledAt > 2*gap*a.around.Pace {
		w.steady = false
	}
	w.polledAt = w.now

	if !w.busy || w.attack.Released || !anyMatches(t.tags, a.ability().Tag) {
		pick, v := a.choose(c, t)
		if pick < 0 {
			w.steady = w.steady && (v.status.Is(cooldown) || v.status.Is(chilled))
			return v
		}
		a.begin(pick)
	} else if !t.commit {
		if v, ok := a.canHit(a.ability()); !ok {
			w.drop()
			return v
		}
	}

	w.lease = t.interval + gap + epsilon
	if w.now < w.releases-epsilon {
		return verdict{status: windingUp, readiness: a.readiness(w.attack.Ability)}
	}
	if !a.senses.sees && a.ability().shoots() {
		w.drop()
		return verdict{status: noTarget, why: a.whyNoTarget()}
	}
	a.release(gap)
	return verdict{status: fired}
}

// choose draws one of the matching abilities that can begin now, by weight. If
// there is none it returns -1 and why.
func (a *Agent) choose(c *bt.Context, t trigger) (pick int, v verdict) {
	pick, v = -1, verdict{status: noTarget, why: noAbility}
	left, total, waiting := math.Inf(1), 0.0, false
	for i := range a.profile.Abilities {
		ability := &a.profile.Abilities[i]
		if !anyMatches(t.tags, ability.Tag) {
			continue
		}
		v.readiness = max(v.readiness, a.readiness(i))
		if miss, ok := a.canHit(ability); !ok {
			v.status, v.why = miss.status, miss.why
			continue
		}
		left = min(left, a.cooldownLeft(i))
		switch {
		case !a.ready(i, t.interval):
		case !a.around.Turns.ask(ability.Turn, &a.weapon, t.interval):
			waiting = true
		default:
			if total += ability.Weight; pick < 0 || c.Rand().Range(0, total) < ability.Weight {
				pick = i
			}
		}
	}
	switch {
	case math.IsInf(left, 1):
	case waiting:
		v.status, v.why = waitingTurn, othersGo
	case a.Chill < 1:
		v.status, v.why = chilled, slowed.With(a.Chill, left)
	default:
		v.status, v.why = cooldown.With(left), bt.Reason{}
	}
	return pick, v
}

// ready reports whether ability i must wind up now to go off on time. It errs
// early, by less than one poll, so that no wind-up is cut short.
func (a *Agent) ready(i int, interval float64) bool {
	w := &a.weapon
	return !w.busy && w.now >= w.rest && w.now+float64(interval*a.weaponRate())+a.windup(i) > w.due[i]+epsilon
}

// canHit reports whether the target is in sight and in an ability's range.
func (a *Agent) canHit(ability *Ability) (verdict, bool) {
	target := a.around.Target.Pos
	switch {
	case !a.senses.sees:
		return verdict{status: noTarget, why: a.whyNoTarget()}, false
	case !a.Pos.Near(target, ability.Range):
		return verdict{status: outOfRange, why: tooFar.With(a.distance(), ability.Range)}, false
	case ability.Duration > 0 && !a.around.Paths.Grid().Walkable(a.Pos, target, float64(a.profile.Radius/2)):
		return verdict{status: outOfRange, why: noRunUp}, false
	}
	return verdict{}, true
}
