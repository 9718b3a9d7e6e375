package ai

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// Target is the one whom an agent is after. The agent learns of it only through its senses.
type Target struct {
	Pos, Vel geom.Vec
	Present  bool // false when it is dead or invisible
	ID       int
}

const (
	grudgeTime   = 5.0  // seconds for which an agent turns on whoever provoked it
	chooseEvery  = 0.5  // seconds between an agent's choices of a foe
	keepFoe      = 0.6  // scales the distance of the present foe, so that two don't make it dither
	hiddenFoe    = 1000 // tiles added to the distance of a foe that it can't see
	huntingRange = 30   // tiles within which a hunter knows of foes
)

// targeting is whom an agent fights, and why.
type targeting struct {
	grudgeLeft float32 // seconds for which it is after grudge, whatever its side
	chooseIn   float32 // seconds until it looks for a better foe
	grudge     int32   // an id
	turned     bool    // it was on the mage's side on its latest tick
}

// Foe returns whom the agent was after on its latest tick, whether it knew of them or not.
func (a *Agent) Foe() Target { return a.target }

// Grudge returns the id of the body that has provoked the agent, while that lasts.
func (a *Agent) Grudge() (id int, ok bool) {
	return int(a.targeting.grudge), a.targeting.grudgeLeft > 0
}

// Provoke turns an agent that stands at pos on the body with an id for five seconds, whatever its side.
// from is where the hit came from.
func (a *Agent) Provoke(id int, pos, from geom.Vec) {
	a.targeting.grudge = int32(id)
	a.targeting.grudgeLeft = grudgeTime
	if id != a.target.ID {
		a.alert(pos, from)
	}
	a.Hurt(pos, from)
}

// chooseTarget finds whom the agent is after on this tick: whoever provoked it, or else the
// nearest of the other side, those in sight first.
func (a *Agent) chooseTarget(dt float64) {
	t := &a.targeting
	around := a.surroundings
	if t.grudgeLeft <= 0 && !around.Divided && !t.turned {
		a.setTarget(&around.Target)
		return
	}
	if t.turned != (a.Side == MageSide) {
		a.changeSides()
	}
	if t.grudgeLeft > 0 {
		t.grudgeLeft -= float32(dt)
		t.chooseIn = 0
		if provoker, ok := a.findBody(int(t.grudge)); ok {
			a.setTarget(&provoker)
			return
		}
		t.grudgeLeft = 0
	}
	t.chooseIn -= float32(dt)
	foe, alive := a.findBody(a.target.ID)
	if t.chooseIn <= 0 || a.target.Present && !alive {
		t.chooseIn = chooseEvery
		foe = a.nearestFoe()
	}
	a.setTarget(&foe)
}

// changeSides makes the agent forget its old fight, and look for the nearest of its former friends.
func (a *Agent) changeSides() {
	a.targeting = targeting{turned: !a.targeting.turned}
	a.calmDown()
	foe := a.nearestFoe()
	if foe.Present && a.Pos.Near(foe.Pos, a.profile.Sight) {
		a.alert(a.Pos, foe.Pos)
	}
}

func (a *Agent) setTarget(target *Target) {
	// The turn that a wind-up holds is a turn at the old target.
	w := &a.weapon
	keepsWindup := w.busy && a.ability().Turn == ""
	if target.ID != a.target.ID && !w.attack.released && !keepsWindup {
		a.weapon.cancel()
	}
	t := &a.target
	t.Pos, t.Vel, t.Present, t.ID = target.Pos, target.Vel, target.Present, target.ID // WebAssembly copies a whole struct slowly
}

// findBody returns the player or a living body as a target.
func (a *Agent) findBody(id int) (Target, bool) {
	around := a.surroundings
	if id == around.Target.ID {
		return around.Target, around.Target.Present
	}
	if around.Scene == nil {
		return Target{}, false
	}
	other, ok := around.Scene.Body(id)
	return Target{Pos: other.Pos, Vel: other.Vel, Present: ok, ID: other.ID}, ok
}

// nearestFoe returns the best target of the other side. For the foundry's own that is the
// player, however far, unless someone else is better.
func (a *Agent) nearestFoe() Target {
	around := a.surroundings
	best, least := Target{}, math.Inf(1)
	side := FoundrySide
	if a.Side != MageSide {
		side = MageSide
		best = around.Target
		if best.Present {
			least = a.foeDistance(best.ID, best.Pos, least)
		}
	}
	if around.Scene == nil {
		return best
	}
	reach := a.profile.Sight
	if a.profile.Hunt {
		reach = max(reach, huntingRange)
	}
	// Looking close by first spares the long search in a crowd.
	for _, radius := range [...]float64{reach / 8, reach} {
		for _, other := range around.Scene.OnSide(side, a.Pos, radius) {
			distance := a.foeDistance(other.ID, other.Pos, least)
			if distance < least && other.ID != around.Target.ID {
				best, least = Target{Pos: other.Pos, Vel: other.Vel, Present: true, ID: other.ID}, distance
			}
		}
		if least <= float64(radius*keepFoe) {
			break
		}
	}
	return best
}

// foeDistance rates a foe: the lowest is best. It doesn't look for walls once that can't beat least.
func (a *Agent) foeDistance(id int, pos geom.Vec, least float64) float64 {
	distance := a.Pos.Dist(pos)
	inRange := distance <= a.profile.Sight
	if id == a.target.ID {
		distance = float64(distance * keepFoe)
	}
	if distance < least && (!inRange || !a.LineOfSight(a.Pos, pos)) {
		distance += hiddenFoe
	}
	return distance
}
