package foresight

import (
	"cmp"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// The cost of looking ahead is counted in enemy ticks, one enemy simulated for one tick, and not by
// the clock. So a person and the bot see equally far, on any machine.
const (
	frameBudget  = 2400 // enemy ticks that one frame may spend
	tickOverhead = 10   // what a tick costs with no enemies
	buildFrames  = 5    // that a forecast may take: as many as one tick lasts under Insight
)

// In ticks.
const (
	// MinReach is the shortest forecast that is worth showing.
	MinReach = entities.TicksPerSecond / 2

	reachStep  = entities.TicksPerSecond / 4 // by which it shortens, so that it doesn't change with every death
	usualReach = 2 * entities.TicksPerSecond // for tables that give none
)

// FullReach returns the ticks that the player can see ahead, when no crowd is in the way.
func FullReach(w *world.World) int {
	return cmp.Or(max(entities.Ticks(w.Player().Stats.InsightAhead), 0), usualReach)
}

// Reach returns the ticks that Insight shows ahead. It is less than FullReach in a
// horde, and 0 where it would be less than MinReach.
func Reach(w *world.World) int {
	affordable := buildFrames * ticksPerFrame(w)
	if affordable < MinReach {
		return 0
	}
	return min(affordable/reachStep*reachStep, FullReach(w))
}

// ticksPerFrame returns how many ticks of w a frame can afford to run ahead.
func ticksPerFrame(w *world.World) int {
	return frameBudget / (tickOverhead + len(w.Enemies()) + len(w.Marks()))
}
