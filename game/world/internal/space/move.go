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
	wall     *wall     // nil for a body
	body     *Collider // nil for a wall
	distance float64
	at       geom.Vec // breaks ties, with id
	id       int
}

// Move moves a body as far as it gets, sliding along walls and blockers.
func (s *Space) Move(c *Collider, delta geom.Vec, blockers Factions) {
	s.Slide(c, delta, blockers)
	s.UpdateCells(c)
}

// Slide is Move, but leaves the body in its old cells, and reports whether it needs
// UpdateCells. Several goroutines may slide bodies that don't block each other.
func (q *Query) Slide(c *Collider, delta geom.Vec, blockers Factions) (changedCells bool) {
	s, b := q.space, c.Body
	pos := b.Pos
	longest := b.Radius * maxStep
	steps := 1
	if !delta.Near(geom.Vec{}, longest) {
		steps = int(delta.Len()/longest) + 1
		delta = delta.Scale(1 / float64(steps))
	}
	delta = snap(delta)

	// Mostly a body stays in its cells, and nobody who could block it is in them.
	next, cells := pos.Add(delta), &c.span
	inItsCells := steps == 1 && staysIn(cells.x0, cells.x1, next.X, b.Radius) && staysIn(cells.y0, cells.y1, next.Y, b.Radius)
	if inItsCells && cells.isSmall() && s.atCorners(*cells)&blockers == 0 && s.grid.Fits(next, b.Radius-Slack) {
		c.Pos, b.Pos = next, next
		return false
	}

	for range steps {
		next := pos.Add(delta)
		if blockers != 0 && q.gatherBodies(c, next, blockers) {
			next = pos.Add(snap(q.resolve(next, b.Radius).Sub(pos).Limit(longest)))
		}
		if !s.grid.Fits(next, b.Radius-Slack) {
			q.gatherWalls(next, b.Radius)
			next = q.resolve(next, b.Radius)
			if !s.grid.Fits(next, b.Radius-Slack) {
				break // wedged in a gap that is too narrow
			}
		}
		pos = next
	}
	c.Pos, b.Pos = pos, pos
	return !c.span.covers(s.cellsOf(c))
}

// gatherBodies reports whether it found any.
func (q *Query) gatherBodies(self *Collider, pos geom.Vec, blockers Factions) bool {
	q.contacts = q.contacts[:0]
	for _, c := range q.Near(geom.Square(pos, self.Body.Radius), blockers) {
		b := c.Body
		if c != self && b.Alive() && pos.Near(b.Pos, self.Body.Radius+b.Radius-Slack) {
			q.contacts = append(q.contacts, contact{nil, c, pos.Dist(b.Pos), b.Pos, b.ID})
		}
	}
	return len(q.contacts) > 0
}

func (q *Query) gatherWalls(pos geom.Vec, radius float64) {
	s := q.space
	q.contacts = q.contacts[:0]
	cells := s.spanOf(geom.Square(pos, radius))
	for y := cells.y0; y <= cells.y1; y++ {
		for x := cells.x0; x <= cells.x1; x++ {
			for _, shape := range s.cells.Cell(int(x), int(y)).Shapes {
				if _, isBody := shape.(*resolv.Circle); isBody {
					continue
				}
				w := shape.Data().(*wall)
				if !w.area.Touches(pos, radius) || s.grid.Free(w.area.Min.Tile()) ||
					slices.ContainsFunc(q.contacts, func(c contact) bool { return c.wall == w }) {
					continue
				}
				q.contacts = append(q.contacts, contact{wall: w, distance: w.area.Clamp(pos).Dist(pos), at: w.area.Min})
			}
		}
	}
}

// resolve pushes a circle out of the gathered contacts, nearest first. In any
// other order, a body that slides along a wall snags on the next one's corner.
func (q *Query) resolve(pos geom.Vec, radius float64) geom.Vec {
	slices.SortFunc(q.contacts, func(a, b contact) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.at.Y, b.at.Y), cmp.Compare(a.at.X, b.at.X), a.id-b.id)
	})
	for _, c := range q.contacts {
		probe := placeCircle(q.probe, pos, radius)
		var mtv resolv.Vector
		switch {
		case c.body != nil:
			mtv = probe.Intersection(placeCircle(q.other, c.body.Pos, c.body.Body.Radius)).MTV
		case c.wall.area.Touches(pos, radius-Slack): // an earlier push may have cleared it
			mtv = c.wall.pushOut(probe)
		}
		pos = pos.Add(snap(geom.Vec(mtv).Scale(1.0 / pixels)))
	}
	return pos
}

func placeCircle(circle *resolv.Circle, pos geom.Vec, radius float64) *resolv.Circle {
	circle.SetRadius(round(radius) * pixels)
	circle.SetPositionVec(toPixels(pos))
	return circle
}
