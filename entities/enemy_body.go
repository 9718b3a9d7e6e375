package entities

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/levels/geom"
)

// enemyBody is an Enemy as its mind commands it. Being a type of its own keeps the
// methods of ai.Body out of Enemy's.
type enemyBody Enemy

const (
	overshoot = 1.6 // times its range that a shot flies
	shotKnock = 4   // tiles a second
)

func (b *enemyBody) Strike(attack ai.Attack) {
	e := (*Enemy)(b)
	a := e.Kind.Abilities[attack.Ability]
	at := e.Pos
	switch a.Form {
	case Shot:
		shot := Projectile{
			Pos: e.Pos, Radius: a.Radius, Sprite: a.Sprite, Knock: shotKnock,
			Hit: Hit{By: e.Faction, From: e.Pos, Damage: a.Damage},
		}
		reach := overshoot * e.Mind.Profile().Abilities[attack.Ability].Range
		for i := range a.Count {
			e.arena.Launch(shot.fly(attack.Aim.Rotate(a.Bearing(attack.Volley, i)), a.Speed, reach))
		}
		e.Fired += a.Count
	case Slam:
		at = e.SlamCentre(attack, a)
		blast(e.arena, at, a.Radius, a.Knock, Hit{By: e.Faction, Damage: a.Damage})
	case Rush:
		e.lastRammed = e.ID // nobody yet
	case Summon:
		e.arena.Summon(e, e.arena.Rules().Kind(a.Kind), a.Count)
	}
	e.emitAt(at, Event{Kind: Attacked, Dir: attack.Aim, Ability: a})
}

func (b *enemyBody) Heal(share float64) {
	e := (*Enemy)(b)
	gained := e.Restore(float64(share * e.MaxHealth))
	e.emit(Event{Kind: Healed, Amount: gained})
}

func (b *enemyBody) Mend(reach, health float64) bool {
	e := (*Enemy)(b)
	var patient *Enemy
	worst := 0.0
	for _, near := range e.arena.Within(e.Pos, reach) {
		ally, ok := near.(*Enemy)
		if !ok || ally == e || ally.Kind.Boss() {
			continue
		}
		// Ice is more urgent than any wound.
		need := 1 - ally.Health/ally.MaxHealth + float64(ally.Effects.Stacks+8*min(ally.Effects.Frozen, 1))
		if need > worst {
			patient, worst = ally, need
		}
	}
	if patient == nil {
		return false
	}
	e.emit(Event{Kind: Mended, Dir: patient.Pos.Sub(e.Pos)})
	hadIce := patient.Effects.thaw()
	if hadIce {
		patient.emit(Event{Kind: Thawed})
	}
	gained := patient.Restore(health)
	if gained > 0 {
		patient.emit(Event{Kind: Healed, Amount: gained})
	}
	return true
}

func (b *enemyBody) Shout(target geom.Vec, reach float64) {
	e := (*Enemy)(b)
	e.emit(Event{Kind: Shouted, Amount: reach})
	for _, near := range e.arena.Within(e.Pos, reach) {
		if ally, ok := near.(*Enemy); ok && ally != e {
			ally.Hear(target)
		}
	}
}

func (b *enemyBody) Alarm(at, target geom.Vec) {
	e := (*Enemy)(b)
	e.emitAt(at, Event{Kind: Alarmed, Amount: e.arena.Rules().Hazards.AlarmRadius})
	e.arena.Alarm(at, target)
}

var cues = [...]EventKind{ai.Noticed: Noticed, ai.Searching: Searched, ai.GaveUp: GaveUp, ai.WindingUp: WoundUp}

func (b *enemyBody) Show(cue ai.Cue) {
	e := (*Enemy)(b)
	_, ability := e.Attack()
	e.emit(Event{Kind: cues[cue], Ability: ability})
}

// Hear tells the enemy of a noise, unless a hard effect has stopped its senses.
func (e *Enemy) Hear(at geom.Vec) {
	if e.Effects.Control() == ai.Free {
		e.Mind.Hear(at)
	}
}

// SlamCentre returns where a slam along the attack's aim comes down.
func (e *Enemy) SlamCentre(attack ai.Attack, a *Ability) geom.Vec {
	at := e.Pos.Add(attack.Aim.Scale(a.Offset))
	if !e.arena.Surroundings().Walls.Sees(e.Pos, at) {
		return e.Pos
	}
	return at
}
