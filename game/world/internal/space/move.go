package space

import (
	"cmp"
	"slices"

	"github.com/solarlune/resolv"

	"github.com/rimefall/rimefall/levels/geom"
)

// Slack is how far, in tiles, rounding may leave a body inside a wall.
const Slack = 4.0 / stepsPerTile

// maxStep is the share of its radius that a body moves between tests. Its centre
// then never enters a wall, where resolv could push it out on the far side.
const maxStep = 0.6

// contact is a shape that a body overlaps.
type contact struct {
	wall     resolv.IShape // nil for a body
	body     *Collider     // nil for a wall
	distance float64
	at       geom.Vec // breaks ties, with id
	id       int
}

// Move moves a body as far as it gets, sliding along walls and blockers.
func (s *Space) Move(c *Collider, delta geom.Vec, blockers Factions) {
	b := c.Body
	pos := b.Pos
	longest := b.Radius * maxStep
	steps := 1
	if !delta.Near(geom.Vec{}, longest) {
		steps = int(delta.Len()/longest) + 1
		delta = delta.Scale(1 / float64(steps))
	}
	delta = snap(delta)
	for range steps {
		next := pos.Add(delta)
		if blockers != 0 {
			s.gatherBodies(c, next, blockers)
			next = pos.Add(snap(s.resolve(next, b.Radius).Sub(pos).Limit(longest)))
		}
		if !s.grid.Fits(next, b.Radius-Slack) {
			s.gatherWalls(next, b.Radius)
			next = s.resolve(next, b.Radius)
			if !s.grid.Fits(next, b.Radius-Slack) {
				break // wedged in a gap that is too narrow
			}
		}
		pos = next
	}
	if pos != b.Pos {
		s.place(c, pos)
	}
}

func (s *Space) gatherBodies(self *Collider, pos geom.Vec, blockers Factions) {
	s.contacts = s.contacts[:0]
	for _, c := range s.Near(geom.Square(pos, self.Radius), blockers) {
		b := c.Body
		if c != self && b.Alive() && pos.Near(b.Pos, self.Body.Radius+b.Radius-Slack) {
			s.contacts = append(s.contacts, contact{nil, c, pos.Dist(b.Pos), b.Pos, b.ID})
		}
	}
}

func (s *Space) gatherWalls(pos geom.Vec, radius float64) {
	s.contacts = s.contacts[:0]
	cells := s.spanOf(geom.Square(pos, radius))
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			for _, shape := range s.cells.Cell(int(x), int(y)).Shapes {
				if _, isBody := shape.(*resolv.Circle); isBody {
					continue
				}
				area := shape.Data().(*geom.Rect)
				if !area.Touches(pos, radius) || s.grid.Free(area.Min.Tile()) ||
					slices.ContainsFunc(s.contacts, func(c contact) bool { return c.wall == shape }) {
					continue
				}
				s.contacts = append(s.contacts, contact{wall: shape, distance: area.Clamp(pos).Dist(pos), at: area.Min})
			}
		}
	}
}

// resolve pushes a circle out of the gathered contacts, nearest first. In any
// other order, a body that slides along a wall snags on the next one's corner.
func (s *Space) resolve(pos geom.Vec, radius float64) geom.Vec {
	slices.SortFunc(s.contacts, func(a, b contact) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.at.Y, b.at.Y), cmp.Compare(a.at.X, b.at.X), a.id-b.id)
	})
	for _, c := range s.contacts {
		shape := c.wall
		if c.body != nil {
			shape = placeCircle(s.other, c.body.Pos, c.body.Radius)
		} else if !shape.Data().(*geom.Rect).Touches(pos, radius-Slack) {
			continue // an earlier push has cleared it
		}
		mtv := placeCircle(s.probe, pos, radius).Intersection(shape).MTV
		pos = pos.Add(snap(geom.Vec(mtv).Scale(1.0 / pixels)))
	}
	return pos
}

func placeCircle(circle *resolv.Circle, pos geom.Vec, radius float64) *resolv.Circle {
	circle.SetRadius(round(radius) * pixels)
	circle.SetPositionVec(toPixels(pos))
	return circle
}
