package space

import (
	"slices"

	"github.com/solarlune/resolv"

	"github.com/rimefall/rimefall/levels/geom"
)

// Near returns the colliders of some factions in the cells that a box touches, each
// once and in no order. The slice is good until the next query.
func (s *Space) Near(box geom.Rect, set Factions) []*Collider {
	s.found = s.found[:0]
	cells := s.spanOf(box)
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			if s.counts[int(y)*s.width+int(x)].of(set) == 0 {
				continue
			}
			for _, shape := range s.cells.Cell(int(x), int(y)).Shapes {
				c := colliderOf(shape)
				if c != nil && set&(1<<c.Faction) != 0 && cells.firstShared(c.span, x, y) {
					s.found = append(s.found, c)
				}
			}
		}
	}
	return s.found
}

// colliderOf returns nil for a wall.
func colliderOf(shape resolv.IShape) *Collider {
	if circle, ok := shape.(*resolv.Circle); ok {
		return circle.Data().(*Collider)
	}
	return nil
}

// firstShared reports whether a cell is the first that two spans have in common.
// A shape is in every cell that it touches, and this is how it is counted once.
func (a span) firstShared(b span, x, y int16) bool {
	return x == max(a.x0, b.x0) && y == max(a.y0, b.y0)
}

// Touching returns the colliders that reach into a circle, by id. The slice is
// good until the next query.
func (s *Space) Touching(centre geom.Vec, radius float64) []*Collider {
	found := slices.DeleteFunc(s.Near(geom.Square(centre, radius), Everyone), func(c *Collider) bool {
		return !centre.Near(c.Pos, radius+c.Radius)
	})
	slices.SortFunc(found, func(a, b *Collider) int { return a.Body.ID - b.Body.ID })
	return found
}
