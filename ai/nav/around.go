package nav

import (
	"math/bits"

	"github.com/rimefall/rimefall/levels/geom"
)

// MaxAround is the longest walk, in tiles, that Around follows.
const MaxAround = 20

// Around works in a square window of nodes with its start in the middle, so it needs
// no memory but its stack, however large the map is.
const (
	windowWidth = 2*MaxAround + 1
	windowNodes = windowWidth * windowWidth
	costPerTile = 2
)

// Around calls visit for each place, one to a tile, that a body can get to from a point
// by a walk of at most some tiles. The nearest comes first, and walk is the length of the way.
func (m *Map) Around(from geom.Vec, radius, tiles float64, visit func(place geom.Vec, walk float64)) {
	g := m.graph(radius)
	start := g.nearest(from)
	if start < 0 {
		return
	}
	limit := uint8(costPerTile * min(max(tiles, 0), MaxAround))

	// This is Dijkstra's algorithm. With one queue for straight steps and one for diagonal
	// ones, each queue is in order of cost by itself, and holds a node at most once.
	var straight, diagonal windowQueue
	var best [windowNodes]uint8 // the lowest cost so far, plus 1
	best[windowNodes/2] = 1
	straight.push(windowStep{node: start, cell: windowNodes / 2})
	for !straight.empty() || !diagonal.empty() {
		queue := &straight
		if straight.empty() || !diagonal.empty() && diagonal.peek().cost < straight.peek().cost {
			queue = &diagonal
		}
		at := queue.pop()
		if at.cost+1 != best[at.cell] {
			continue // a cheaper way to it was found after it was queued
		}
		visit(g.centre(at.node), float64(at.cost)/costPerTile)
		for links := g.links[at.node]; links != 0; links &= links - 1 {
			i := bits.TrailingZeros8(links)
			s := steps[i]
			next := windowStep{at.node + g.offsets[i], at.cell + int16(s.dy*windowWidth+s.dx), at.cost + uint8(s.cost)}
			if next.cost > limit || best[next.cell] != 0 && best[next.cell] <= next.cost+1 {
				continue
			}
			best[next.cell] = next.cost + 1
			if s.cost == costPerTile {
				straight.push(next)
			} else {
				diagonal.push(next)
			}
		}
	}
}

// windowStep is a node of the graph, its cell in the window, and the cost of a way to it.
type windowStep struct {
	node int32
	cell int16
	cost uint8
}

type windowQueue struct {
	steps      [windowNodes]windowStep
	head, tail int
}

func (q *windowQueue) empty() bool      { return q.head == q.tail }
func (q *windowQueue) peek() windowStep { return q.steps[q.head] }

func (q *windowQueue) push(s windowStep) {
	q.steps[q.tail] = s
	q.tail++
}

func (q *windowQueue) pop() windowStep {
	q.head++
	return q.steps[q.head-1]
}
