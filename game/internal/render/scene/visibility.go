package scene

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

const (
	rayGap     = 5   // degrees between rays
	shortSight = 5   // tiles of radius past which they are cast closer, so as not to miss a pillar
	cornerJump = 0.4 // tiles between the lengths of neighbouring rays that betray a corner
	splits     = 4   // times that the gap is halved to find it
)

// VisibleOutline returns the rim of what can be seen from a place within a radius, over an angle that
// begins at start. It is in tiles, and good until the next call.
func (s *Scene) VisibleOutline(from geom.Vec, radius, start, sweep float64) []geom.Vec {
	cast := func(angle float64) ray { return ray{angle, s.DistanceToWall(from, geom.Dir(angle), radius)} }
	var trace func(a, b ray, depth int)
	trace = func(a, b ray, depth int) {
		if depth < splits && math.Abs(a.length-b.length) > cornerJump {
			middle := cast((a.angle + b.angle) / 2)
			trace(a, middle, depth+1)
			trace(middle, b, depth+1)
			return
		}
		s.outline = append(s.outline, b.end(from))
	}
	gap := min(max(rayGap*shortSight/radius, 1), rayGap)
	last := cast(start)
	rays := max(int(math.Ceil(sweep/gap)), 1)
	s.outline = append(s.outline[:0], last.end(from))
	for i := range rays {
		next := cast(start + sweep*float64(i+1)/float64(rays))
		trace(last, next, 0)
		last = next
	}
	return s.outline
}

// DistanceToWall returns how many tiles, up to most, a line runs in a direction before it meets a wall.
func (s *Scene) DistanceToWall(from, dir geom.Vec, limit float64) float64 {
	hit, ok := s.World.Surroundings().Walls.Cast(from, from.Add(dir.Scale(limit)))
	if ok {
		return hit.T * limit
	}
	return limit
}

type ray struct{ angle, length float64 }

func (r ray) end(from geom.Vec) geom.Vec { return from.Add(geom.Dir(r.angle).Scale(r.length)) }
