package nav

import (
	"math"
	"math/bits"

	"github.com/rimefall/rimefall/levels/geom"
)

// graph is where bodies of one size can go. Node y*width+x is the square of
// span × span tiles whose top left tile is (x, y).
type graph struct {
	*terrain
	span          int
	width, height int
	open          []bool
	toll          []uint8           // what a step onto a node costs extra
	links         []uint8           // one bit for each of the steps that can be taken from a node
	offsets       [len(steps)]int32 // what each step adds to a node's number
	components    components
	fields        fieldCache
}

// steps are the eight moves. Costs of 2 and 3 are close to 1 and √2.
var steps = [8]struct {
	dx, dy int32
	cost   uint32
}{{1, 0, 2}, {-1, 0, 2}, {0, 1, 2}, {0, -1, 2}, {1, 1, 3}, {-1, 1, 3}, {1, -1, 3}, {-1, -1, 3}}

// The bits of links for the first four steps.
const (
	east = 1 << iota
	west
	south
	north
)

const (
	diagonalCost = 3
	hazardToll   = 12 // as much as six tiles
	noNode       = -1
)

func newGraph(t *terrain, span int) *graph {
	w, h := t.grid.Size()
	g := &graph{terrain: t, span: span, width: w, height: h}
	g.open = make([]bool, w*h)
	g.toll = make([]uint8, w*h)
	g.links = make([]uint8, w*h)
	for i, s := range steps {
		g.offsets[i] = s.dy*int32(w) + s.dx
	}
	g.components.init(w, h)
	g.relink(0, 0, w-1, h-1)
	return g
}

// relink reads a rectangle of nodes from the grid again, and forgets what was worked out from them.
func (g *graph) relink(x0, y0, x1, y1 int) {
	x0, y0 = max(x0, 0), max(y0, 0)
	x1, y1 = min(x1, g.width-1), min(y1, g.height-1)
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			node := y*g.width + x
			g.open[node] = g.fitsAt(g.grid, x, y)
			if g.safe != nil && g.open[node] && !g.fitsAt(g.safe, x, y) {
				g.toll[node] = hazardToll
			}
		}
	}
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			g.links[y*g.width+x] = g.linksAt(x, y)
		}
	}
	g.components.invalidate(x0, y0, x1, y1)
	g.fields.forget()
}

func (g *graph) fitsAt(grid *geom.Grid, x, y int) bool {
	for dy := range g.span {
		for dx := range g.span {
			if !grid.Free(x+dx, y+dy) {
				return false
			}
		}
	}
	return true
}

func (g *graph) linksAt(x, y int) (links uint8) {
	if !g.open[y*g.width+x] {
		return 0
	}
	// A diagonal step may not cut a corner, so it needs the two straight ones beside it.
	needs := [len(steps)]uint8{4: east | south, west | south, east | north, west | north}
	for i := range steps {
		if links&needs[i] == needs[i] && g.isOpen(x+int(steps[i].dx), y+int(steps[i].dy)) {
			links |= 1 << i
		}
	}
	return links
}

// dearestStep returns the most that one step can cost.
func (g *graph) dearestStep() uint32 {
	if g.safe == nil {
		return diagonalCost
	}
	return diagonalCost + hazardToll
}

// offsetTo returns the columns and rows from one node to another.
func (g *graph) offsetTo(from, to int32) (dx, dy int32) {
	width := int32(g.width)
	dy = to/width - from/width
	return to - from - dy*width, dy
}

// straightest returns the one of some steps that points most nearly along (dx, dy), the way to
// the goal. It decides between ways of equal cost, so that a crowd doesn't march in columns.
func straightest(links uint8, dx, dy int32) int {
	best := int32(math.MinInt32)
	for ; links != 0; links &= links - 1 {
		i := bits.TrailingZeros8(links)
		s := &steps[i]
		gain := (dx*s.dx + dy*s.dy) * int32(5-s.cost) // in proportion to 1/cost
		best = max(best, gain*8+int32(7-i))           // of two that gain as much, the first
	}
	return int(7 - best&7)
}

func (g *graph) isOpen(x, y int) bool { return g.grid.Has(x, y) && g.open[y*g.width+x] }

func (g *graph) centre(node int32) geom.Vec {
	y := int(node) / g.width
	return geom.V(float64(2*(int(node)-y*g.width)+g.span), float64(2*y+g.span)).Scale(0.5)
}

// nearest returns the open node that stands for p, or noNode if none is close.
func (g *graph) nearest(p geom.Vec) int32 {
	cx, cy := p.Sub(geom.V(1, 1).Scale(float64(g.span-1) / 2)).Tile()
	if g.isOpen(cx, cy) {
		return int32(cy*g.width + cx)
	}
	best, least := int32(noNode), math.Inf(1)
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
