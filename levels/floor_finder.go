package levels

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// floorFinder finds the nearest free tile in one step for each row of the map. A search in
// rings would take minutes on a large map with thousands of objects inside walls.
type floorFinder struct {
	width, height int
	closest       []int16 // column by column: the nearest free column in the same row, or -1
}

func newFloorFinder(g *geom.Grid) *floorFinder {
	w, h := g.Size()
	f := &floorFinder{w, h, make([]int16, w*h)}
	for y := range h {
		left := -1
		for x := range w {
			if g.Free(x, y) {
				left = x
			}
			f.closest[x*h+y] = int16(left)
		}
		right := -1
		for x := w - 1; x >= 0; x-- {
			if g.Free(x, y) {
				right = x
			}
			if left := int(f.closest[x*h+y]); right >= 0 && (left < 0 || right-x < x-left) {
				f.closest[x*h+y] = int16(right)
			}
		}
	}
	return f
}

// clampIndex returns the column or row, out of n, that is nearest to a coordinate.
func clampIndex(coordinate float64, n int) int { return int(min(max(coordinate, 0), float64(n-1))) }

// nearest returns the centre of the free tile nearest to p.
func (f *floorFinder) nearest(p geom.Vec) (best geom.Vec, found bool) {
	// p lies between the centres of two columns, and the answer is the closest to one of them.
	bestSquared := math.Inf(1)
	for _, column := range []int{clampIndex(p.X-0.5, f.width), clampIndex(p.X+0.5, f.width)} {
		for y, x := range f.closest[column*f.height:][:f.height] {
			if x < 0 {
				continue
			}
			centre := geom.TileCentre(int(x), y)
			gap := centre.Sub(p)
			if gap.Dot(gap) < bestSquared {
				best, found = centre, true
				bestSquared = gap.Dot(gap)
			}
		}
	}
	return best, found
}

// overlaps reports whether part of an area is on a free tile.
func (f *floorFinder) overlaps(r geom.Rect) bool {
	if r.Max.X <= 0 || r.Max.Y <= 0 || r.Min.X >= float64(f.width) || r.Min.Y >= float64(f.height) {
		return false
	}
	x0, x1 := clampIndex(r.Min.X, f.width), clampIndex(math.Ceil(r.Max.X)-1, f.width)
	y0, y1 := clampIndex(r.Min.Y, f.height), clampIndex(math.Ceil(r.Max.Y)-1, f.height)
	for y := y0; y <= max(y0, y1); y++ {
		for _, middle := range []int{(x0 + x1) / 2, (x0 + x1 + 1) / 2} {
			if x := int(f.closest[middle*f.height+y]); x >= x0 && x <= max(x0, x1) {
				return true
			}
		}
	}
	return false
}
