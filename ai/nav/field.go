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
	uses     atomic.Int32 // counted up to popularUses

	lock            sync.RWMutex
	cost            []uint32 // by node: 0 where the flood hasn't been
	lowest, highest int32    // the range of the nodes that have one, so that a small field is cheap to wipe
	buckets         buckets  // the nodes to expand
	level           uint32   // costs up to this one are final
}

// goalCost is more than any step costs, so that no cost is one step above the 0 of a node that has none.
const goalCost = 32

func (f *field) restart(g *graph, goal int32) {
	f.lock.Lock()
	defer f.lock.Unlock()
	if f.cost == nil {
		f.cost = make([]uint32, len(g.links))
	}
	clear(f.cost[f.lowest : f.highest+1])
	f.cost[goal] = goalCost
	f.level = goalCost
	f.lowest, f.highest = goal, goal
	f.buckets.reset(g.dearestStep())
	f.buckets.add(goalCost, goal)
	f.uses.Store(0)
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
	bucket := f.buckets.at(level)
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
	costs, here := f.cost, f.cost[node]
	for links := g.links[node]; links != 0; links &= links - 1 {
		i := bits.TrailingZeros8(links)
		next := node + g.offsets[i]
		// With the choice in a variable it compiles to no branch, which would be a coin toss.
		var bit uint8
		if costs[next]+steps[i].cost+uint32(g.toll[next]) == here {
			bit = 1
		}
		cheapest |= bit << i
	}
	return cheapest
}
