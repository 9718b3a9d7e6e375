package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// This file chooses the plan of an agent that is under fire.

const (
	replanEvery  = 0.5 // seconds
	pushback     = 1.0 // tiles a second that a stream of hits takes off its speed
	lastSteps    = 2.0 // tiles from its cover within which a hit is no reason to seek another
	keepCover    = 4.0 // tiles by which other cover must be better for it to change its mind
	finalRush    = 1.5 // tiles that it will always run into fire, however slow or hurt it is
	keepFighting = 2.0 // times as soon as it must be able to hide, to turn away from a firing position
	ventDelay    = 1.0 // seconds that it expects to wait at a vent
	slideTime    = 0.4 // seconds for which its speed on ice carries it on into fire
)

// updatePlan plans again when that is due.
func (a *Agent) updatePlan(c *bt.Context, p *TakeCoverParams) {
	f := &a.fire
	if f.plan == hiding && !a.restless() && a.canAttackNow() {
		f.plan = noPlan // the target has come to it
	}
	justStoppedByVent := a.hazardWait > 0 && float64(a.hazardWait) < 1.5*c.Dt()
	tooSoon := f.replanIn > 0 || a.restless() && !f.struck
	if tooSoon && !justStoppedByVent || !a.planIsStale() {
		return
	}
	f.replanIn = replanEvery
	f.struck = false
	plan, place := a.choosePlan(c, p)
	f.plan = plan
	if plan != noPlan {
		shotFromKey.Set(a.board(), a.threat())
		placeKey.Set(a.board(), place)
	}
}

func (a *Agent) planIsStale() bool {
	if a.fire.plan != hiding {
		return a.fire.struck || a.fire.plan == fighting
	}
	cover, _ := placeKey.Get(a.board())
	nearlyThere := a.Pos.Near(cover, lastSteps) && !a.Pos.Near(cover, atPlace)
	if a.fire.struck && nearlyThere && !a.coveredAt(a.Pos, a.threat()) {
		a.fire.struck = false // it doesn't turn away so close to safety
	}
	return a.fire.struck || a.hazardWait > 0 || !a.safeAt(cover, a.threat())
}

// choosePlan has the agent fight if it can soon attack, or sooner than it can hide. Otherwise
// it hides, and keeps to that for as long as there is cover, so that it doesn't dither.
func (a *Agent) choosePlan(c *bt.Context, p *TakeCoverParams) (firePlan, geom.Vec) {
	if a.profile.Speed == 0 {
		return atBay, a.placeToLeanTo(c)
	}
	if a.Hiding() {
		if cover, ok := a.findCover(c, p); ok {
			return hiding, cover.At
		}
	}
	threat := a.threat()
	speedIn, speedOut := a.speedIntoFire(threat), a.profile.Speed+pushback
	bearable := a.bearableRun(p, threat, speedIn)
	openGround := a.surroundings.Paths.Grid().Walkable(a.Pos, threat, a.profile.Radius)
	if openGround && a.Pos.Near(threat, a.weapon.reach()+bearable) {
		return noPlan, a.Pos
	}
	if a.canAttackNow() {
		if a.fire.plan == atBay {
			return atBay, a.Pos
		}
		return fighting, a.Pos
	}
	post, canFight := a.FindPlace(c, p.FiringPosition)
	if canFight && post.Walk <= bearable {
		return fighting, post.At
	}
	cover, canHide := a.findCover(c, p)
	toFight := float64(ventDelay*oneIf(a.hazardWait > 0)) + post.Walk/max(speedIn, epsilon) // seconds
	if a.fire.plan == fighting {
		toFight /= keepFighting
	}
	hidesSooner := cover.Walk/speedOut < toFight
	switch {
	case canHide && (!canFight || hidesSooner):
		return hiding, cover.At
	case canFight:
		return fighting, post.At
	}
	return atBay, a.Pos
}

// bearableRun returns the tiles that the agent will run into fire to attack, even with cover nearer.
func (a *Agent) bearableRun(p *TakeCoverParams, threat geom.Vec, speedIn float64) float64 {
	lastRush := finalRush
	switch {
	case a.hazardWait > 0:
		return finalRush * oneIf(p.Patience*max(a.Health, 0.5) >= ventDelay)
	case a.slippery(a.Pos): // it gets only as far as it is already sliding
		self, _ := a.findBody(a.ID)
		lastRush = float64(slideTime * self.Vel.Dot(a.Pos.To(threat)))
	}
	return max(float64(p.Patience*speedIn*a.Health), lastRush)
}

// findCover returns the best cover that the agent can set out for at once, with no vent to wait at.
// It favours the one that it is heading for, or it would run to and fro between two that are about as good.
func (a *Agent) findCover(c *bt.Context, p *TakeCoverParams) (Place, bool) {
	chosen, _ := placeKey.Get(a.board())
	threat, onIce := a.threat(), a.slippery(a.Pos)
	return a.FindPlaceWith(c, p.Place, func(at geom.Vec) (float64, bool) {
		score := keepCover * oneIf(a.Hiding() && at == chosen)
		if a.hazardWait > 0 { // the way there has turned out to be barred
			score = -score
		}
		if onIce { // every hit sends it sliding away, so it goes with that
			score += float64(0.5 * at.Dist(threat))
		}
		return score, !a.hazardBars(at)
	})
}

// speedIntoFire returns the tiles a second that the agent expects to make as it runs into
// shots from a place. On ice each hit sends it sliding back.
func (a *Agent) speedIntoFire(from geom.Vec) float64 {
	const onIce = 0.1
	speed := max(a.profile.Speed-pushback, 0)
	for _, share := range [...]float64{0, 0.25, 0.5} {
		if a.slippery(a.Pos.Lerp(from, share)) {
			return float64(speed * onIce)
		}
	}
	return speed
}

// placeToLeanTo returns the nearest place from which an agent that can't walk would see
// whoever hits its edge past a corner, or else would be behind that corner. Failing both, it is its own.
func (a *Agent) placeToLeanTo(c *bt.Context) geom.Vec {
	if a.senses.sees {
		return a.Pos
	}
	for _, query := range leanQueries {
		for _, radius := range [...]float64{0.3, 0.6, 0.9, 1.3} {
			query.Radius = radius
			if place, ok := a.FindPlace(c, query); ok {
				return place.At
			}
		}
	}
	return a.Pos
}

var leanQueries = [...]PlaceQuery{
	{Candidates: ownRing, Points: 16, Filters: []PlaceFilter{{MeasureSight, AtLeast, 1}}, Scores: []PlaceScore{{MeasureLineOfFire, 1}}},
	{Candidates: ownRing, Points: 16, Filters: []PlaceFilter{{MeasureCover, AtLeast, 1}}, Scores: []PlaceScore{{MeasureLineOfFire, 1}}},
}
