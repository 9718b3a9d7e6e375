// Package space is the world's use of resolv: a Space that holds the bodies and
// the merged walls, whose cells give neighbours and whose Intersection decides
// what blocks a move.
//
// It keeps to the parts of resolv that touch no package globals, so worlds can
// run side by side, and it lets the order of a cell's shapes decide nothing.
// Callers speak in tiles; resolv, whose tolerances suit them, in pixels.
package space

import (
	"math"
	"sync"

	"github.com/solarlune/resolv"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	pixels       = 16           // in a tile
	cellTiles    = 4            // the width of a cell
	margin       = cellTiles    // tiles round the map, for the walls that close it in
	stepsPerTile = 256 * pixels // of the lattice that positions are rounded to
)

// constructors guards resolv's shape constructors, which count ids in a global.
var constructors sync.Mutex

// Space holds one world's shapes. Its own Query is for the goroutine that changes it.
type Space struct {
	Query
	cells         *resolv.Space
	width, height int         // in cells
	counts        []bodyCount // by cell
	present       []Factions  // by cell, so that those with nobody of interest needn't be visited
	total         bodyCount
	anywhere      Factions
	grid          *geom.Grid
	spare         []*Collider // resolv's Remove takes linear time, so shapes are parked and reused
}

// Collider is an entity's place in the Space. It repeats what queries need of
// the body, so that they stay within one cache line.
type Collider struct {
	Pos    geom.Vec
	span   span
	radius float32
	group  uint8

	Entity entities.Entity
	Body   *entities.Body
	shape  *resolv.Circle
}

// span is a block of cells, both ends included.
type span struct{ x0, y0, x1, y1 int16 }

func (a span) covers(b span) bool {
	return a.x0 <= b.x0 && b.x1 <= a.x1 && a.y0 <= b.y0 && b.y1 <= a.y1
}

// isSmall reports whether the block is at most two cells each way.
func (a span) isSmall() bool { return a.x1-a.x0 <= 1 && a.y1-a.y0 <= 1 }

// staysIn reports whether a stretch along one axis lies well within the cells from first to last.
func staysIn(first, last int16, centre, radius float64) bool {
	radius += Slack
	return centre-radius > float64(int(first)*cellTiles-margin) && centre+radius < float64(int(last+1)*cellTiles-margin)
}

var nowhere = span{0, 0, -1, -1}

// New returns a Space with the walls and pits of grid. Each of doors blocks
// while its tiles are wall in that grid, which the caller goes on changing.
func New(grid *geom.Grid, doors []geom.Rect) *Space {
	w, h := grid.Size()
	s := &Space{
		cells: resolv.NewSpace((w+2*margin)*pixels, (h+2*margin)*pixels, cellTiles*pixels, cellTiles*pixels),
		grid:  grid,
	}
	s.Query = *s.NewQuery()
	s.width, s.height = s.cells.WidthInCells(), s.cells.HeightInCells()
	s.counts = make([]bodyCount, s.width*s.height)
	s.present = make([]Factions, s.width*s.height)
	constructors.Lock()
	defer constructors.Unlock()
	for _, area := range append(mergeWalls(grid), doors...) {
		at := toPixels(area.Min)
		size := area.Size().Scale(pixels)
		shape := resolv.NewRectangleFromTopLeft(at.X, at.Y, size.X, size.Y)
		shape.SetData(&wall{area: area, shape: shape})
		s.cells.Add(shape)
	}
	return s
}

// Add puts an entity in the Space.
func (s *Space) Add(e entities.Entity) *Collider {
	var c *Collider
	if n := len(s.spare); n > 0 {
		c = s.spare[n-1]
		s.spare = s.spare[:n-1]
	} else {
		c = &Collider{shape: newCircle(), span: nowhere}
		c.shape.SetData(c)
		s.cells.Add(c.shape)
		// At a corner of four cells, its list of cells grows now and not in some later tick or fork.
		c.shape.SetPosition(cellTiles*pixels, cellTiles*pixels)
		c.shape.SetPosition(parked, parked)
	}
	s.Rebind(c, e)
	return c
}

// Rebind makes a collider stand for an entity, as that is now.
func (s *Space) Rebind(c *Collider, e entities.Entity) {
	b := e.Core()
	if c.Body == nil || c.radius != float32(b.Radius) || c.group != groupOf(b) {
		s.park(c)
		c.radius, c.group = float32(b.Radius), groupOf(b)
		c.shape.SetRadius(round(b.Radius) * pixels)
		s.anywhere = s.total.add(c.group, 1)
	}
	c.Entity, c.Body = e, b
	b.Pos = snap(b.Pos)
	c.Pos = b.Pos
	s.UpdateCells(c)
}

// Remove takes a collider out. It must not be used again.
func (s *Space) Remove(c *Collider) {
	s.park(c)
	c.Entity, c.Body = nil, nil
	s.spare = append(s.spare, c)
}

func (s *Space) park(c *Collider) {
	if c.Body == nil {
		return
	}
	c.shape.SetPosition(parked, parked)
	s.setCells(c, nowhere)
	s.anywhere = s.total.add(c.group, -1)
}

// Any reports whether the Space holds anyone of some factions.
func (s *Space) Any(set Factions) bool { return s.anywhere&set != 0 }

// atCorners returns who is in the corner cells of a block, which for a small block is all its cells.
func (s *Space) atCorners(cells span) Factions {
	top, bottom := s.present[int(cells.y0)*s.width:], s.present[int(cells.y1)*s.width:]
	return top[cells.x0] | top[cells.x1] | bottom[cells.x0] | bottom[cells.x1]
}

// parked is a pixel position outside every Space, where a shape is in no cell.
const parked = -1000

func newCircle() *resolv.Circle {
	constructors.Lock()
	defer constructors.Unlock()
	return resolv.NewCircle(parked, parked, 1)
}

// UpdateCells moves a collider's shape to where its body is, but only when that has entered
// a new cell, as resolv takes a shape out of them all and puts it back on every move.
func (s *Space) UpdateCells(c *Collider) {
	cells := s.cellsOf(c)
	if !c.span.covers(cells) {
		c.shape.SetPositionVec(toPixels(c.Pos))
		s.setCells(c, cells)
	}
}

// Band returns which of some bands of rows holds all the cells that UpdateCells would change for a collider,
// or the number of bands if none does. Goroutines can update the colliders of different bands at once.
func (s *Space) Band(c *Collider, bands int) int {
	next := s.cellsOf(c)
	// One row more on each side allows for resolv's own rounding.
	top, bottom := int(min(c.span.y0, next.y0))-1, int(max(c.span.y1, next.y1))+1
	band := max(top, 0) * bands / s.height
	if band != min(bottom, s.height-1)*bands/s.height {
		return bands
	}
	return band
}

func (s *Space) cellsOf(c *Collider) span {
	return s.spanOf(geom.Square(c.Pos, round(float64(c.radius))))
}

// setCells moves a collider in the counts of bodies.
func (s *Space) setCells(c *Collider, cells span) {
	s.count(c.span, c.group, -1)
	s.count(cells, c.group, 1)
	c.span = cells
}

func (s *Space) count(cells span, group uint8, change int32) {
	for y := int(cells.y0); y <= int(cells.y1); y++ {
		for x := int(cells.x0); x <= int(cells.x1); x++ {
			s.present[y*s.width+x] = s.counts[y*s.width+x].add(group, change)
		}
	}
}

func (s *Space) spanOf(box geom.Rect) span {
	cell := func(tiles float64, cells int) int16 { return int16(min(max(int(tiles+margin), 0)/cellTiles, cells-1)) }
	return span{cell(box.Min.X, s.width), cell(box.Min.Y, s.height), cell(box.Max.X, s.width), cell(box.Max.Y, s.height)}
}

// snap rounds to 1/256 of a pixel. resolv's arithmetic differs between CPUs in
// its last bit, and rounding all that goes in and comes out hides that.
func snap(v geom.Vec) geom.Vec { return geom.V(round(v.X), round(v.Y)) }

func round(x float64) float64 { return float64(math.RoundToEven(x*stepsPerTile) / stepsPerTile) }

func toPixels(v geom.Vec) resolv.Vector {
	return resolv.Vector(v.Add(geom.V(margin, margin)).Scale(pixels))
}
