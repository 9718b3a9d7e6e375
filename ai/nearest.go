package ai

import (
	"math"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/internal/compact"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// The nodes here are for cogs, which turn an enemy on other things than its target.

// findNearest returns the nearest thing of a sort within reach that suits, if any.
func (a *Agent) findNearest(sort string, reach float64, suits func(Other) bool) (nearest Other, found bool) {
	least := math.Inf(1)
	for _, other := range a.candidates(sort, reach) {
		distance := a.Pos.Dist(other.Pos)
		if distance < least && isOfSort(other, sort, a.ID) && suits(other) {
			nearest, least, found = other, distance, true
		}
	}
	return nearest, found
}

// candidates returns a list that has all the things of a sort within reach.
func (a *Agent) candidates(sort string, reach float64) []Other {
	scene := a.surroundings.Scene
	if scene == nil {
		return nil
	}
	switch sort {
	case "barrel":
		return scene.OnSide(NoSide, a.Pos, reach)
	case "mage":
		return scene.OnSide(MageSide, a.Pos, reach)
	case "ally", "mechanic":
		return scene.OnSide(a.Side, a.Pos, reach)
	case "ringing":
		return scene.Ringing(a.Pos, reach)
	case "wreck":
		return scene.Wrecks(a.Pos, reach)
	}
	return scene.Bodies(a.Pos, reach)
}

func isOfSort(other Other, sort string, self int) bool {
	isEnemy := other.Tree != nil
	switch sort {
	case "self":
		return other.ID == self
	case "mage":
		return !isEnemy
	case "ally":
		return isEnemy && other.ID != self
	case "mechanic":
		return other.Refits && other.ID != self
	case "anyone":
		return other.Side != NoSide && other.ID != self
	}
	return true
}

// GoTo runs to the nearest thing of a sort.
func GoTo(edits ...func(*GoToParams)) Node { return goTo.New(edits...) }

// GoToParams are the parameters of the node go_to.
type GoToParams struct {
	Nearest string  `enum:"ally,anyone,barrel,mage,mechanic,ringing,wreck" doc:"What it goes to. A mechanic is an ally that refits the disarmed, and ringing is where a bell has just rung."`
	Within  float64 `min:"0" max:"50" doc:"Tiles within which it knows of one."`
	Arrive  float64 `min:"0" max:"50" doc:"The tiles between their edges at which it has arrived."`
}

type goToState struct {
	Goal geom.Vec
	Gap  float64 // between the centres on arrival
	Left float64 // seconds until it looks again

	RetryAt float64 `keep:"true"` // on the agent's clock
	HadGoal bool    `keep:"true"` // when it last looked
}

// loseGoal starts the rest that follows the loss of a goal.
func (s *goToState) loseGoal(now float64) {
	if s.HadGoal {
		s.RetryAt = now + goToRetry
	}
	s.HadGoal = false
}

// In seconds.
const (
	goToEvery = 0.25
	goToRetry = 1.0 // after losing what it had set out for, which may keep coming in and out of reach
)

var goTo = bt.DefineTask("go_to",
	"Runs to the nearest thing of a sort, whatever its target does, and succeeds there. Fails if there is none that it can reach, and for a second after it has lost one.",
	GoToParams{Nearest: "ally", Within: 12, Arrive: 1}, bt.Task[*Agent, GoToParams, goToState]{Tick: tickGoTo})

func tickGoTo(a *Agent, c *bt.Context, p *GoToParams, s *goToState) bt.Status {
	if c.Now() < s.RetryAt {
		return c.Fail(resting.With(s.RetryAt - c.Now()))
	}
	s.Left -= c.Dt()
	if s.Left <= 0 {
		// Once it has set out it knows of one twice as far, since the way there may first lead away.
		within := p.Within
		if s.Gap > 0 {
			within *= 2
		}
		goal, found := a.findNearest(p.Nearest, within, a.canWalkTo)
		if !found {
			s.loseGoal(c.Now())
			return c.Fail(noneNear.With(p.Within))
		}
		*s = goToState{Goal: goal.Pos, Gap: a.profile.Radius + goal.Radius + p.Arrive, Left: goToEvery, HadGoal: true}
	}
	if a.Pos.Near(s.Goal, s.Gap) && a.LineOfSight(a.Pos, s.Goal) {
		return bt.Success
	}
	progress := a.Walk(c, s.Goal, Run)
	if progress == nav.NoPath {
		s.loseGoal(c.Now())
		return c.Fail(noWayTo)
	}
	a.Look(a.legs.velocity.Unit())
	return bt.Running
}

func (a *Agent) canWalkTo(other Other) bool {
	return a.surroundings.Paths.Reaches(a.Pos, other.Pos, a.profile.Radius)
}

// AttackNearest stands and attacks the nearest thing of a sort.
func AttackNearest(edits ...func(*AttackNearestParams)) Node { return attackNearest.New(edits...) }

// AttackNearestParams are the parameters of the node attack_nearest.
type AttackNearestParams struct {
	Nearest   string `enum:"ally,anyone,barrel,mage,ringing,self,wreck" doc:"What it attacks."`
	Abilities []Tag  `doc:"Tags of the abilities that it may use. With none, it may use all."`
	Wait      bool   `doc:"It stands and waits out a cooldown, instead of failing."`
}

type attackNearestState struct{ Spot geom.Vec }

var attackNearest = bt.DefineTask("attack_nearest",
	"Stands and attacks the nearest thing of a sort that is in sight and in range of its edge, whatever its target does, and succeeds on the release. Fails if there is none.",
	AttackNearestParams{Nearest: "anyone"}, bt.Task[*Agent, AttackNearestParams, attackNearestState]{Tick: tickAttackNearest})

func tickAttackNearest(a *Agent, c *bt.Context, p *AttackNearestParams, s *attackNearestState) bt.Status {
	w := &a.weapon
	i := a.firstAbility(p.Abilities)
	if i < 0 {
		return c.Fail(noAbility)
	}
	underWay := a.windingUp(i)
	if !underWay && !a.canWindUp(i) {
		c.Explain(cooldown.With(a.cooldownLeft(i)))
		if p.Wait {
			return bt.Running
		}
		return bt.Failure
	}
	if !underWay && !p.Wait && !a.settled() {
		return c.Fail(unsettled)
	}
	ability := &a.profile.Abilities[i]
	if !underWay || !w.attack.locked {
		victim, found := a.findNearest(p.Nearest, a.profile.Radius+ability.Range, func(other Other) bool { return a.canStrike(ability, other) })
		if !found && !underWay {
			return c.Fail(noneNear.With(ability.Range))
		}
		if found {
			s.Spot = victim.Pos
		}
	}
	if !underWay {
		w.cancel() // this comes before whatever a service was winding up
		a.beginWindup(i)
		w.aimless = true
	}
	w.spot = compact.Of(s.Spot)
	a.aim(false)
	if a.holdWindup(c.Dt()) {
		c.Explain(windingUp)
		return bt.Running
	}
	return bt.Success
}

// canStrike reports whether a body is in sight, and for a rush whether the way to it is clear.
func (a *Agent) canStrike(ability *Ability, other Other) bool {
	const clearance = 1 // tiles: a barrel blocks its own tile
	if ability.Duration == 0 {
		return a.LineOfSight(a.Pos, other.Pos)
	}
	before := other.Pos.Toward(a.Pos, clearance)
	return a.LineOfSight(a.Pos, other.Pos) && a.surroundings.Paths.Grid().Walkable(a.Pos, before, float64(a.profile.Radius/2))
}
