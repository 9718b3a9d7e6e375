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
	pixels    = 16 // a tile
	cellTiles = 2
	margin    = cellTiles // tiles round the map, for the walls that close it in
	grain     = 256 * pixels
)

// constructors guards resolv's shape constructors, which count ids in a global.
var constructors sync.Mutex

// Space holds one world's shapes.
type Space struct {
	cells *resolv.Space
	grid  *geom.Grid
	probe *resolv.Circle // tries a position without moving a body through the cells
	spare []*Collider    // resolv's Remove takes linear time, so shapes are parked and reused

	found    []*Collider
	contacts []contact
}

// Collider is an entity's place in the Space.
type Collider struct {
	Entity entities.Entity
	Body   *entities.Body
	shape  *resolv.Circle
}

// New returns a Space with the walls and pits of grid. Each of doors blocks
// while its tiles are wall in that grid, which the caller goes on changing.
func New(grid *geom.Grid, doors []geom.Rect) *Space {
	w, h := grid.Size()
	s := &Space{
		cells: resolv.NewSpace((w+2*margin)*pixels, (h+2*margin)*pixels, cellTiles*pixels, cellTiles*pixels),
		grid:  grid,
		probe: newCircle(),
	}
	constructors.Lock()
	defer constructors.Unlock()
	for _, area := range append(mergeWalls(grid), doors...) {
		at, size := toPixels(area.Min), area.Size().Scale(pixels)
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
		c, s.spare = s.spare[n-1], s.spare[:n-1]
	} else {
		c = &Collider{shape: newCircle()}
		c.shape.SetData(c)
		s.cells.Add(c.shape)
	}
	c.Entity, c.Body = e, e.Core()
	c.shape.SetRadius(snap(c.Body.Radius) * pixels)
	c.place(Snap(c.Body.Pos))
	return c
}

// Remove takes a collider out. It must not be used again.
func (s *Space) Remove(c *Collider) {
	c.shape.SetPosition(parked, parked)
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

func (c *Collider) place(pos geom.Vec) {
	c.Body.Pos = pos
	c.shape.SetPositionVec(toPixels(pos))
}

// Snap rounds to 1/256 of a pixel. resolv's arithmetic differs between CPUs in
// its last bit, and rounding all that goes in and comes out hides that.
func Snap(v geom.Vec) geom.Vec { return geom.V(snap(v.X), snap(v.Y)) }

func snap(x float64) float64 { return float64(math.RoundToEven(x*grain) / grain) }

func toPixels(v geom.Vec) resolv.Vector {
	return resolv.Vector(v.Add(geom.V(margin, margin)).Scale(pixels))
}
