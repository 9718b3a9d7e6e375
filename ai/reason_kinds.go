package ai

import "github.com/rimefall/rimefall/ai/bt"

// IsUnseen reports whether a reason says that a wall, the distance or the agent's cone hides its target.
func IsUnseen(why bt.Reason) bool {
	return why.Is(outOfSight) || why.Is(outOfCone) || why.Is(wallInWay)
}

// BriefText returns why an attack doesn't fire with no numbers in it, so that it reads the same on every tick.
func BriefText(why bt.Reason) string {
	switch {
	case why.Is(outOfSight):
		return "too far to see"
	case why.Is(tooFar):
		return "too far to hit"
	case why.Is(slowed):
		return "weapon slowed"
	case why.Is(healthy):
		return "too healthy"
	}
	return why.String()
}
