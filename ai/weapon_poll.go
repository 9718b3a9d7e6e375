package ai

import (
	"math"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/internal/quick"
	"github.com/rimefall/rimefall/levels/geom"
)

// poll is one request to the weapon to attack, by a service or a leaf.
type poll struct {
	tags     []Tag
	interval float64 // seconds until the next poll
	commit   bool    // a wind-up goes on whatever the target does
}

// pollResult is what came of a poll.
type pollResult struct {
	status, why bt.Reason
	readiness   float64 // from 0 to 1
}

// pollWeapon moves an attack with a matching ability along: it begins a wind-up, or
// releases one, or says why it can't. It fills in a result, which is too large to return quickly.
func (a *Agent) pollWeapon(c *bt.Context, p poll, result *pollResult) {
	w := &a.weapon
	gap := p.interval + c.Dt() // the longest that the next poll can take
	if w.now-float64(w.polledAt) > 2*gap*a.surroundings.Pace {
		w.onSchedule = false
	}
	w.polledAt = float32(w.now)

	underWay := w.busy && !w.aimless && !w.attack.released && anyMatches(p.tags, a.ability().Tag)
	if !underWay {
		pick := a.chooseAbility(c, p, result)
		if pick < 0 {
			w.onSchedule = w.onSchedule && (result.status.Is(cooldown) || result.status.Is(chilled))
			return
		}
		a.beginWindup(pick)
		w.byLeaf = p.commit
	} else if !p.commit && !a.canHit(a.ability()) && !a.keepsWindingUp() {
		a.explainMiss(a.ability(), result)
		w.cancel()
		return
	}

	w.lapsesIn = p.interval + gap + epsilon
	switch {
	case w.now < w.releases-epsilon || !a.senses.sees && a.keepsWindingUp():
		*result = pollResult{status: windingUp, readiness: a.readiness(int(w.attack.ability))}
	case !a.senses.sees && a.ability().shoots():
		w.cancel()
		*result = pollResult{status: noTarget, why: a.whyNoTarget()}
	default:
		a.release(gap)
		*result = pollResult{status: fired}
	}
}

// chooseAbility draws one of the matching abilities that can begin now, by weight
// (reservoir sampling). If there is none it returns -1, and the result says why.
func (a *Agent) chooseAbility(c *bt.Context, p poll, result *pollResult) (pick int) {
	pick = -1
	left := math.Inf(1) // the shortest cooldown among those that could hit
	totalWeight := 0.0
	waiting, matched := false, false
	for i := range a.profile.Abilities {
		ability := &a.profile.Abilities[i]
		if !anyMatches(p.tags, ability.Tag) {
			continue
		}
		matched = true
		result.readiness = quick.Max(result.readiness, a.readiness(i))
		if !a.canHit(ability) {
			a.explainMiss(ability, result)
			continue
		}
		left = quick.Min(left, a.cooldownLeft(i))
		if !a.mustWindUp(i, p.interval) {
			continue
		}
		granted := a.turnIsFree(ability.Turn, p.interval)
		if !granted {
			waiting = true
			continue
		}
		totalWeight += ability.Weight
		if pick < 0 || c.Rand().Range(0, totalWeight) < ability.Weight {
			pick = i
		}
	}
	switch {
	case !matched:
		result.status, result.why = noTarget, noAbility
	case math.IsInf(left, 1): // none could hit, and result says why
	case waiting:
		result.status, result.why = waitingTurn, turnsTaken
	case a.Chill < 1:
		result.status, result.why = chilled, slowed.With(a.Chill, left)
	default:
		result.status, result.why = cooldown.With(left), bt.Reason{}
	}
	return pick
}

// mustWindUp reports whether ability i must wind up now to go off on time. It errs
// early, by less than one poll, so that no wind-up is cut short.
func (a *Agent) mustWindUp(i int, interval float64) bool {
	w := &a.weapon
	if w.busy || w.now < w.restUntil {
		return false
	}
	nextPoll := w.now + float64(interval*a.weaponRate())
	return nextPoll+a.windup(i) > w.due[i]+epsilon
}

// canHit reports whether the target is in sight and in an ability's range.
func (a *Agent) canHit(ability *Ability) bool {
	target := a.target.Pos
	return a.senses.sees && a.Pos.Near(target, a.rangeOf(ability)) && (ability.Duration <= 0 || a.hasRunUp(a.Pos, target))
}

// explainMiss gives a result the reason for which canHit is false.
func (a *Agent) explainMiss(ability *Ability, result *pollResult) {
	switch {
	case !a.senses.sees:
		result.status = noTarget
		result.why = a.whyNoTarget()
	case !a.Pos.Near(a.target.Pos, a.rangeOf(ability)):
		result.status, result.why = outOfRange, tooFar.With(a.targetDistance(), ability.Range)
	default:
		result.status, result.why = outOfRange, noRunUp
	}
}

// shotCarries is how many times its range a shot flies at least.
const shotCarries = 1.5

// keepsWindingUp reports whether a shot's wind-up goes on although hits have pushed the agent out of
// range, or for a moment out of sight. Otherwise a stream of shots could keep it from ever answering.
func (a *Agent) keepsWindingUp() bool {
	ability := a.ability()
	return a.UnderFire() && a.senses.unseen <= trackingLasts && ability.shoots() && a.Pos.Near(a.target.Pos, shotCarries*ability.Range)
}

// rangeOf returns how near the target must be for an ability to begin. Under fire, a rush
// begins from a little further off, if it carries that far. So does the shot of one at bay.
func (a *Agent) rangeOf(ability *Ability) float64 {
	if a.fire.plan == atBay && ability.shoots() {
		return float64(shotCarries * ability.Range)
	}
	if !a.UnderFire() || ability.Duration == 0 {
		return ability.Range
	}
	const maxStretch = 1.3 // tiles
	connects := float64(ability.Speed*ability.Duration) + a.profile.Radius + contactGap
	return max(ability.Range, min(connects, ability.Range+maxStretch))
}

// hasRunUp reports whether the agent could rush from one point to another.
func (a *Agent) hasRunUp(from, to geom.Vec) bool {
	return a.surroundings.Paths.Grid().Walkable(from, to, float64(a.profile.Radius/2))
}

// canAttackNow reports whether the target is in sight and in the range of an ability that it can count on, ready or not.
func (a *Agent) canAttackNow() bool {
	for i := range a.weapon.dependable {
		if a.canHit(&a.profile.Abilities[i]) {
			return true
		}
	}
	return false
}
