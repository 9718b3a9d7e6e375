package nav

import "math/bits"

// buckets are Dial's priority queue: a ring of lists of nodes, one for each cost.
type buckets struct {
	lists [32][]int32
	mask  uint32 // the ring uses only so many lists, less one
}

// reset empties the queue, for costs that will be at most spread above the lowest.
func (b *buckets) reset(spread uint32) {
	b.mask = 1<<bits.Len32(spread) - 1
	for i := range b.lists {
		b.lists[i] = b.lists[i][:0]
	}
}

// at returns the list for a cost.
func (b *buckets) at(cost uint32) *[]int32 { return &b.lists[cost&b.mask%32] }

func (b *buckets) add(cost uint32, node int32) {
	list := b.at(cost)
	*list = append(*list, node)
}
