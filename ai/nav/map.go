// Package nav gets bodies from place to place: a search for one walker, a flow
// field where many share a goal, a Walker that follows either, and steering in crowds.
//
// A search and a field find the very same way, so each answer depends only on the
// grid and the question: never on what is cached, who asks or in what order. A saved
// game needs nothing from a Map, and asking for a path to draw it changes no run.
package nav

import (
	"math"
	"sync"
	"sync/atomic"

	"github.com/rimefall/rimefall/levels/geom"
)

// Map finds ways across a grid. It is for one goroutine: give each other one a [Map.Reader].
type Map struct {
	*terrain
	finder finder
}

// terrain is what a map shares with its readers.
type terrain struct {
	grid    *geom.Grid
	safe    *geom.Grid // grid with a pit for each hazard; nil until there is one
	hazards map[[2]int]bool
	version int // counts the changes

	graphs    atomic.Pointer[[]*graph] // one for each width of body, built when first needed
	graphLock sync.Mutex               // held to add one
}

// NewMap returns a map that owns grid: change it only through Set.
func NewMap(grid *geom.Grid) *Map {
	t := &terrain{grid: grid}
	t.graphs.Store(new([]*graph))
	return &Map{terrain: t}
}

// Reader returns a view of the same map for another goroutine. It shares the grid and
// the flow fields, and has its own memory to search in, so keep it for the next time.
// A map and its readers can all answer at once, while nobody calls Set or Avoid.
func (m *Map) Reader() *Map { return &Map{terrain: m.terrain} }

// Grid returns the cells that paths keep to.
func (m *Map) Grid() *geom.Grid { return m.grid }

// Set changes one cell, as when a door opens.
func (m *Map) Set(x, y int, c geom.Cell) {
	if m.grid.At(x, y) == c || !m.grid.Has(x, y) {
		return
	}
	m.grid.Set(x, y, c)
	m.tileChanged(x, y)
}

// Avoid makes a tile a hazard. Paths go round it, unless that adds more than six
// tiles to the way for each such tile that it spares.
func (m *Map) Avoid(x, y int) {
	if !m.grid.Has(x, y) {
		return
	}
	if m.safe == nil {
		m.safe = m.grid.Clone()
		m.hazards = map[[2]int]bool{}
	}
	m.hazards[[2]int{x, y}] = true
	m.tileChanged(x, y)
}

func (t *terrain) tileChanged(x, y int) {
	t.version++
	if t.safe != nil {
		cell := t.grid.At(x, y)
		if t.hazards[[2]int{x, y}] {
			cell = max(cell, geom.Pit)
		}
		t.safe.Set(x, y, cell)
	}
	for _, g := range *t.graphs.Load() {
		g.relink(x-g.span, y-g.span, x+1, y+1)
	}
}

// Reaches reports whether a body can walk from one point to another. It costs the
// same however far apart they are.
func (m *Map) Reaches(from, to geom.Vec, radius float64) bool {
	g := m.graph(radius)
	return g.connects(g.nearest(from), g.nearest(to)) || inStraightLine(m.grid, from, to, radius)
}

// Path returns the corners of the way from one point to another, the last one
// included, or nil if there is no way.
func (m *Map) Path(from, to geom.Vec, radius float64) []geom.Vec {
	var corners []geom.Vec
	for from != to {
		next, progress := m.waypoint(from, to, radius)
		if progress == NoPath || next == from {
			break
		}
		corners = append(corners, next)
		from = next
	}
	return corners
}

// graph returns the graph for bodies of a radius.
func (t *terrain) graph(radius float64) *graph {
	span := max(int(math.Ceil(2*radius)), 1)
	if g := t.builtGraph(span); g != nil {
		return g
	}
	t.graphLock.Lock()
	defer t.graphLock.Unlock()
	if g := t.builtGraph(span); g != nil {
		return g
	}
	g := newGraph(t, span)
	graphs := append([]*graph{g}, *t.graphs.Load()...)
	t.graphs.Store(&graphs)
	return g
}

func (t *terrain) builtGraph(span int) *graph {
	for _, g := range *t.graphs.Load() {
		if g.span == span {
			return g
		}
	}
	return nil
}
