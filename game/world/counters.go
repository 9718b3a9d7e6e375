package world

import "github.com/rimefall/rimefall/entities"

// countHabit notes what the player has used, if an event tells of that.
func (w *World) countHabit(event entities.EventKind) {
	switch h := &w.habits; event {
	case entities.BoltCast:
		h.Bolt++
	case entities.NovaCast:
		h.Nova++
	case entities.BellThrown:
		h.Bell++
	case entities.Dashed:
		h.Dash++
	case entities.CogPulled, entities.CogFitted:
		h.Cogs++
	default:
	}
}

// adapt begins a boss's new phase: it has its pulled cogs back, and fits itself a counter.
func (w *World) adapt(boss *entities.Enemy) {
	if boss == nil || !boss.Alive() || boss.Wiring().NoOwnCogs {
		return
	}
	plan := w.planOf(boss)
	plan.rewiring.Pulled = nil
	counter := w.bestCounter(plan.rewiring.Quirk)
	removeAdded(&plan.rewiring, counter)
	plan.rewiring.Quirk = counter
	w.undo(boss, plan)
	w.habits = entities.Habits{}
	if counter != "" {
		w.emitCog(entities.Countered, boss, counter)
	}
}

// bestCounter returns the cog that answers what the player has used most, other than the present one.
// It is "" if they have used nothing.
func (w *World) bestCounter(present string) (best string) {
	most := 0.0
	h := &w.habits
	for _, cog := range w.rules.Cogs {
		c := &cog.Counters
		use := max(h.Bolt*c.Bolt, h.Nova*c.Nova, h.Bell*c.Bell, h.Dash*c.Dash, h.Cogs*c.Cogs)
		if use > most && cog.Name != present {
			best, most = cog.Name, use
		}
	}
	return best
}
