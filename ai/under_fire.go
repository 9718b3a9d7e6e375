package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// An agent that is hit by someone whom it can't walk straight at makes a plan: to fight
// from a firing position, or to hide. take_cover tunes that choice and shows the hiding as
// a behavior of its own. chase, move_to_target and search follow the plan too, so
// that no tree leaves its enemy standing to be shot.

// firePlan is what an agent does about being shot.
type firePlan uint8

const (
	noPlan   firePlan = iota // its behaviors go on as usual
	fighting                 // it goes to a firing position, and keeps the target in range from there
	hiding                   // it goes to cover, and stays while the shooter does
	atBay                    // it can do neither, so it fires from as far as its shots carry
)

// underFire is what an agent knows of being hit. The places are on its blackboard, so that
// only those who are hit pay for them.
type underFire struct {
	left        float32 // seconds for which it still counts as under fire
	replanIn    float32 // seconds before it may plan again
	longestShot float32 // tiles, with knockRoom: it sees that far, and feels safe only further off
	struck      bool    // it was hit since it last planned
	plan        firePlan
}

var (
	shotFromKey = bt.NewPointKey[geom.Vec]("shot_from")
	placeKey    = bt.NewPointKey[geom.Vec]("planned_place") // the firing position or the cover of its plan
)

const (
	underFireLasts = 4.0 // seconds after a hit
	lieLowTime     = 1.5 // seconds that it stays in cover after the shooter has moved off
	replanEvery    = 0.5 // seconds
	shooterStays   = 2.5 // tiles that a shooter may move and still be where it was
	knockRoom      = 1.0 // tiles by which a hit may push it away
	pushback       = 1.0 // tiles a second that a stream of hits takes off its speed
	lastSteps      = 2.0 // tiles from its cover within which a hit is no reason to seek another
	keepCover      = 4.0 // tiles by which other cover must be better for it to change its mind
	finalRush      = 1.5 // tiles that it will always run into fire, however slow or hurt it is
	keepFighting   = 2.0 // times as soon as it must be able to hide, to turn away from a firing position
	ventDelay      = 1.0 // seconds that it expects to wait at a vent
	slideTime      = 0.4 // seconds for which its speed on ice carries it on into fire
	atPlace        = 0.4 // tiles from a place that count as there
)

// UnderFire reports whether the agent was hit in the last four seconds, or still hides
// from whoever did that. Meanwhile its leash doesn't hold it.
func (a *Agent) UnderFire() bool { return a.fire.left > 0 }

// Hiding reports whether the agent is in cover from a shooter, or on its way there.
func (a *Agent) Hiding() bool { return a.fire.plan == hiding }

// IsUnderFire is the node under_fire.
func IsUnderFire() Node { return isUnderFire.New() }

var isUnderFire = bt.DefineCondition("under_fire",
	"Succeeds for 4 s after the enemy is hit, and while it hides from the shooter.",
	bt.None{}, func(a *Agent, c *bt.Context, _ *bt.None) bool { return c.Check(a.UnderFire(), notShotAt) })

// noteHit puts an agent that stands at pos under fire.
func (a *Agent) noteHit(pos, from geom.Vec) {
	f := &a.fire
	f.left = underFireLasts
	f.longestShot = max(f.longestShot, float32(pos.Dist(from)+knockRoom))
	f.struck = true
	shotFromKey.Set(a.board(), from)
}

// lashesOut reports whether the agent has only just been hit, and hasn't lately tried to attack.
// Then it needn't wait until it has settled.
func (a *Agent) lashesOut(dt float64) bool {
	const lately = 1.0 // seconds
	justHit := float64(a.fire.left) > underFireLasts-float64(1.5*dt)
	return justHit && a.weapon.now > a.weapon.releases+lately
}

// ageFire runs the timers of an agent that is under fire.
func (a *Agent) ageFire(dt float64) {
	f := &a.fire
	f.left -= float32(dt)
	f.replanIn -= float32(dt)
	switch {
	case f.left > 0:
	case a.settled():
		a.forgetFire()
	default:
		f.left = float32(dt)
	}
}

func (a *Agent) forgetFire() {
	a.fire = underFire{}
	shotFromKey.Delete(a.board())
	placeKey.Delete(a.board())
}

// threat returns where the agent believes its target to be, or its own place while it is calm.
func (a *Agent) threat() geom.Vec {
	if a.UnderFire() && !a.senses.tracking {
		from, _ := shotFromKey.Get(a.board())
		return from
	}
	if at, ok := a.LastKnown(); ok {
		return at
	}
	return a.Pos
}

// answerFire moves an agent that is under fire by its plan, and reports whether it did.
func (a *Agent) answerFire(c *bt.Context) bool { return a.UnderFire() && a.followPlan(c) }

func (a *Agent) followPlan(c *bt.Context) bool {
	a.updatePlan(c, &usualCover)
	switch a.fire.plan {
	case fighting:
		return a.fightBack(c)
	case hiding:
		a.hide(c)
		return true
	case atBay:
		return a.canAttackNow() || a.leanOut(c)
	default:
		return a.closeIn(c)
	}
}

// closeIn goes straight at a shooter who is in sight and out of range, since circling or
// flanking would only give them more time. It reports whether it does.
func (a *Agent) closeIn(c *bt.Context) bool {
	if !a.senses.sees || a.weapon.reach() == 0 || a.Pos.Near(a.target.Pos, a.weapon.reach()) {
		return false
	}
	return a.Walk(c, a.target.Pos, Run) == nav.Walking
}

// updatePlan plans again when that is due.
func (a *Agent) updatePlan(c *bt.Context, p *TakeCoverParams) {
	f := &a.fire
	if f.plan == hiding && a.canAttackNow() {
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

// fightBack goes to the firing position, and keeps the target in sight from there.
// It drops the plan and reports false if it finds nobody there.
func (a *Agent) fightBack(c *bt.Context) bool {
	if a.canAttackNow() {
		a.circle(c, a.target.Pos, a.PreferredDistance())
		nextStep := a.Pos.Add(a.legs.velocity.Unit().Scale(stepRoom / 2))
		if !a.LineOfSight(nextStep, a.target.Pos) {
			a.legs.stop() // it has only a slit to fire through
		}
		return true
	}
	post, _ := placeKey.Get(a.board())
	if a.Walk(c, post, Run) == nav.Walking {
		return true
	}
	if !a.senses.sees {
		a.fire.plan = noPlan
	}
	return false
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

// leanOut shuffles an agent at bay to the place that it has chosen, whatever its speed. It reports whether it does.
func (a *Agent) leanOut(c *bt.Context) bool {
	const (
		speed   = 2.5 // tiles a second
		longest = 1.5 // seconds after planning, since a neighbour may be in the way
	)
	to, _ := placeKey.Get(a.board())
	if a.profile.Speed > 0 || a.senses.sees || a.fire.replanIn < replanEvery-longest || a.Pos.Near(to, speed*c.Dt()) {
		return false
	}
	a.legs.velocity = a.Pos.To(to).Scale(speed * a.legRate())
	return true
}

// hide goes to cover and waits there. The agent can hear that the shooter hasn't moved
// off, so it never comes out to be shot again from the same spot.
func (a *Agent) hide(c *bt.Context) {
	a.StayAlert()
	from, _ := shotFromKey.Get(a.board())
	if a.target.Present && a.target.Pos.Near(from, shooterStays) {
		a.fire.left = max(a.fire.left, lieLowTime)
	}
	cover, _ := placeKey.Get(a.board())
	if !a.Pos.Near(cover, atPlace/4) && a.Walk(c, cover, Run) == nav.Walking {
		a.Look(a.legs.velocity.Unit())
		return
	}
	a.Look(a.Pos.To(from))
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
