package space

import (
	"slices"

	"github.com/solarlune/resolv"

	"github.com/rimefall/rimefall/levels/geom"
)

// Near returns the colliders in the cells that a box touches, each once and in
// no order. The slice is good until the next query.
func (s *Space) Near(box geom.Rect) []*Collider {
	s.found = s.found[:0]
	x0, y0, x1, y1 := s.cellRange(box)
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			for _, shape := range s.cells.Cell(x, y).Shapes {
				circle, ok := shape.(*resolv.Circle)
				if !ok {
					continue
				}
				// A shape is in every cell that it touches. Take it in the first.
				at, r := circle.Position(), circle.Radius()
				if (x == x0 || at.X-r >= float64(x*cellTiles*pixels)) && (y == y0 || at.Y-r >= float64(y*cellTiles*pixels)) {
					s.found = append(s.found, circle.Data().(*Collider))
				}
			}
		}
	}
	return s.found
}

// Touching returns the colliders that reach into a circle, by id. The slice is
// good until the next query.
func (s *Space) Touching(centre geom.Vec, radius float64) []*Collider {
	found := slices.DeleteFunc(s.Near(geom.Square(centre, radius)), func(c *Collider) bool {
		return !centre.Near(c.Body.Pos, radius+c.Body.Radius)
	})
	slices.SortFunc(found, func(a, b *Collider) int { return a.Body.ID - b.Body.ID })
	return found
}

func (s *Space) cellRange(box geom.Rect) (x0, y0, x1, y1 int) {
	cell := func(tiles float64, cells int) int { return min(max(int(tiles+margin), 0)/cellTiles, cells-1) }
	w, h := s.cells.WidthInCells(), s.cells.HeightInCells()
	return cell(box.Min.X, w), cell(box.Min.Y, h), cell(box.Max.X, w), cell(box.Max.Y, h)
}
