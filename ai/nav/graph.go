package nav

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// graph is where bodies of one size can go. Node y*width+x is the square of
// span × span tiles whose top left tile is (x, y).
type graph struct {
	grid            *geom.Grid
	span            int
	width, height   int
	open            []bool
	links           []uint8           // one bit for each of the steps that can be taken from a node
	offsets         [len(steps)]int32 // what each step adds to a node's number
	fields          []*field          // a cache
	evictedPriority int               // of the last field that was dropped from the cache
}

// steps are the eight moves. Costs of 2 and 3 are close to 1 and √2.
var steps = [8]struct {
	dx, dy int
	cost   uint32
}{{1, 0, 2}, {-1, 0, 2}, {0, 1, 2}, {0, -1, 2}, {1, 1, 3}, {-1, 1, 3}, {1, -1, 3}, {-1, -1, 3}}

func newGraph(grid *geom.Grid, span int) *graph {
	w, h := grid.Size()
	g := &graph{grid: grid, span: span, width: w, height: h, open: make([]bool, w*h), links: make([]uint8, w*h)}
	for i, s := range steps {
		g.offsets[i] = int32(s.dy*w + s.dx)
	}
	g.relink(0, 0, w-1, h-1)
	return g
}

// relink reads a block of nodes from the grid again, and forgets every field.
func (g *graph) relink(x0, y0, x1, y1 int) {
	x0, y0 = max(x0, 0), max(y0, 0)
	x1, y1 = min(x1, g.width-1), min(y1, g.height-1)
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			g.open[y*g.width+x] = g.fitsAt(x, y)
		}
	}
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			var links uint8
			for i, s := range steps {
				// A diagonal step may not cut a corner.
				if g.isOpen(x, y) && g.isOpen(x+s.dx, y+s.dy) && g.isOpen(x+s.dx, y) && g.isOpen(x, y+s.dy) {
					links |= 1 << i
				}
			}
			g.links[y*g.width+x] = links
		}
	}
	for _, f := range g.fields {
		f.goal = -1
		f.priority = 0
	}
}

func (g *graph) fitsAt(x, y int) bool {
	for dy := range g.span {
		for dx := range g.span {
			if !g.grid.Free(x+dx, y+dy) {
				return false
			}
		}
	}
	return true
}

func (g *graph) isOpen(x, y int) bool { return g.grid.Has(x, y) && g.open[y*g.width+x] }

func (g *graph) centre(node int32) geom.Vec {
	y := int(node) / g.width
	return geom.V(float64(2*(int(node)-y*g.width)+g.span), float64(2*y+g.span)).Scale(0.5)
}

// nearest returns the open node that stands for p, or -1 if none is close.
func (g *graph) nearest(p geom.Vec) int32 {
	cx, cy := p.Sub(geom.V(1, 1).Scale(float64(g.span-1) / 2)).Tile()
	if g.isOpen(cx, cy) {
		return int32(cy*g.width + cx)
	}
	best, least := int32(-1), math.Inf(1)
	for y := cy - g.span; y <= cy+g.span; y++ {
		for x := cx - g.span; x <= cx+g.span; x++ {
			if !g.isOpen(x, y) {
				continue
			}
			node := int32(y*g.width + x)
			d := p.Dist(g.centre(node))
			if d < least && g.grid.Sees(p, g.centre(node)) {
				best, least = node, d
			}
		}
	}
	return best
}

const keptFields = 3

// field returns the flow field toward goal, from the cache if it is there. The cache
// evicts by GreedyDual: the field that is cheapest to build again goes first, and
// unused ones lose priority over time. So a horde's one large field outlasts many small ones.
func (g *graph) field(goal int32) *field {
	var spare *field
	for _, f := range g.fields {
		if f.goal == goal {
			return f
		}
		if spare == nil || f.priority < spare.priority {
			spare = f
		}
	}
	if len(g.fields) < keptFields {
		spare = &field{cost: make([]uint32, len(g.open))}
		g.fields = append(g.fields, spare)
	}
	g.evictedPriority = max(g.evictedPriority, spare.priority)
	spare.restart(goal)
	return spare
}
