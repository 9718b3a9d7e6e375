package ai

import "github.com/rimefall/rimefall/ai/bt"

// TargetNear scores 1 beside the target, falling to 0 at 10 tiles.
func TargetNear() Scorer { return targetNear }

// TargetFar scores 0 beside the target, rising to 1 at 10 tiles.
func TargetFar() Scorer { return targetFar }

// Wounded scores the share of its health that the agent has lost.
func Wounded() Scorer { return wounded }

// farAway is the tiles at which target_far reaches 1 and target_near 0.
const farAway = 10

var (
	targetNear = bt.DefineScorer("target_near", "1 beside the target, falling to 0 at 10 tiles. 0 with no target.",
		func(a *Agent, _ *bt.Context) float64 {
			if !a.senses.tracking {
				return 0
			}
			return 1 - a.scaledDistance()
		})
	targetFar = bt.DefineScorer("target_far", "0 beside the target, rising to 1 at 10 tiles. 0 with no target.",
		func(a *Agent, _ *bt.Context) float64 {
			if !a.senses.tracking {
				return 0
			}
			return a.scaledDistance()
		})
	wounded = bt.DefineScorer("wounded", "The share of its health that the enemy has lost.",
		func(a *Agent, _ *bt.Context) float64 { return 1 - a.Health })
)

// scaledDistance returns how far away the target was last known to be, as a share of farAway.
func (a *Agent) scaledDistance() float64 {
	target, _ := a.LastKnown()
	return min(a.Pos.Dist(target)/farAway, 1)
}
