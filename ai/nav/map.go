// Package nav gets bodies from place to place: flow fields that everyone with
// the same goal shares, a Walker that follows them, and steering in crowds.
//
// A Map caches its fields, but each answer depends only on the grid and the
// question. So a saved game needs nothing from a Map, and asking for a path to
// draw it changes no run.
package nav

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// Map finds ways across a grid. It is not safe for concurrent use.
type Map struct {
	grid   *geom.Grid
	graphs []*graph // by the width of a body in tiles, built when first needed
}

// NewMap returns a map that owns grid: change it only through Set.
func NewMap(grid *geom.Grid) *Map { return &Map{grid: grid} }

// Grid returns the cells that paths keep to.
func (m *Map) Grid() *geom.Grid { return m.grid }

// Set changes one cell, as when a door opens.
func (m *Map) Set(x, y int, c geom.Cell) {
	if m.grid.At(x, y) == c {
		return
	}
	m.grid.Set(x, y, c)
	for _, g := range m.graphs {
		if g != nil {
			g.relink(x-g.span, y-g.span, x+1, y+1)
		}
	}
}

// Reaches reports whether a body can walk from one point to another.
func (m *Map) Reaches(from, to geom.Vec, radius float64) bool {
	_, progress := m.waypoint(from, to, radius)
	return progress != NoPath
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

const (
	lookAhead     = 6    // nodes of a field that one waypoint may skip
	wallTolerance = 0.02 // lets a body that touches a wall still walk along it
)

// waypoint returns the furthest point on the way that can be walked to in a straight line.
func (m *Map) waypoint(from, to geom.Vec, radius float64) (geom.Vec, Progress) {
	slimRadius := radius - wallTolerance
	if m.grid.Walkable(from, to, slimRadius) && m.grid.Fits(to, slimRadius) {
		return to, Walking
	}
	g := m.graph(radius)
	start, goal := g.nearest(from), g.nearest(to)
	if start < 0 || goal < 0 {
		return from, NoPath
	}
	if start == goal {
		return g.centre(goal), Arrived
	}
	f := g.field(goal)
	connected := f.floodTo(g, start)
	if !connected {
		return from, NoPath
	}
	// Smooth the path: skip as many of the next nodes as a straight line allows.
	var way [lookAhead]int32
	n := 0
	for at := start; n < lookAhead && at != goal; n++ {
		at = f.downhill(g, at, to)
		way[n] = at
	}
	for ; n > 0; n /= 2 {
		p := g.centre(way[n-1])
		if m.grid.Walkable(from, p, slimRadius) {
			return p, Walking
		}
	}
	return g.centre(start), Walking
}

func (m *Map) graph(radius float64) *graph {
	span := max(int(math.Ceil(2*radius)), 1)
	for len(m.graphs) <= span {
		m.graphs = append(m.graphs, nil)
	}
	if m.graphs[span] == nil {
		m.graphs[span] = newGraph(m.grid, span)
	}
	return m.graphs[span]
}
