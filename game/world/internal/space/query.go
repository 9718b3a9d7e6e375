package space

import (
	"slices"

	"github.com/solarlune/resolv"

	"github.com/rimefall/rimefall/levels/geom"
)

// Query reads a Space, with scratch memory of its own. While the Space doesn't
// change, each of several goroutines may use one.
type Query struct {
	space        *Space
	probe, other *resolv.Circle // try a contact without moving a body through the cells
	found        []*Collider
	contacts     []contact
}

// NewQuery returns a Query for one more goroutine.
func (s *Space) NewQuery() *Query { return &Query{space: s, probe: newCircle(), other: newCircle()} }

// Near returns the colliders of some factions that touch a box, and others close by, each
// once and in no order. Which others is no part of the state. The slice is good until the next query.
func (q *Query) Near(box geom.Rect, set Factions) []*Collider {
	s := q.space
	q.found = q.found[:0]
	cells := s.spanOf(box)
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			if s.present[int(y)*s.width+int(x)]&set == 0 {
				continue
			}
			for _, shape := range s.cells.Cell(int(x), int(y)).Shapes {
				c := colliderOf(shape)
				if c != nil && set&(1<<c.group) != 0 && cells.firstShared(c.span, x, y) {
					q.found = append(q.found, c)
				}
			}
		}
	}
	return q.found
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
func (q *Query) Touching(centre geom.Vec, radius float64) []*Collider {
	return q.TouchingAmong(centre, radius, Everyone)
}

// TouchingAmong is Touching for some factions.
func (q *Query) TouchingAmong(centre geom.Vec, radius float64, set Factions) []*Collider {
	found := slices.DeleteFunc(q.Near(geom.Square(centre, radius), set), func(c *Collider) bool {
		return !centre.Near(c.Pos, radius+float64(c.radius))
	})
	slices.SortFunc(found, func(a, b *Collider) int { return a.Body.ID - b.Body.ID })
	return found
}
