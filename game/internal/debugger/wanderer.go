package debugger

import (
	"math/rand/v2"

	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Wanderer returns a player who runs from place to place, rests, and never
// attacks. Enemies gain and lose sight of them, and live to be studied.
func Wanderer(seed uint64) Player {
	const longestRun, longestRest = 6 * entities.TicksPerSecond, 3 * entities.TicksPerSecond
	var (
		random     = rand.New(rand.NewPCG(seed, 0))
		walker     nav.Walker
		goal       geom.Vec
		restsUntil int // the tick at which it sets out for the goal
		givesUpAt  int
	)
	return func(w *world.World) world.Input {
		paths := w.Surroundings().Paths
		player := w.Player()
		if w.Tick() < restsUntil {
			return world.NewInput(geom.Vec{}, player.Aim, 0)
		}
		const closeEnough = 0.5
		next, progress := walker.Step(paths, player.Pos, goal, player.Radius, entities.TickSeconds)
		if progress != nav.Walking || w.Tick() >= givesUpAt || player.Pos.Near(goal, closeEnough) {
			width, height := paths.Grid().Size()
			goal, _ = paths.Grid().NearestFit(geom.TileCentre(random.IntN(width), random.IntN(height)), player.Radius)
			restsUntil = w.Tick() + random.IntN(longestRest)
			givesUpAt = restsUntil + longestRun
			next = player.Pos
		}
		return world.NewInput(player.Pos.To(next), player.Pos.To(goal), 0)
	}
}
