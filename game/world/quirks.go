package world

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

// dealQuirk draws a quirk for an enemy of a kind, as often as the level says, and otherwise returns "".
func (w *World) dealQuirk(kind *entities.Kind) string {
	if w.level.Quirks <= 0 || kind.Boss() || w.randomFloat() >= w.level.Quirks {
		return ""
	}
	return w.drawCog(func(cog *entities.Cog) bool { return cog.Quirk })
}

// drawCog returns one of the cogs of some sort, or "" if the table has none (reservoir sampling).
func (w *World) drawCog(sort func(*entities.Cog) bool) (drawn string) {
	seen := 0
	for _, cog := range w.rules.Cogs {
		if !sort(cog) {
			continue
		}
		seen++
		if w.randomFloat()*float64(seen) < 1 {
			drawn = cog.Name
		}
	}
	return drawn
}

// ringing is where a bell or an alarm last rang.
type ringing struct {
	pos   geom.Vec
	until int // the tick at which it has died away
}

const ringTicks = 3 * entities.TicksPerSecond

// Ringing implements ai.Scene.
func (s *scene) Ringing(centre geom.Vec, radius float64) []ai.Other {
	s.others = s.others[:0]
	if ring := s.world.ringing; ring.until > s.world.tick && centre.Near(ring.pos, radius) {
		s.others = append(s.others, ai.Other{Pos: ring.pos})
	}
	return s.others
}
