package nav

import "github.com/rimefall/rimefall/levels/geom"

// This file turns a way from node to node into straight legs.

const (
	lookAhead     = 6    // nodes that one leg may skip
	wallTolerance = 0.02 // lets a body that touches a wall still walk along it
)

// waypoint returns the furthest point on the way that can be walked to in a straight line.
func (m *Map) waypoint(from, to geom.Vec, radius float64) (geom.Vec, Progress) {
	if inStraightLine(m.safeGrid(), from, to, radius) {
		return to, Walking
	}
	g := m.graph(radius)
	start, goal := g.nearest(from), g.nearest(to)
	connected := g.connects(start, goal)
	if !connected || start == goal {
		switch {
		case m.safe != nil && inStraightLine(m.grid, from, to, radius):
			return to, Walking // through a hazard, since there is no other way
		case connected:
			return g.centre(goal), Arrived
		}
		return from, NoPath
	}
	way := m.finder.way(g, start, goal)
	if p, ok := m.furthestInLine(g, way, from, radius); ok {
		return p, Walking
	}
	if p := g.centre(way[0]); m.safe != nil && m.grid.Walkable(from, p, radius-wallTolerance) {
		return p, Walking // it crosses a hazard node by node
	}
	return g.centre(start), Walking
}

// waypointAfter is waypoint for a body that was heading for corner, on its way to the same goal.
// It goes on from that corner while it can, so that one search serves for a whole journey.
func (m *Map) waypointAfter(corner, from, to geom.Vec, radius float64) (geom.Vec, Progress) {
	if inStraightLine(m.safeGrid(), from, to, radius) {
		return to, Walking
	}
	g := m.graph(radius)
	via, goal := g.nearest(corner), g.nearest(to)
	if via == goal || !g.connects(via, goal) {
		return m.waypoint(from, to, radius)
	}
	if from.Near(corner, lookAhead) {
		if p, ok := m.furthestInLine(g, m.finder.way(g, via, goal), from, radius); ok {
			return p, Walking
		}
	}
	if !from.Near(corner, cornerRadius) && inStraightLine(m.safeGrid(), from, corner, radius) {
		return corner, Walking
	}
	return m.waypoint(from, to, radius)
}

// furthestInLine smooths a way: it skips as many of its nodes as a straight line allows.
func (m *Map) furthestInLine(g *graph, way []int32, from geom.Vec, radius float64) (geom.Vec, bool) {
	for n := len(way); n > 0; n /= 2 {
		p := g.centre(way[n-1])
		if m.safeGrid().Walkable(from, p, radius-wallTolerance) {
			return p, true
		}
	}
	return geom.Vec{}, false
}

// inStraightLine reports whether a body can go straight to a point, and stand there.
func inStraightLine(grid *geom.Grid, from, to geom.Vec, radius float64) bool {
	slimRadius := radius - wallTolerance
	return grid.Walkable(from, to, slimRadius) && grid.Fits(to, slimRadius)
}

// safeGrid returns the grid on which hazards are in the way too.
func (t *terrain) safeGrid() *geom.Grid {
	if t.safe == nil {
		return t.grid
	}
	return t.safe
}
