package entities

import "github.com/rimefall/rimefall/ai"

const (
	rushReach   = 0.15 // tiles beyond its body at which a rush connects
	crashRecoil = 5    // tiles a second
	crashShare  = 0.2  // of its health that a crash costs
)

// Rushing returns the ability with which the enemy is lunging or charging, or nil.
func (e *Enemy) Rushing() *Ability {
	if !e.Mind.Attacking() { // as for nearly all of a horde
		return nil
	}
	return e.rush()
}

func (e *Enemy) rush() *Ability {
	attack, a := e.Attack()
	if a.Form != Rush || !attack.Released || e.Effects.Control() != ai.Free {
		return nil
	}
	return a
}

// Trample ends one tick of a rush: it hits whoever is in the way, and stops if
// something blocked it. One that is heavy enough to crash runs down its own side too.
func (e *Enemy) Trample(a *Ability, blocked bool) {
	dir := e.Vel.Unit()
	for _, other := range e.arena.Within(e.Pos, e.Radius+rushReach) {
		b := other.Core()
		if b.ID == e.ID || b.ID == int(e.lastRammed) {
			continue
		}
		push := dir.Add(e.Pos.To(b.Pos)).Unit().Scale(a.Knock)
		hit := e.hit(a)
		hit.Push = push
		hit.Shatters = true
		heavy := a.Crash > 0 && b.Faction == Foundry
		switch {
		case heavy && b.Effects.Staggered > 0, !heavy && !hit.Hurts(b):
			continue
		case heavy:
			hit.Stagger = a.Crash / 4
		}
		connected := other.Take(hit)
		if connected {
			e.lastRammed = int32(b.ID)
		}
	}
	switch {
	case blocked && a.Crash > 0:
		e.emit(Event{Kind: Crashed, Dir: dir, Ability: a})
		recoil := dir.Scale(-crashRecoil * e.Kind.Mass)
		e.Take(Hit{From: e.Pos, Damage: float64(crashShare * e.MaxHealth), Stagger: a.Crash, Push: recoil})
	case blocked:
		e.Mind.EndAttack()
	}
}
