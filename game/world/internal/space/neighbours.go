package space

import (
	"math/bits"

	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Neighbours is where the enemies stood as a tick began, sorted into a spatial hash by a
// counting sort. resolv's cells lead to each body through three pointers, and in a horde
// nearly every one of those misses the cache; here a row of cells is one run of memory.
type Neighbours struct {
	given    []neighbour
	sorted   []neighbour // by slot, and within one in the order given
	starts   []int32     // by slot: the index of its first body; one more ends the last
	perTile  float64     // cells
	stride   int         // slots from one row of cells to the next
	slotMask int
}

// neighbour is small, so that many fit in the cache. A float32 holds a position exactly up to 4,096 tiles.
type neighbour struct {
	x, y, radius float32
	index        int32 // in the order given
}

func (b *neighbour) pos() geom.Vec { return geom.V(float64(b.x), float64(b.y)) }

// These bound the work for one body, so that a pile costs no more for each than a crowd does.
const (
	maxNeighbours = 8
	maxExamined   = 32 // bodies in one row of three cells
)

// Gather takes the places of some colliders.
func (n *Neighbours) Gather(colliders []*Collider) {
	n.given = resized(n.given, len(colliders))
	largest := 0.0
	for i, c := range colliders {
		n.given[i] = neighbour{float32(c.Pos.X), float32(c.Pos.Y), float32(c.Radius), int32(i)}
		if c.Radius > largest {
			largest = c.Radius
		}
	}
	n.perTile = 1 / (float64(2*largest) + nav.Elbow) // so that neighbours are at most a cell apart
	order := max(bits.Len(uint(3*len(colliders))), 6)
	n.slotMask = 1<<order - 1
	n.stride = 1<<(order/2) + 3

	// Each count is kept two places on, so that summing and then filling leaves the starts in place.
	n.starts = resized(n.starts, n.slotMask+3)
	clear(n.starts)
	for i := range n.given {
		n.starts[n.slotOf(&n.given[i])+2]++
	}
	sum := int32(0)
	for i, count := range n.starts {
		sum += count
		n.starts[i] = sum
	}
	n.sorted = resized(n.sorted, len(colliders))
	for i := range n.given {
		next := &n.starts[n.slotOf(&n.given[i])+1]
		n.sorted[*next] = n.given[i]
		*next++
	}
}

func resized[T any](s []T, length int) []T {
	if cap(s) < length {
		return make([]T, length, length+length/8)
	}
	return s[:length]
}

func (n *Neighbours) slotOf(b *neighbour) int {
	return (int(float64(b.y)*n.perTile)*n.stride + int(float64(b.x)*n.perTile)) & n.slotMask
}

// Find tells the crowds of some bodies, which are in the order given to Gather, of everyone
// within elbow room. It takes the bodies from first up to end in an order of its own, so
// goroutines can share the work by ranges.
func (n *Neighbours) Find(first, end int, crowds []nav.Crowd) {
	var found closeBodies
	for i := first; i < end; i++ {
		body := &n.sorted[i]
		middle := n.slotOf(body)
		found.count = 0
		for _, row := range [...]int{0, -n.stride, n.stride} {
			left := (middle + row - 1) & n.slotMask
			if left+2 <= n.slotMask {
				found.addAmong(n, body, n.starts[left], n.starts[left+3])
				continue
			}
			for cell := range 3 { // the row wraps round the end of the table
				slot := (left + cell) & n.slotMask
				found.addAmong(n, body, n.starts[slot], n.starts[slot+1])
			}
		}
		for _, other := range found.indexes[:min(found.count, maxNeighbours+1)] {
			if int(other) != i {
				addNeighbour(&crowds[body.index], body, &n.sorted[other])
			}
		}
	}
}

// closeBodies lists the bodies within elbow room of one, itself included.
type closeBodies struct {
	indexes [maxNeighbours + maxExamined + 1]int32 // in Neighbours.sorted
	count   int
}

func (c *closeBodies) addAmong(n *Neighbours, body *neighbour, first, end int32) {
	if c.count > maxNeighbours {
		return
	}
	if end-first > maxExamined {
		first += body.index % (end - first - maxExamined + 1)
		end = first + maxExamined
	}
	count := c.count
	x, y, reach := body.x, body.y, body.radius+nav.Elbow
	for i, other := range n.sorted[first:end] {
		dx, dy, within := other.x-x, other.y-y, other.radius+reach
		// Writing each and counting only the close compiles to no branch, which would be a coin toss.
		c.indexes[count] = first + int32(i)
		isClose := 0
		if float32(dx*dx)+float32(dy*dy) <= float32(within*within) {
			isClose = 1
		}
		count += isClose
	}
	c.count = count
}

func addNeighbour(crowd *nav.Crowd, body, other *neighbour) {
	if 2*other.radius < body.radius {
		return // the small make way for the large
	}
	apart := body.pos().Sub(other.pos())
	if apart.IsZero() {
		// Any way will do, as long as the other goes the opposite one.
		sign := float64(min(max(body.index-other.index, -1), 1))
		apart = geom.Dir(float64(int(body.index+other.index) * 137)).Scale(Slack * sign)
	}
	distance := apart.Len()
	crowd.Add(apart.Scale(1/distance), distance-float64(body.radius)-float64(other.radius))
}
