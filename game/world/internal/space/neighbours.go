package space

import (
	"math"
	"math/bits"

	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Neighbours is where the enemies stood as a tick began, sorted into a spatial hash by a
// counting sort. resolv's cells lead to each body through three pointers, and in a horde
// nearly every one of those misses the cache; here a row of cells is one run of memory.
type Neighbours struct {
	given   []circle
	sorted  []neighbour // by slot, and within one in the order given
	starts  []int32     // by slot: the index of its first body; one more ends the last
	perTile float32     // cells
	stride  int         // slots from one row of cells to the next
	rowMask int         // wraps the start of a row round the table
}

// circle is small, so that many fit in the cache. A float32 holds a position exactly up to 4,096 tiles.
type circle struct{ x, y, radius float32 }

type neighbour struct {
	circle
	index int32 // in the order given
}

// These bound the work for one body, so that a pile costs no more for each than a crowd does.
const (
	maxNeighbours = 8
	maxExamined   = 32 // bodies in one row of three cells
)

// Gather takes the places of some colliders.
func (n *Neighbours) Gather(colliders []*Collider) {
	n.given = resized(n.given, len(colliders))
	var largest, rightmost float32
	for i, c := range colliders {
		b := circle{float32(c.Pos.X), float32(c.Pos.Y), c.radius}
		n.given[i] = b
		if b.radius > largest {
			largest = b.radius
		}
		if b.x > rightmost {
			rightmost = b.x
		}
	}
	n.perTile = 1 / (float32(2*largest) + nav.Elbow) // so that neighbours are at most a cell apart
	columns := int(rightmost*n.perTile) + 3          // with an empty one at each end
	slots := 1 << max(bits.Len(uint(3*len(colliders))), 6)
	n.rowMask = slots - 1
	n.stride = min(columns, slots/4+1) // so that three rows in turn never share a slot

	// Each count is kept two places on, so that summing and then filling leaves the starts in place.
	n.starts = resized(n.starts, (slots+columns+1+3)/4*4) // rounded up for the loop that sums them
	n.sorted = resized(n.sorted, len(colliders))
	starts, sorted := n.starts, n.sorted
	clear(starts)
	for _, b := range n.given {
		starts[n.slotOf(b)+2]++
	}
	sum := int32(0)
	for rest := starts; len(rest) >= 4; rest = rest[4:] { // four at a time, as a loop is slow in WebAssembly
		rest[0] += sum
		rest[1] += rest[0]
		rest[2] += rest[1]
		rest[3] += rest[2]
		sum = rest[3]
	}
	for i, b := range n.given {
		next := &starts[n.slotOf(b)+1]
		sorted[*next] = neighbour{b, int32(i)}
		*next++
	}
}

func resized[T any](s []T, length int) []T {
	if cap(s) < length {
		return make([]T, length, length+length/64)
	}
	return s[:length]
}

// cellOf returns a body's column, and where its row would start in a table with no end.
func (n *Neighbours) cellOf(b circle) (column, row int) {
	return int(b.x*n.perTile) + 1, int(b.y*n.perTile) * n.stride
}

func (n *Neighbours) slotOf(b circle) int {
	column, row := n.cellOf(b)
	return row&n.rowMask + column
}

// Find tells the crowds of some bodies, which are in the order given to Gather, of everyone
// within elbow room. It takes the bodies from first up to end in an order of its own, so
// goroutines can share the work by ranges.
//
// It lists the pairs of many bodies, then drops those that are too far apart, then adds the
// rest. A loop for each body would be short, and the CPU would guess its end wrongly each time.
func (n *Neighbours) Find(first, end int, crowds []nav.Crowd) {
	var buffer pairBuffer
	for first < end {
		var pairs []pair
		pairs, first = n.listPairs(first, end, &buffer)
		n.addPairs(n.keepClose(pairs), crowds)
	}
}

// A pair is a body and another, by their indexes in Neighbours.sorted.
// The other is in the low half, so adding 1 gives the body's next pair.
type pair uint64

func (p pair) body() uint32  { return uint32(p >> 32) }
func (p pair) other() uint32 { return uint32(p) }

type pairBuffer [512]pair

var rowsToSearch = [...]int{0, -1, 1}

// listPairs pairs bodies with everyone in the cells round them, until the buffer is full. It returns the next body.
func (n *Neighbours) listPairs(first, end int, buffer *pairBuffer) (pairs []pair, next int) {
	count, starts, stride, rowMask := 0, n.starts, n.stride, n.rowMask
	for next = first; next < end && count <= len(buffer)-len(rowsToSearch)*maxExamined; next++ {
		body := n.sorted[next]
		column, row := n.cellOf(body.circle)
		for _, rows := range &rowsToSearch {
			slot := (row+rows*stride)&rowMask + column
			other := starts[slot-1]
			others := starts[slot+2] - other
			if others > maxExamined {
				other += body.index % (others - maxExamined + 1)
				others = maxExamined
			}
			// Most rows have up to eight, and writing too many is quicker than counting.
			p, row := pair(next)<<32|pair(other), (*[maxExamined]pair)(buffer[count:count+maxExamined:count+maxExamined])
			row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7] = p, p+1, p+2, p+3, p+4, p+5, p+6, p+7
			for i := int32(8); i < others; i++ {
				row[i] = p + pair(i)
			}
			count += int(others)
		}
	}
	return buffer[:count], next
}

// keepClose returns the pairs that are within elbow room, in the same memory.
func (n *Neighbours) keepClose(pairs []pair) []pair {
	count, sorted := 0, n.sorted
	for _, p := range pairs {
		body, other := &sorted[p.body()], &sorted[p.other()]
		dx, dy, within := other.x-body.x, other.y-body.y, other.radius+(body.radius+nav.Elbow)
		// Writing each and counting only the close compiles to no branch, which would be a coin toss.
		pairs[count] = p
		isClose, isOther := 0, 0
		if float32(dx*dx)+float32(dy*dy) <= float32(within*within) {
			isClose = 1
		}
		if p.other() != p.body() {
			isOther = 1
		}
		count += isClose & isOther
	}
	return pairs[:count]
}

func (n *Neighbours) addPairs(pairs []pair, crowds []nav.Crowd) {
	for i, p := range pairs {
		body, other := &n.sorted[p.body()], &n.sorted[p.other()]
		hasEnough := i >= maxNeighbours && pairs[i-maxNeighbours].body() == p.body()
		if hasEnough || 2*other.radius < body.radius { // the small make way for the large
			continue
		}
		x, y := body.x-other.x, body.y-other.y
		distance := float32(math.Sqrt(float64(float32(x*x) + float32(y*y))))
		away := geom.V(float64(x/distance), float64(y/distance))
		if distance == 0 {
			away = anyWayApart(body.index, other.index)
		}
		crowds[body.index].Add(away, float64(distance-body.radius-other.radius))
	}
}

// anyWayApart returns a direction for a body that is exactly on another, and the opposite one for that other.
func anyWayApart(body, other int32) geom.Vec {
	sign := float64(min(max(body-other, -1), 1))
	return geom.Dir(float64(int(body+other) * 137)).Scale(sign)
}
