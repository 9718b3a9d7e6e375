package world

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
)

// stepCogs runs what cogs do beside the trees. It comes after the enemies' tick, while the dead are still there.
func (w *World) stepCogs() {
	if w.cogTimers {
		w.ageCogs()
	}
	for i := 0; i < len(w.events); i++ { //nolint:intrange // a cog that goes off adds events, such as deaths
		event := w.events[i]
		w.countHabit(event.Kind)
		switch {
		case event.Kind == entities.BellRang, event.Kind == entities.Alarmed:
			w.ringing = ringing{event.Pos, w.tick + ringTicks}
		case event.Kind == entities.Spawned && event.Enemy.Boss():
			w.habits = entities.Habits{}
		case event.Kind == entities.Phased:
			w.adapt(w.Enemy(event.ID))
		case event.Kind == entities.Froze && event.ID > 0:
			if e := w.Enemy(event.ID); e != nil { // a command may have removed it
				e.SetOff(entities.WhenFrozen)
			}
		case event.Kind == entities.Cracked:
			w.cogTimers = true
		case event.Kind == entities.Died && event.Enemy != nil && w.Enemy(event.ID) != nil:
			w.Enemy(event.ID).SetOff(entities.WhenDying)
			w.leaveWreck(w.Enemy(event.ID))
			w.springTrap(w.Enemy(event.ID))
		case event.Kind == entities.Attacked:
			w.useCogAbility(w.Enemy(event.ID), event.Ability)
		}
	}
}

// ageCogs burns out the cogs whose time is up, and refits the disarmed.
func (w *World) ageCogs() {
	w.cogTimers = false
	for _, e := range w.enemies {
		if !e.Alive() {
			continue
		}
		burntOut, running := e.AgeCogs()
		if burntOut != "" {
			w.burnOut(e, burntOut)
		}
		if e.Disarmed() {
			w.stepRefit(e)
		}
		w.cogTimers = w.cogTimers || running || e.Disarmed()
	}
}

func (w *World) burnOut(e *entities.Enemy, cog string) {
	plan := w.planOf(e)
	plan.rewiring.Fitted = without(plan.rewiring.Fitted, cog)
	w.undo(e, plan)
	w.emitCog(entities.CogBurntOut, e, cog)
}

// stepRefit gives a disarmed enemy its weapons back, once it has been with a mechanic for long enough.
func (w *World) stepRefit(e *entities.Enemy) {
	mechanic := w.mechanicAt(e)
	if mechanic == nil {
		return
	}
	done := e.StepRefit()
	if !done {
		return
	}
	plan := w.planOf(e)
	plan.rewiring.Pulled = slices.DeleteFunc(plan.rewiring.Pulled, func(cog string) bool { return w.rules.Cog(cog).Arms() })
	w.undo(e, plan)
	e.Hear(w.player.Pos) // so that it comes back for more
	event := enemyEvent(entities.Refitted, e)
	event.Dir = mechanic.Pos.Sub(e.Pos)
	w.emit(event)
}

// mechanicAt returns an ally within reach that can refit an enemy, or nil.
func (w *World) mechanicAt(e *entities.Enemy) *entities.Enemy {
	for _, near := range (arena{w}).Within(e.Pos, e.Radius+w.rules.Rewiring.RefitReach) {
		ally, ok := near.(*entities.Enemy)
		if ok && ally != e && ally.Side == e.Side && ally.Wiring().Refits && ally.Effects.Control() == ai.Free {
			return ally
		}
	}
	return nil
}

// undo moves an enemy to a plan with fewer of the player's changes. With none left it is no longer rewired.
func (w *World) undo(e *entities.Enemy, plan enemyPlan) {
	if err := w.rewire(e, plan); err != nil {
		// Its own parts have come back to a tree that is at the engine's limits. It stays as it is.
		return
	}
	e.Wild = len(plan.rewiring.Pulled)+len(plan.rewiring.Fitted) > 0
}

// springTrap freezes those round a rewired enemy that has died, if the player has the upgrade for it.
func (w *World) springTrap(e *entities.Enemy) {
	radius := w.player.Stats.TrapRadius
	if !e.Rewired() || radius <= 0 {
		return
	}
	w.emit(entities.Event{Kind: entities.BarrelBurst, ID: e.ID, Pos: e.Pos, Amount: radius, Name: "frost"})
	for _, near := range (arena{w}).Within(e.Pos, radius) {
		if other, ok := near.(*entities.Enemy); ok {
			other.Take(entities.Hit{By: entities.Mage, From: e.Pos, Stacks: len(w.rules.Chill.Stacks) + 1})
		}
	}
}

// useCogAbility carries out the forms of ability that act on other minds, and not on bodies.
func (w *World) useCogAbility(by *entities.Enemy, a *entities.Ability) {
	switch a.Form {
	case entities.Rebuild:
		w.rebuild(by, by.Radius+a.Range)
	case entities.Taunt:
		w.setOn(by, by, a.Radius)
	case entities.Blame:
		if scapegoat := w.sturdiestNear(by, a.Radius); scapegoat != nil {
			w.setOn(scapegoat, by, a.Radius)
		}
	default:
	}
}

// setOn turns the enemies that can hear a caller on a victim.
func (w *World) setOn(victim, caller *entities.Enemy, radius float64) {
	for _, near := range (arena{w}).Within(caller.Pos, radius) {
		if e, ok := near.(*entities.Enemy); ok && e != victim && e.Effects.Control() == ai.Free {
			e.Mind.Provoke(victim.ID, e.Pos, victim.Pos)
		}
	}
	event := enemyEvent(entities.Taunted, victim)
	event.Amount = radius
	w.emit(event)
}

// sturdiestNear returns the other enemy in sight that has the most health, or nil.
func (w *World) sturdiestNear(e *entities.Enemy, radius float64) (sturdiest *entities.Enemy) {
	for _, near := range (arena{w}).Within(e.Pos, radius) {
		other, ok := near.(*entities.Enemy)
		if ok && other != e && (sturdiest == nil || other.Health > sturdiest.Health) {
			sturdiest = other
		}
	}
	return sturdiest
}
