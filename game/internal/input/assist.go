package input

import (
	"iter"

	"github.com/rimefall/rimefall/levels/geom"
)

// AssistRange is the distance in tiles beyond which Assist ignores a target.
const AssistRange = 10

const (
	assistCone = 16 // degrees to each side, at full strength

	assistPull = 0.8 // of the way to the target; the rest stays the player's
	stickReach = 5   // tiles ahead that a stick points when nothing is there
)

// Assist returns the offset from the player to the point that a stick aims at.
// Targets are offsets too. The one nearest the line of aim, if it is close to
// it, bends the aim its way and sets its reach. Strength runs from 0 to 1.
func Assist(facing geom.Vec, targets iter.Seq[geom.Vec], strength float64) geom.Vec {
	aim := facing.Scale(stickReach)
	if strength <= 0 {
		return aim
	}
	best := geom.Dir(assistCone * strength).X
	for t := range targets {
		alignment := t.Unit().Dot(facing) // the cosine of the angle between them
		if alignment > best && t.Len() <= AssistRange {
			best = alignment
			aim = facing.Lerp(t.Unit(), assistPull).Unit().Scale(t.Len())
		}
	}
	return aim
}
