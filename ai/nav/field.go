package nav

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// field is a flow field: each node's cost to one goal. It is filled by Dijkstra's
// algorithm with Dial's buckets: steps cost small whole numbers, so a ring of lists,
// one for each cost, takes the place of a priority queue.
//
// It floods outward only as far as somebody has asked, and goes on from there for
// the next who asks. Any number can read it at once, and wait only while it floods.
type field struct {
	goal     atomic.Int32 // changed only with lock held
	lastUsed atomic.Int32 // by the cache's clock

	lock            sync.RWMutex
	cost            []uint32 // by node: 0 where the flood hasn't been; the goal's is 1
	lowest, highest int32    // the range of the nodes that have one, so that a small field is cheap to wipe
	buckets         buckets  // the nodes to expand
	level           uint32   // costs up to this one are final
}

// buckets are lists of nodes, by their cost modulo bucketCount.
type buckets [bucketCount][]int32

// bucketCount is more than any one step adds to a field's cost, or to a search's estimate.
const bucketCount = 32

func (b *buckets) add(cost uint32, node int32) {
	b[cost%bucketCount] = append(b[cost%bucketCount], node)
}

func (b *buckets) empty() {
	for i := range b {
		b[i] = b[i][:0]
	}
}

func (f *field) restart(g *graph, goal int32) {
	f.lock.Lock()
	defer f.lock.Unlock()
	if f.cost == nil {
		f.cost = make([]uint32, len(g.open))
	}
	clear(f.cost[f.lowest : f.highest+1])
	f.cost[goal] = 1
	f.level = 1
	f.lowest, f.highest = goal, goal
	f.buckets.empty()
	f.buckets.add(1, goal)
	f.goal.Store(goal)
}

// appendWay appends the first lookAhead nodes after start, which must be connected to
// goal. It appends nothing if the field has meanwhile been given another goal.
func (f *field) appendWay(way []int32, g *graph, start, goal int32) []int32 {
	f.lock.RLock()
	defer f.lock.RUnlock()
	for f.goal.Load() == goal && !f.isFinal(start) {
		f.lock.RUnlock()
		f.floodTo(g, start, goal)
		f.lock.RLock()
	}
	if f.goal.Load() != goal {
		return way
	}
	dx, dy := g.offsetTo(start, goal)
	for at := start; len(way) < lookAhead && at != goal; {
		i := straightest(f.downhill(g, at), dx, dy)
		at += g.offsets[i]
		dx, dy = dx-steps[i].dx, dy-steps[i].dy
		way = append(way, at)
	}
	return way
}

func (f *field) isFinal(node int32) bool { return f.cost[node] != 0 && f.cost[node] <= f.level }

// floodTo floods until the cost from node to goal is final.
func (f *field) floodTo(g *graph, node, goal int32) {
	f.lock.Lock()
	defer f.lock.Unlock()
	for f.goal.Load() == goal && !f.isFinal(node) {
		f.expandBucket(g)
	}
}

// expandBucket gives a cost to the neighbours of every node at the current level, and moves on to the next.
func (f *field) expandBucket(g *graph) {
	costs, level := f.cost, f.level
	bucket := &f.buckets[level%bucketCount]
	for _, node := range *bucket {
		if costs[node] != level {
			continue // a cheaper way to it was found after it was queued
		}
		base := level + uint32(g.toll[node])
		for links := g.links[node]; links != 0; links &= links - 1 {
			i := bits.TrailingZeros8(links)
			next := node + g.offsets[i]
			cost := base + steps[i].cost
			if known := costs[next]; known != 0 && known <= cost {
				continue
			}
			costs[next] = cost
			f.lowest, f.highest = min(f.lowest, next), max(f.highest, next)
			f.buckets.add(cost, next)
		}
	}
	*bucket = (*bucket)[:0]
	f.level++
}

// downhill returns the steps from node that begin a cheapest way.
func (f *field) downhill(g *graph, node int32) (cheapest uint8) {
	for links := g.links[node]; links != 0; links &= links - 1 {
		i := bits.TrailingZeros8(links)
		next := node + g.offsets[i]
		if f.cost[next] != 0 && f.cost[next]+steps[i].cost+uint32(g.toll[next]) == f.cost[node] {
			cheapest |= 1 << i
		}
	}
	return cheapest
}

// fieldCache holds a graph's few fields. A new one takes the place of the least recently used.
type fieldCache struct {
	fields [3]field
	clock  atomic.Int32 // counts the fields that have been started
	lock   sync.Mutex   // held to start one
}

// find returns the field toward goal, or nil.
func (c *fieldCache) find(goal int32) *field {
	for i := range c.fields {
		f := &c.fields[i]
		if f.goal.Load() != goal {
			continue
		}
		if now := c.clock.Load(); f.lastUsed.Load() != now {
			f.lastUsed.Store(now)
		}
		return f
	}
	return nil
}

// start begins a field toward goal, unless there is one.
func (c *fieldCache) start(g *graph, goal int32) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.find(goal) != nil {
		return
	}
	spare := &c.fields[0]
	for i := range c.fields {
		if f := &c.fields[i]; f.lastUsed.Load() < spare.lastUsed.Load() {
			spare = f
		}
	}
	spare.lastUsed.Store(c.clock.Add(1))
	spare.restart(g, goal)
}

func (c *fieldCache) forget() {
	for i := range c.fields {
		c.fields[i].goal.Store(noNode)
		c.fields[i].lastUsed.Store(0)
	}
}
