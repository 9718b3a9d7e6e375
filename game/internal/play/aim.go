package play

import (
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// AimPoint returns the point under the mouse, or the one that a stick or a thumb points at, in tiles.
func AimPoint(in *input.Reader, settings save.Settings, w *world.World, r *render.Renderer) geom.Vec {
	if in.Device == input.Keyboard {
		return r.ToWorld(in.Pointer.Pos)
	}
	from := w.Player().Pos
	walls := w.Surroundings().Walls
	targets := func(yield func(geom.Vec) bool) {
		for _, e := range w.Enemies() {
			if from.Near(e.Pos, input.AssistRange) && walls.Sees(from, e.Pos) && !yield(e.Pos.Sub(from)) {
				return
			}
		}
	}
	strength := settings.AimAssist.Share()
	if in.Held(input.Insight) { // picking an enemy to read should never be fiddly
		strength = 2
	}
	return from.Add(input.Assist(in.Facing(), targets, strength))
}
