package entities

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/levels/geom"
)

// limbs is an Enemy as its mind commands it. Being a type of its own keeps the
// methods of ai.Body out of Enemy's.
type limbs Enemy

const (
	overshoot = 1.6 // times its range that a shot flies
	shotKnock = 4   // tiles a second
)

func (l *limbs) Strike(attack ai.Attack) {
	e := (*Enemy)(l)
	a := e.Kind.Abilities[attack.Ability]
	at := e.Pos
	switch a.Form {
	case Shot:
		shot := Projectile{Pos: e.Pos, Radius: a.Radius, Sprite: a.Sprite, Knock: shotKnock, Hit: Hit{By: e.Faction, From: e.Pos, Damage: a.Damage}}
		reach := overshoot * e.Mind.Profile().Abilities[attack.Ability].Range
		for i := range a.Count {
			e.arena.Launch(shot.fly(attack.Aim.Rotate(a.Bearing(attack.Volley, i)), a.Speed, reach))
		}
		e.Fired += a.Count
	case Slam:
		at = e.SlamCentre(attack, a)
		blast(e.arena, at, a.Radius, a.Knock, Hit{By: e.Faction, Damage: a.Damage})
	case Rush:
		e.rammed = e.ID // nobody yet
	case Summon:
		e.arena.Summon(e, e.arena.Rules().Kind(a.Kind), a.Count)
	}
	e.tellAt(at, Event{Kind: Attacked, Dir: attack.Aim, Ability: a})
}

func (l *limbs) Heal(share float64) {
	e := (*Enemy)(l)
	e.tell(Event{Kind: Healed, Amount: e.Restore(float64(share * e.MaxHealth))})
}

func (l *limbs) Mend(reach, health float64) bool {
	e := (*Enemy)(l)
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
	e.tell(Event{Kind: Mended, Dir: patient.Pos.Sub(e.Pos)})
	if patient.Effects.thaw() {
		patient.tell(Event{Kind: Thawed})
	}
	if gained := patient.Restore(health); gained > 0 {
		patient.tell(Event{Kind: Healed, Amount: gained})
	}
	return true
}

func (l *limbs) Shout(target geom.Vec, reach float64) {
	e := (*Enemy)(l)
	e.tell(Event{Kind: Shouted, Amount: reach})
	for _, near := range e.arena.Within(e.Pos, reach) {
		if ally, ok := near.(*Enemy); ok && ally != e {
			ally.Hear(target)
		}
	}
}

func (l *limbs) Alarm(at, target geom.Vec) {
	e := (*Enemy)(l)
	e.tellAt(at, Event{Kind: Alarmed, Amount: e.arena.Rules().Hazards.AlarmRadius})
	e.arena.Alarm(at, target)
}

var cues = [...]EventKind{ai.Noticed: Noticed, ai.Searching: Searched, ai.GaveUp: GaveUp, ai.WindingUp: WoundUp}

func (l *limbs) Show(cue ai.Cue) {
	e := (*Enemy)(l)
	_, ability := e.Attack()
	e.tell(Event{Kind: cues[cue], Ability: ability})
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
