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

	"github.com/rimefall/rimefall/ai/nav"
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

// Space holds one world's shapes.
type Space struct {
	cells         *resolv.Space
	width, height int         // in cells
	counts        []bodyCount // by cell, so that those with nobody of interest needn't be visited
	grid          *geom.Grid
	probe, other  *resolv.Circle // try a contact without moving a body through the cells
	spare         []*Collider    // resolv's Remove takes linear time, so shapes are parked and reused

	found    []*Collider
	contacts []contact
	row      row
}

// Collider is an entity's place in the Space. It repeats what queries need of
// the body, so that they stay within a few cache lines.
type Collider struct {
	Pos              geom.Vec
	Radius           float64
	Faction          entities.Faction
	NearOtherFaction bool // after FindNeighbours: a body of another faction is close
	span             span
	Crowd            nav.Crowd // after FindNeighbours: its neighbours

	Entity entities.Entity
	Body   *entities.Body
	shape  *resolv.Circle
}

// bodyCount counts the bodies in a cell, by faction.
type bodyCount [entities.Foundry + 1]int32

func (c *bodyCount) of(set Factions) (bodies int32) {
	for f, n := range c {
		bodies += n * int32(set>>f&1)
	}
	return bodies
}

// Factions is a set of factions.
type Factions uint8

// Everyone is the set of all factions.
const Everyone = ^Factions(0)

// Of returns the set of some factions.
func Of(factions ...entities.Faction) (set Factions) {
	for _, f := range factions {
		set |= 1 << f
	}
	return set
}

// ResetCrowd readies the collider for the next FindNeighbours, with the way that it last wanted to go.
func (c *Collider) ResetCrowd(velocity geom.Vec) {
	c.Crowd = nav.NewCrowd(velocity)
	c.NearOtherFaction = false
}

// span is a block of cells, both ends included.
type span struct{ x0, y0, x1, y1 int16 }

var nowhere = span{0, 0, -1, -1}

// padding is added to each shape, so that any two neighbours share a cell.
const padding = nav.Elbow / 2

// New returns a Space with the walls and pits of grid. Each of doors blocks
// while its tiles are wall in that grid, which the caller goes on changing.
func New(grid *geom.Grid, doors []geom.Rect) *Space {
	w, h := grid.Size()
	s := &Space{
		cells: resolv.NewSpace((w+2*margin)*pixels, (h+2*margin)*pixels, cellTiles*pixels, cellTiles*pixels),
		grid:  grid,
		probe: newCircle(),
		other: newCircle(),
	}
	s.width, s.height = s.cells.WidthInCells(), s.cells.HeightInCells()
	s.counts = make([]bodyCount, s.width*s.height)
	constructors.Lock()
	defer constructors.Unlock()
	for _, area := range append(mergeWalls(grid), doors...) {
		at := toPixels(area.Min)
		size := area.Size().Scale(pixels)
		shape := resolv.NewRectangleFromTopLeft(at.X, at.Y, size.X, size.Y)
		shape.SetData(&area)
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
	}
	c.Entity, c.Body = e, e.Core()
	c.ResetCrowd(geom.Vec{})
	c.Radius, c.Faction = c.Body.Radius, c.Body.Faction
	c.shape.SetRadius(round(c.Radius+padding) * pixels)
	s.place(c, snap(c.Body.Pos))
	return c
}

// Remove takes a collider out. It must not be used again.
func (s *Space) Remove(c *Collider) {
	c.shape.SetPosition(parked, parked)
	s.setCells(c, nowhere)
	c.Entity, c.Body = nil, nil
	s.spare = append(s.spare, c)
}

// parked is a pixel position outside every Space, where a shape is in no cell.
const parked = -1000

func newCircle() *resolv.Circle {
	constructors.Lock()
	defer constructors.Unlock()
	return resolv.NewCircle(parked, parked, 1)
}

// place moves a body. Its shape follows only when that changes its cells, as
// resolv takes a shape out of them all and puts it back on every move.
func (s *Space) place(c *Collider, pos geom.Vec) {
	c.Pos, c.Body.Pos = pos, pos
	cells := s.spanOf(geom.Square(pos, round(c.Radius+padding)))
	if cells != c.span {
		c.shape.SetPositionVec(toPixels(pos))
		s.setCells(c, cells)
	}
}

// setCells moves a collider in the counts of bodies.
func (s *Space) setCells(c *Collider, cells span) {
	s.count(c.span, c.Faction, -1)
	s.count(cells, c.Faction, 1)
	c.span = cells
}

func (s *Space) count(cells span, f entities.Faction, change int32) {
	for y := int(cells.y0); y <= int(cells.y1); y++ {
		for x := int(cells.x0); x <= int(cells.x1); x++ {
			s.counts[y*s.width+x][f] += change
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
