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
	marks           []mark  // by node: 0 where the flood hasn't been
	lowest, highest int32   // the range of the nodes that have one, so that a small field is cheap to wipe
	buckets         buckets // the nodes to expand
	level           uint32  // the cost of those that are next
}

// A mark is a node's cost modulo 64, above two flags. That is enough, since a cost is only
// ever compared with that of a way through a neighbour, and the two differ by at most two steps.
type mark uint8

const (
	reached  mark = 1 << iota // the flood has found some way to the node
	expanded                  // there is no cheaper one
	oneCost                   // what a cost of 1 adds to a mark
)

// Two of the dearest steps must fit in half of a mark's range, or this doesn't compile.
const _ = int8(2 * (diagonalCost + hazardToll) * oneCost)

func markOf(cost uint32) mark { return mark(cost)*oneCost | reached }

// exceeds reports whether m stands for a higher cost than other.
func (m mark) exceeds(other mark) bool { return int8(m&^expanded-other&^expanded) > 0 }

func (f *field) restart(g *graph, goal int32) {
	f.lock.Lock()
	defer f.lock.Unlock()
	if f.marks == nil {
		f.marks = make([]mark, len(g.links))
	}
	clear(f.marks[f.lowest : f.highest+1])
	f.marks[goal] = markOf(0)
	f.level = 0
	f.lowest, f.highest = goal, goal
	f.buckets.reset(g.dearestStep())
	f.buckets.add(0, goal)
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

func (f *field) isFinal(node int32) bool { return f.marks[node]&expanded != 0 }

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
	marks, level := f.marks, f.level
	bucket := f.buckets.at(level)
	for _, node := range *bucket {
		if marks[node]&expanded != 0 {
			continue // a cheaper way to it was found after it was queued
		}
		marks[node] |= expanded
		base := level + uint32(g.toll[node])
		for links := g.links[node]; links != 0; links &= links - 1 {
			i := bits.TrailingZeros8(links)
			next := node + g.offsets[i]
			cost := base + steps[i].cost
			if known := marks[next]; known != 0 && !known.exceeds(markOf(cost)) {
				continue
			}
			marks[next] = markOf(cost)
			f.lowest, f.highest = min(f.lowest, next), max(f.highest, next)
			f.buckets.add(cost, next)
		}
	}
	*bucket = (*bucket)[:0]
	f.level++
}

// downhill returns the steps from node that begin a cheapest way.
func (f *field) downhill(g *graph, node int32) (cheapest uint8) {
	marks, here := f.marks, f.marks[node]
	for links := g.links[node]; links != 0; links &= links - 1 {
		i := bits.TrailingZeros8(links)
		next := node + g.offsets[i]
		// With the choice in a variable it compiles to no branch, which would be a coin toss.
		var bit uint8
		if marks[next]+(mark(steps[i].cost)+mark(g.toll[next]))*oneCost == here {
			bit = 1
		}
		cheapest |= bit << i
	}
	return cheapest
}
