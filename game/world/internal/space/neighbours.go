package space

import (
	"github.com/solarlune/resolv"

	"github.com/rimefall/rimefall/levels/geom"
)

// row is the bodies in one row of cells, copied so that they lie together in memory.
type row struct {
	shapes []resolv.IShape
	bodies []rowBody
	cells  []crowdedCell
}

type rowBody struct {
	*Collider // nil for a wall
	pos       geom.Vec
	reach     float64
	span      span
}

// crowdedCell is a cell with more than one body, whose shapes end at an index of the row's.
type crowdedCell struct{ x, end int }

// FindNeighbours tells each collider's Crowd of its neighbours. Going cell by cell meets each pair once.
func (s *Space) FindNeighbours() {
	for y := range s.height {
		s.gatherRow(y)
		start := 0
		for _, cell := range s.row.cells {
			here := s.row.bodies[start:cell.end]
			for n := range here {
				a := &here[n]
				for m := range here[:n] {
					b := &here[m]
					if !a.pos.Near(b.pos, a.reach+b.reach) || a.Collider == nil || b.Collider == nil {
						continue
					}
					if a.span.firstShared(b.span, int16(cell.x), int16(y)) {
						addNeighbours(a.Collider, b.Collider)
					}
				}
			}
			start = cell.end
		}
	}
}

// gatherRow follows the pointers from a row's cells to its bodies, one step at a time
// for all of them. In a horde nearly each step misses the cache, and in short
// loops like these the processor waits for many misses at once.
func (s *Space) gatherRow(y int) {
	r := &s.row
	r.shapes = r.shapes[:0]
	r.bodies = r.bodies[:0]
	r.cells = r.cells[:0]
	for x := range s.width {
		if s.counts[y*s.width+x].of(Everyone) > 1 {
			r.shapes = append(r.shapes, s.cells.Cell(x, y).Shapes...)
			r.cells = append(r.cells, crowdedCell{x, len(r.shapes)})
		}
	}
	for _, shape := range r.shapes {
		r.bodies = append(r.bodies, rowBody{Collider: colliderOf(shape)})
	}
	for i := range r.bodies {
		b := &r.bodies[i]
		if b.Collider != nil {
			b.pos = b.Pos
			b.reach = b.Radius + padding
			b.span = b.Collider.span
		}
	}
}

// addNeighbours tells two colliders that are close of each other.
func addNeighbours(a, b *Collider) {
	if a.Faction != b.Faction {
		a.NearOtherFaction, b.NearOtherFaction = true, true
		return
	}
	apart := a.Pos.Sub(b.Pos)
	if apart.IsZero() {
		// Any way will do, as long as it is the same for either order of the two.
		sign := float64(min(max(a.Body.ID-b.Body.ID, -1), 1))
		apart = geom.Dir(float64((a.Body.ID + b.Body.ID) * 137)).Scale(Slack * sign)
	}
	dist := apart.Len()
	away := apart.Scale(1 / dist)
	gap := dist - (a.Radius + b.Radius)
	// The small make way for the large.
	if 2*b.Radius >= a.Radius {
		a.Crowd.Add(away, gap)
	}
	if 2*a.Radius >= b.Radius {
		b.Crowd.Add(away.Scale(-1), gap)
	}
}
