package geom

import "slices"

// Cell is what one tile is made of.
type Cell uint8

// The kinds of cell.
const (
	Floor Cell = iota
	Pit        // stops bodies; shots and sight pass over it
	Wall       // stops bodies, shots and sight
)

// Grid holds a level's cells. Everything off it is wall.
type Grid struct {
	width, height int
	cells         []Cell

	// cluttered has a bit for each tile, which is set if the square of four that begins there isn't all floor.
	// Being so small, it stays in the cache while a horde streams through.
	cluttered []uint64
}

// NewGrid returns a grid of floor.
func NewGrid(width, height int) *Grid {
	return &Grid{width, height, make([]Cell, width*height), make([]uint64, (width*height+63)/64)}
}

// Clone returns a copy that can be changed on its own.
func (g *Grid) Clone() *Grid {
	return &Grid{g.width, g.height, slices.Clone(g.cells), slices.Clone(g.cluttered)}
}

// Size returns the number of columns and rows.
func (g *Grid) Size() (width, height int) { return g.width, g.height }

// Has reports whether column x and row y are on the grid.
func (g *Grid) Has(x, y int) bool { return uint(x) < uint(g.width) && uint(y) < uint(g.height) }

// At returns the cell at column x and row y.
func (g *Grid) At(x, y int) Cell {
	if !g.Has(x, y) {
		return Wall
	}
	return g.cells[y*g.width+x]
}

// Set changes a cell. Off the grid it does nothing.
func (g *Grid) Set(x, y int, c Cell) {
	if !g.Has(x, y) || g.At(x, y) == c {
		return
	}
	g.cells[y*g.width+x] = c
	for top := max(y-1, 0); top <= min(y, g.height-2); top++ {
		for left := max(x-1, 0); left <= min(x, g.width-2); left++ {
			i := top*g.width + left
			g.cluttered[i/64] &^= 1 << (i % 64)
			if g.cells[i]|g.cells[i+1]|g.cells[i+g.width]|g.cells[i+g.width+1] != Floor {
				g.cluttered[i/64] |= 1 << (i % 64)
			}
		}
	}
}

// Free reports whether a body may stand on a tile.
func (g *Grid) Free(x, y int) bool { return g.At(x, y) == Floor }

// Fits reports whether a circle lies on floor alone. It may touch a wall.
func (g *Grid) Fits(centre Vec, radius float64) bool {
	// The commonest question needs no loop: a small circle on open floor.
	left, top := centre.X-radius, centre.Y-radius
	x, y := uint(int(left)), uint(int(top))
	if radius <= 0.5 && left >= 0 && top >= 0 && x+1 < uint(g.width) && y+1 < uint(g.height) {
		i := y*uint(g.width) + x
		if g.cluttered[i/64]>>(i%64)&1 == 0 {
			return true
		}
	}
	return g.fitsBetweenTiles(centre, radius)
}

func (g *Grid) fitsBetweenTiles(centre Vec, radius float64) bool {
	box := Square(centre, radius)
	x0, y0 := box.Min.Tile()
	x1, y1 := box.Max.Tile()
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			if g.Free(x, y) {
				continue
			}
			gap := TileRect(x, y).Clamp(centre).Sub(centre)
			if gap.IsZero() || gap.Dot(gap) < radius*radius {
				return false
			}
		}
	}
	return true
}

// NearestFit returns p if a circle fits there, and otherwise the nearest tile
// centre where it does. It reports false when the grid has no room at all.
func (g *Grid) NearestFit(p Vec, radius float64) (best Vec, found bool) {
	onGrid := Rect{V(0.5, 0.5), TileCentre(g.width-1, g.height-1)}.Clamp(p)
	if Square(onGrid, 0.5).Contains(p) && g.Fits(p, radius) {
		return p, true
	}
	cx, cy := onGrid.Tile()
	// Search square rings of tiles, outward, until no further ring can hold a nearer one.
	for ring := range max(g.width, g.height) {
		if found && float64(ring-1) > best.Dist(onGrid) {
			break
		}
		for y := max(cy-ring, 0); y <= min(cy+ring, g.height-1); y++ {
			step := 2 * ring // the ring's two sides
			if y == cy-ring || y == cy+ring {
				step = 1
			}
			for x := cx - ring; x <= cx+ring; x += step {
				c := TileCentre(x, y)
				if g.Free(x, y) && (!found || c.Dist(p) < best.Dist(p)) && g.Fits(c, radius) {
					best, found = c, true
				}
			}
		}
	}
	return best, found
}
