package ai

import "github.com/rimefall/rimefall/ai/bt"

// farAway is the tiles at which target_far reaches 1 and target_near 0.
const farAway = 10

var (
	targetNear = bt.DefineScorer("target_near", "1 beside the target, falling to 0 at 10 tiles. 0 with no target.",
		func(a *Agent, _ *bt.Context) float64 {
			if !a.senses.tracking {
				return 0
			}
			return 1 - a.farness()
		})
	targetFar = bt.DefineScorer("target_far", "0 beside the target, rising to 1 at 10 tiles. 0 with no target.",
		func(a *Agent, _ *bt.Context) float64 {
			if !a.senses.tracking {
				return 0
			}
			return a.farness()
		})
	wounded = bt.DefineScorer("wounded", "The share of its health that the enemy has lost.",
		func(a *Agent, _ *bt.Context) float64 { return 1 - a.Health })
)

func (a *Agent) farness() float64 {
	prey, _ := a.LastKnown()
	return min(a.Pos.Dist(prey)/farAway, 1)
}
