package levels

import (
	"image"
	"math"
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// shape is a polygon, or a line through some points.
type shape struct {
	points []geom.Vec
	closed bool
}

// shapeOf returns an object's shape, given its outline in any coordinates.
func shapeOf(o *tiled.Object, outline []geom.Vec) shape {
	if o.Shape != tiled.Box || !o.Ellipse {
		return shape{outline, o.Shape != tiled.Polyline}
	}
	const corners = 24
	centre := outline[0].Lerp(outline[2], 0.5)
	right := outline[1].Sub(outline[0]).Scale(0.5)
	down := outline[3].Sub(outline[0]).Scale(0.5)
	ellipse := shape{closed: true}
	for i := range corners {
		dir := geom.Dir(float64(360 / corners * i))
		ellipse.points = append(ellipse.points, centre.Add(right.Scale(dir.X)).Add(down.Scale(dir.Y)))
	}
	return ellipse
}

// on returns where a shape lands with a stamp. Its points are fractions of the picture's size.
func (s shape) on(stamp Stamp) shape {
	placed := shape{closed: s.closed}
	for _, p := range s.points {
		placed.points = append(placed.points, stamp.Origin.Add(stamp.Right.Scale(p.X)).Add(stamp.Down.Scale(p.Y)))
	}
	return placed
}

// maxRasterSteps bounds the time and memory that a map's shapes can cost. A step is one edge, crossing or tile.
const maxRasterSteps = 20_000_000

// rasterizer turns shapes into whole tiles, until its steps are used up.
type rasterizer struct{ steps int }

// spend counts some steps, and reports whether they may be taken.
func (r *rasterizer) spend(steps int) bool {
	r.steps = min(r.steps+steps, maxRasterSteps+1)
	return !r.exhausted()
}

func (r *rasterizer) exhausted() bool { return r.steps > maxRasterSteps }

// cover calls add, perhaps more than once, for each tile within bounds that a shape makes a wall.
//
// It is a scanline fill along the centres of the rows, and again along those of the columns. A tile
// counts if its centre is inside. Where the shape passes between two centres, as a thin fence does,
// the tile under it counts. So nobody can walk from one tile to the next through a shape.
func (r *rasterizer) cover(s shape, bounds image.Rectangle, add func(image.Point)) {
	if !r.spend(len(s.points)) {
		return
	}
	upright := shape{closed: s.closed}
	transposed := shape{closed: s.closed}
	for _, p := range s.points {
		p = snap(p)
		upright.points = append(upright.points, p)
		transposed.points = append(transposed.points, geom.V(p.Y, p.X))
	}
	r.scanRows(upright, bounds, func(x, y int) { add(image.Pt(x, y)) })
	r.scanRows(transposed, image.Rect(bounds.Min.Y, bounds.Min.X, bounds.Max.Y, bounds.Max.X), func(y, x int) { add(image.Pt(x, y)) })
}

func (r *rasterizer) scanRows(s shape, bounds image.Rectangle, add func(x, y int)) {
	box := boundsOf(s.points)
	top, bottom := centresBetween(box.Min.Y, box.Max.Y, bounds.Min.Y, bounds.Max.Y)
	for y := top; y < bottom && r.spend(len(s.points)); y++ {
		for span := range slices.Chunk(s.crossings(float64(y)+0.5), 2) {
			first, end := centresBetween(span[0], span[1], bounds.Min.X, bounds.Max.X)
			middle := geom.Lerp(span[0], span[1], 0.5)
			if first == end && middle >= float64(bounds.Min.X) && middle < float64(bounds.Max.X) {
				first = int(math.Floor(middle))
				end = first + 1
			}
			if !r.spend(end - first) {
				return
			}
			for x := first; x < end; x++ {
				add(x, y)
			}
		}
	}
}

// centresBetween returns the rows or columns whose centres are at from or after it, and before to.
// It keeps them between minimum and maximum.
func centresBetween(from, to float64, minimum, maximum int) (first, end int) {
	index := func(coordinate float64) int {
		return int(min(max(math.Ceil(coordinate-0.5), float64(minimum)), float64(maximum)))
	}
	return index(from), index(to)
}

// crossings returns, from left to right, the x at which the shape begins and ends on a level line, in pairs.
func (s shape) crossings(y float64) (xs []float64) {
	for i, to := range s.points {
		if i == 0 && !s.closed {
			continue
		}
		from := s.points[(i+len(s.points)-1)%len(s.points)]
		if (from.Y <= y) == (to.Y <= y) {
			continue
		}
		x := geom.Lerp(from.X, to.X, (y-from.Y)/(to.Y-from.Y))
		xs = append(xs, x)
		if !s.closed {
			xs = append(xs, x) // a line ends where it begins
		}
	}
	slices.Sort(xs)
	return xs
}
