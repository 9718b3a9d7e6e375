package main

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// This file finds and sets up the stills that show the ring of cogs and Insight.

// openable returns the first frozen enemy that the mage's newest cog could be fitted to, and the command for that.
func openable(w *world.World) (*entities.Enemy, world.Command) {
	hand := w.Player().Hand()
	for _, e := range w.Enemies() {
		if len(hand) == 0 || e.Effects.Frozen == 0 {
			continue
		}
		if fit := (world.Command{Do: world.Fit, Enemy: e.ID, Name: hand[len(hand)-1]}); w.Allowed(fit) == nil {
			return e, fit
		}
	}
	return nil, world.Command{}
}

// cogsOnShow favours a full ring round a large enemy that stands clear of the mage and of others.
func cogsOnShow(w *world.World) int {
	e, _ := openable(w)
	if e == nil || e.Pos.Near(w.Player().Pos, 6) || enemiesNear(w, e.Pos, 4) > 1 {
		return 0
	}
	return len(e.Cogs()) + len(slices.Compact(slices.Sorted(slices.Values(w.Player().Hand())))) + int(5*e.Radius)
}

func openEnemy(r *botRun) {
	_, fit := openable(r.world)
	r.pilot.Rewiring = &fit
	r.pilot.Undecided = true
	r.standStill(0.7)
}

// shooters returns the enemies near the mage that have a gun, see the mage, and are neither chilled nor rewired.
func shooters(w *world.World) []*entities.Enemy {
	return slices.DeleteFunc(slices.Clone(w.Enemies()), func(e *entities.Enemy) bool {
		shoots := slices.ContainsFunc(e.Abilities(), func(a *entities.Ability) bool { return a.Form == entities.Shot })
		return !shoots || e.Rewired() || e.Effects.Stacks > 0 || e.Effects.Frozen > 0 || !e.Mind.Sees() || !e.Pos.Near(w.Player().Pos, 9)
	})
}

// shotsToCome favours several shooters, and nobody close enough to hide the mage.
func shotsToCome(w *world.World) int {
	if enemiesNear(w, w.Player().Pos, 4) > 0 {
		return 0
	}
	return len(shooters(w))
}

func holdInsight(r *botRun) {
	r.pilot.Subject = shooters(r.world)[0]
	r.standStill(0.7)
}

// standStill lets some seconds of real time pass with the mage doing nothing.
func (r *botRun) standStill(seconds float64) {
	r.pilot.Input = func(w *world.World) world.Input { return world.NewInput(geom.Vec{}, w.Player().Aim, 0) }
	for range int(seconds * entities.TicksPerSecond) {
		r.stage.Autoplay(r.pilot, entities.TickSeconds)
	}
}
