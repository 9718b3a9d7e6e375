package entities

import (
	"cmp"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/levels/geom"
)

// enemyBody is an Enemy as its mind commands it. Being a type of its own keeps the
// methods of ai.Body out of Enemy's. Each states an intent, and the method after it carries that out.
type enemyBody Enemy

const (
	overshoot = 1.6 // times its range that a shot flies
	shotKnock = 4   // tiles a second
)

func (b *enemyBody) Strike(attack ai.Attack) {
	(*Enemy)(b).intend(intent{do: (*Enemy).strike, attack: attack, needsTurn: true})
}

func (e *Enemy) strike(in intent) {
	attack := in.attack
	a := e.Abilities()[attack.Ability]
	at := e.Pos
	switch a.Form {
	case Shot:
		shot := Projectile{Pos: e.Pos, Radius: a.Radius, Sprite: a.Sprite, Knock: shotKnock, Bounces: a.Bounces, Hit: e.hit(a)}
		reach := overshoot * e.Mind.Profile().Abilities[attack.Ability].Range
		for i := range a.Count {
			e.arena.Launch(shot.fly(attack.Aim.Rotate(a.Bearing(attack.Volley, i)), a.Speed, reach))
		}
		e.Fired += a.Count
	case Slam:
		at = e.SlamCentre(attack, a)
		blast(e.arena, at, a.Radius, a.Knock, e.hit(a))
	case Rush:
		e.lastRammed = int32(e.ID) // nobody yet
	case Summon:
		e.arena.Summon(e, e.arena.Rules().Kind(a.Kind), a.Count)
	case Rebuild, Taunt, Blame: // the world acts on the event
	}
	e.emitAt(at, Event{Kind: Attacked, Dir: attack.Aim, Ability: a})
	if a.Recoil > 0 {
		e.Take(Hit{From: e.Pos, Damage: a.Recoil})
	}
}

// SetOff fires the weapons of those of the enemy's cogs that wait for a trigger, toward its foe.
func (e *Enemy) SetOff(trigger Trigger) {
	aim := e.Pos.To(e.Mind.Foe().Pos)
	if !e.Mind.Foe().Present || aim.IsZero() {
		aim = e.Mind.Facing()
	}
	for _, name := range e.Cogs() {
		cog := e.arena.Rules().Cog(name)
		if cog.When != trigger {
			continue
		}
		if i := slices.IndexFunc(e.Abilities(), func(a *Ability) bool { return a.Tag == cog.Weapon.Tag }); i >= 0 {
			e.strike(intent{attack: ai.Attack{Ability: i, Aim: aim}})
		}
	}
}

// hit returns what one of the enemy's abilities does to whomever it meets.
func (e *Enemy) hit(a *Ability) Hit {
	h := Hit{
		By: e.Faction, From: e.Pos, Damage: a.Damage, Stacks: a.Chill,
		Source: e.ID, Target: e.Mind.Foe().ID, Turned: e.Side == Mage, Wild: e.Wild || e.cogs.wiring != nil && e.cogs.wiring.Careless,
	}
	// Enemies have many times the player's health, so a brawl at the player's rates would never end.
	if inBrawl := h.Wild || h.Turned || h.Target > 0; inBrawl {
		h.Burn = a.Damage
		h.Damage = cmp.Or(a.Wreck, a.Damage*max(e.arena.Rules().Rewiring.FriendlyFire, 1))
	}
	if h.Wild && e.cogs.wiring != nil {
		h.Damage *= 1 + e.cogs.wiring.Fury + e.arena.Player().Stats.CogDamage
	}
	return h
}

func (b *enemyBody) Heal(share float64) { (*Enemy)(b).intend(intent{do: (*Enemy).heal, amount: share}) }

func (e *Enemy) heal(in intent) {
	gained := e.Restore(float64(in.amount * e.MaxHealth))
	e.emit(Event{Kind: Healed, Amount: gained})
}

func (b *enemyBody) Mend(reach, health float64) bool {
	e := (*Enemy)(b)
	var patient *Enemy
	worst := 0.0
	for _, near := range e.within(reach) {
		if mage, ok := near.(*Player); ok && e.Side == Mage && mage.Health < mage.MaxHealth {
			e.intend(intent{do: (*Enemy).mendMage})
			return true
		}
		ally, ok := near.(*Enemy)
		if !ok || ally == e || ally.Side != e.Side || ally.Kind.Boss() {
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
	e.intend(intent{do: (*Enemy).mend, patient: patient, amount: health})
	return true
}

func (e *Enemy) mendMage(intent) {
	mage := e.arena.Player()
	e.emit(Event{Kind: Mended, Dir: mage.Pos.Sub(e.Pos)})
	mage.Heal(1)
}

func (e *Enemy) mend(in intent) {
	patient := in.patient
	if !patient.Alive() {
		return
	}
	e.emit(Event{Kind: Mended, Dir: patient.Pos.Sub(e.Pos)})
	hadIce := patient.Effects.thaw()
	if hadIce {
		patient.emit(Event{Kind: Thawed})
	}
	gained := patient.Restore(in.amount)
	if gained > 0 {
		patient.emit(Event{Kind: Healed, Amount: gained})
	}
}

func (b *enemyBody) Shout(target geom.Vec, reach float64) {
	(*Enemy)(b).intend(intent{do: (*Enemy).shout, target: target, amount: reach})
}

func (e *Enemy) shout(in intent) {
	e.emit(Event{Kind: Shouted, Amount: in.amount})
	for _, near := range e.arena.Within(e.Pos, in.amount) {
		if ally, ok := near.(*Enemy); ok && ally != e && ally.Side == e.Side {
			ally.Hear(in.target)
		}
	}
}

func (b *enemyBody) CallAllies(target geom.Vec, reach float64) {
	(*Enemy)(b).intend(intent{do: (*Enemy).callAllies, target: target, amount: reach})
}

func (e *Enemy) callAllies(in intent) {
	roused := false
	for _, near := range e.arena.Within(e.Pos, in.amount) {
		ally, ok := near.(*Enemy)
		if !ok || ally.Side != e.Side || ally.Mind.Mood() == ai.Hostile {
			continue
		}
		roused = roused || ally.Mind.Mood() == ai.Calm && ally.Effects.Control() == ai.Free
		ally.Hear(in.target)
	}
	if roused {
		e.emit(Event{Kind: Shouted, Amount: in.amount})
	}
}

func (b *enemyBody) Alarm(at, target geom.Vec) {
	(*Enemy)(b).intend(intent{do: (*Enemy).ringAlarm, at: at, target: target})
}

func (e *Enemy) ringAlarm(in intent) {
	e.emitAt(in.at, Event{Kind: Alarmed, Amount: e.arena.Rules().Hazards.AlarmRadius})
	e.arena.Alarm(in.at, in.target)
}

var cues = [...]EventKind{ai.Noticed: Noticed, ai.Searching: Searched, ai.GaveUp: GaveUp, ai.WindingUp: WoundUp}

func (b *enemyBody) TellSidestep(to geom.Vec, seconds float64) {
	(*Enemy)(b).intend(intent{do: (*Enemy).tellSidestep, at: to, amount: seconds})
}

func (e *Enemy) tellSidestep(in intent) {
	e.emit(Event{Kind: Sidestepped, Dir: in.at.Sub(e.Pos), Amount: in.amount})
}

func (b *enemyBody) Show(cue ai.Cue) {
	e := (*Enemy)(b)
	attack, _ := e.Mind.Attack()
	e.intend(intent{do: (*Enemy).show, cue: cue, attack: attack, needsTurn: cue == ai.WindingUp})
}

func (e *Enemy) show(in intent) {
	event := Event{Kind: cues[in.cue]}
	switch {
	case in.cue == ai.WindingUp:
		event.Ability = e.Abilities()[in.attack.Ability]
	case in.cue == ai.Noticed && e.Mind.Foe().ID > 0:
		event.Name = "enemy"
	}
	e.emit(event)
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
