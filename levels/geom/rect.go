package geom

// Rect is an upright rectangle.
type Rect struct{ Min, Max Vec }

// Square returns the square that reaches half to each side of centre.
func Square(centre Vec, half float64) Rect {
	return Rect{centre.Sub(Vec{half, half}), centre.Add(Vec{half, half})}
}

// TileRect returns the area of the tile at column x and row y.
func TileRect(x, y int) Rect { return Square(TileCentre(x, y), 0.5) }

// Centre returns the middle of r.
func (r Rect) Centre() Vec { return r.Min.Lerp(r.Max, 0.5) }

// Size returns the width and height of r.
func (r Rect) Size() Vec { return r.Max.Sub(r.Min) }

// Contains reports whether p is in r or on its edge.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

// Clamp returns the point of r that is nearest to p.
func (r Rect) Clamp(p Vec) Vec {
	return Vec{min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y)}
}

// Touches reports whether a circle reaches r.
func (r Rect) Touches(centre Vec, radius float64) bool {
	return r.Clamp(centre).Near(centre, radius)
}

// Tiles yields the column and row of each tile whose centre is in r, row by row.
func (r Rect) Tiles(yield func(x, y int) bool) {
	x0, y0 := r.Min.Tile()
	x1, y1 := r.Max.Tile()
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			if r.Contains(TileCentre(x, y)) && !yield(x, y) {
				return
			}
		}
	}
}
