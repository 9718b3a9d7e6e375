package world

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
)

// habits are how often the player has used each of entities.Habits since a boss came or last changed its phase.
type habits [len(entities.Habits)]int32

func (h *habits) count(event entities.EventKind) {
	for i, habit := range &entities.Habits {
		if slices.Contains(habit.Events, event) {
			h[i]++
		}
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
	w.habits = habits{}
	if counter != "" {
		w.emitCog(entities.Countered, boss, counter)
	}
}

// bestCounter returns the cog that answers what the player has used most, other than the present one.
// It is "" if they have used nothing.
func (w *World) bestCounter(present string) (best string) {
	most := 0.0
	for _, cog := range w.rules.Cogs {
		for i, habit := range &entities.Habits {
			use := float64(w.habits[i]) * cog.Counters[habit.Name]
			if use > most && cog.Name != present {
				best, most = cog.Name, use
			}
		}
	}
	return best
}
