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
	bodies   []neighbour // sorted by slot, and within one in the order given
	starts   []int32     // by slot: the index of its first body; one more ends the last
	slots    []int32     // by the order given
	perTile  float64     // cells
	stride   int         // slots from one row of cells to the next
	slotMask int
}

type neighbour struct {
	pos    geom.Vec
	radius float32
	id     int32
}

// These bound the work for one body, so that a pile costs no more for each than a crowd does.
const (
	maxNeighbours = 8
	maxExamined   = 32 // bodies in one row of three cells
)

// Gather takes the places of some colliders.
func (n *Neighbours) Gather(colliders []*Collider) {
	largest := 0.0
	for _, c := range colliders {
		largest = max(largest, c.Radius)
	}
	n.perTile = 1 / (float64(2*largest) + nav.Elbow) // so that neighbours are at most a cell apart
	order := max(bits.Len(uint(2*len(colliders))), 6)
	n.slotMask = 1<<order - 1
	n.stride = 1<<(order/2) + 3

	n.starts = resized(n.starts, n.slotMask+3)
	n.slots = resized(n.slots, len(colliders))
	n.bodies = resized(n.bodies, len(colliders))
	clear(n.starts)
	// Each count is kept two places on, so that summing and then filling leaves the starts in place.
	for i, c := range colliders {
		slot := n.slotOf(c.Pos)
		n.slots[i] = int32(slot)
		n.starts[slot+2]++
	}
	sum := int32(0)
	for i, count := range n.starts {
		sum += count
		n.starts[i] = sum
	}
	for i, c := range colliders {
		next := &n.starts[n.slots[i]+1]
		n.bodies[*next] = neighbour{c.Pos, float32(c.Radius), c.id}
		*next++
	}
}

func resized[T any](s []T, length int) []T {
	if cap(s) < length {
		return make([]T, length, length+length/8)
	}
	return s[:length]
}

func (n *Neighbours) slotOf(pos geom.Vec) int {
	return (int(pos.Y*n.perTile)*n.stride + int(pos.X*n.perTile)) & n.slotMask
}

// AddTo tells a crowd of the bodies within elbow room of a collider. Any number of goroutines may call it.
func (n *Neighbours) AddTo(crowd *nav.Crowd, c *Collider) {
	middle := n.slotOf(c.Pos)
	room := maxNeighbours
	for _, row := range [...]int{0, -n.stride, n.stride} {
		first := (middle + row - 1) & n.slotMask
		if first+2 <= n.slotMask {
			room = addClose(crowd, c, n.bodies[n.starts[first]:n.starts[first+3]], room)
			continue
		}
		for i := range 3 { // the row wraps round the end of the table
			slot := (first + i) & n.slotMask
			room = addClose(crowd, c, n.bodies[n.starts[slot]:n.starts[slot+1]], room)
		}
	}
}

// addClose adds at most room of the bodies that are close to a collider, and returns the room that is left.
func addClose(crowd *nav.Crowd, c *Collider, bodies []neighbour, room int) int {
	if len(bodies) > maxExamined {
		first := int(c.id) % (len(bodies) - maxExamined + 1)
		bodies = bodies[first : first+maxExamined]
	}
	for i := 0; i < len(bodies) && room > 0; i++ {
		b := &bodies[i]
		touching := c.Radius + float64(b.radius)
		// The small make way for the large.
		if !c.Pos.Near(b.pos, touching+nav.Elbow) || b.id == c.id || 2*float64(b.radius) < c.Radius {
			continue
		}
		apart := c.Pos.Sub(b.pos)
		if apart.IsZero() {
			// Any way will do, as long as the other goes the opposite one.
			sign := float64(min(max(c.id-b.id, -1), 1))
			apart = geom.Dir(float64((int(c.id) + int(b.id)) * 137)).Scale(Slack * sign)
		}
		distance := apart.Len()
		crowd.Add(apart.Scale(1/distance), distance-touching)
		room--
	}
	return room
}
