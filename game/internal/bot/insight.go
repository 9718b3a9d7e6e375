package bot

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	insightRate = 0.2 // the share of its usual speed at which the world runs under Insight
	glanceTicks = 6   // for which it holds Insight: half a second of a person's time
	nearMiss    = 1.5 // tiles from the player within which a foreseen shot draws its eye
)

// insight is the reader's use of the forecast in a fight. It glances at the future, and then
// doesn't overlook the attacks of those whom it saw threaten it. Each glance drains the meter.
type insight struct {
	meter    foresight.Meter
	forecast foresight.Forecast
	holding  int   // ticks of the glance that are left
	watched  []int // the ids of the enemies that threatened it
	knows    int   // ticks for which the last forecast still reaches
}

// decide begins a glance if someone is attacking, and the last forecast has run out.
func (in *insight) decide(m *situation) {
	const cost = glanceTicks * entities.TickSeconds / insightRate
	affordable := in.meter.State(m.world) == foresight.Full || in.meter.Left(m.world) > cost
	attacked := slices.ContainsFunc(m.enemies, func(e seenEnemy) bool { return e.attacking })
	if attacked && affordable && in.holding == 0 && in.knows == 0 && foresight.Reach(m.world) > 0 {
		in.holding = glanceTicks
	}
}

// step runs the meter and the glance for one tick.
func (in *insight) step(w *world.World) {
	in.meter.Observe(w)
	in.knows = max(in.knows-1, 0)
	if in.holding == 0 {
		in.meter.Update(w, false, entities.TickSeconds)
		return
	}
	in.holding--
	on := in.meter.Update(w, true, entities.TickSeconds/insightRate)
	if on && in.holding == 0 {
		in.read(w)
	}
}

// read notes who will hit the player, or nearly.
func (in *insight) read(w *world.World) {
	me := w.Player()
	in.knows = foresight.Reach(w)
	in.forecast.Run(w, standingStill(me), in.knows)
	in.watched = in.watched[:0]
	for shot := range in.forecast.Shots() {
		if shot.Passes(me.Pos, nearMiss) {
			in.watched = append(in.watched, shot.Source)
		}
	}
	for _, e := range in.forecast.Events {
		if e.Kind == entities.Damaged && e.ID == entities.PlayerID {
			in.watched = append(in.watched, e.Source)
		}
	}
}

// watches reports whether the forecast has warned of an enemy. The shooter's insight is nil, and never has.
func (in *insight) watches(enemy int) bool {
	return in != nil && in.knows > 0 && slices.Contains(in.watched, enemy)
}

func standingStill(me *entities.Player) world.Input { return world.NewInput(geom.Vec{}, me.Aim, 0) }
