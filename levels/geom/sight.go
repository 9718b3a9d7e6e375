package geom

import "math"

// Hit is where a ray met the grid.
type Hit struct {
	T      float64 // the fraction of the way
	Normal Vec     // of the face that was hit; zero for a ray that started inside
}

// Sees reports whether no wall stands between a and b.
func (g *Grid) Sees(a, b Vec) bool {
	_, hit := g.cast(a, b, Wall)
	return !hit
}

// Cast returns where the line from a to b first meets a wall.
func (g *Grid) Cast(a, b Vec) (Hit, bool) { return g.cast(a, b, Wall) }

// Walkable reports whether a circle can go straight from a to b.
func (g *Grid) Walkable(a, b Vec, radius float64) bool {
	// The parallel rays are less than a tile apart, so no tile can lie between two of them.
	side := a.To(b).Perp().Scale(radius)
	gaps := int(2*radius) + 1
	for i := range gaps + 1 {
		shift := side.Scale(float64(2*i)/float64(gaps) - 1)
		if _, hit := g.cast(a.Add(shift), b.Add(shift), Pit); hit {
			return false
		}
	}
	return true
}

// cast visits every tile on the line (the grid traversal of Amanatides and Woo). It steps along one
// axis at a time, so that it can't slip between two tiles that meet at a corner.
// It stops at a cell that is solid or higher in the order Floor, Pit, Wall.
func (g *Grid) cast(a, b Vec, solid Cell) (Hit, bool) {
	x, y := a.Tile()
	if g.At(x, y) >= solid {
		return Hit{}, true
	}
	endX, endY := b.Tile()
	stepX, nextX, perX := crossings(a.X, b.X, x)
	stepY, nextY, perY := crossings(a.Y, b.Y, y)
	width, height, cells := uint(g.width), uint(g.height), g.cells
	for x != endX || y != endY {
		if y == endY || x != endX && nextX < nextY {
			x += stepX
			if uint(x) >= width || cells[uint(y)*width+uint(x)] >= solid {
				return Hit{min(nextX, 1), Vec{X: float64(-stepX)}}, true
			}
			nextX += perX
		} else {
			y += stepY
			if uint(y) >= height || cells[uint(y)*width+uint(x)] >= solid {
				return Hit{min(nextY, 1), Vec{Y: float64(-stepY)}}, true
			}
			nextY += perY
		}
	}
	return Hit{}, false
}

// crossings describes a ray along one axis: its direction, the fraction at which
// it leaves its first tile, and the fraction that each further tile takes.
func crossings(from, to float64, tile int) (step int, first, each float64) {
	switch d := to - from; {
	case d > 0:
		return 1, (float64(tile+1) - from) / d, 1 / d
	case d < 0:
		return -1, (float64(tile) - from) / d, -1 / d
	}
	return 0, math.Inf(1), 0
}
