package nav

import (
	"math"
	"math/bits"

	"github.com/rimefall/rimefall/levels/geom"
)

// field is a flow field: each node's cost to one goal. It is filled by Dijkstra's
// algorithm with Dial's buckets: steps cost small whole numbers, so a ring of lists,
// one for each cost, takes the place of a priority queue.
//
// It floods outward only as far as somebody has asked, and goes on from there for
// the next who asks.
type field struct {
	goal            int32
	cost            []uint32             // by node: 0 where the flood hasn't been; the goal's is 1
	flooded         int                  // how many nodes have a cost
	lowest, highest int32                // the range of those nodes, so that a small field is cheap to wipe
	buckets         [bucketCount][]int32 // the nodes to expand, by their cost modulo bucketCount
	level           uint32               // costs up to this one are final
	priority        int                  // in the graph's cache: the lowest is evicted first
}

// bucketCount is one more than the greatest cost of a step.
const bucketCount = 4

func (f *field) restart(goal int32) {
	clear(f.cost[f.lowest : f.highest+1])
	for i := range f.buckets {
		f.buckets[i] = f.buckets[i][:0]
	}
	f.goal = goal
	f.cost[goal] = 1
	f.level = 1
	f.flooded = 1
	f.lowest, f.highest = goal, goal
	f.buckets[1] = append(f.buckets[1], goal)
}

// exhausted reports whether the flood has reached all that it can.
func (f *field) exhausted() bool {
	for _, bucket := range &f.buckets {
		if len(bucket) > 0 {
			return false
		}
	}
	return true
}

// floodTo floods until the cost of node is final, and reports whether it has one.
func (f *field) floodTo(g *graph, node int32) bool {
	for f.cost[node] == 0 || f.cost[node] > f.level {
		if f.exhausted() {
			break
		}
		f.expandBucket(g)
	}
	f.priority = g.evictedPriority + f.flooded
	return f.cost[node] != 0
}

// expandBucket gives a cost to the neighbours of every node at the current level, and moves on to the next.
func (f *field) expandBucket(g *graph) {
	bucket := &f.buckets[f.level%bucketCount]
	for _, node := range *bucket {
		if f.cost[node] != f.level {
			continue // a cheaper way to it was found after it was queued
		}
		for links := g.links[node]; links != 0; links &= links - 1 {
			i := bits.TrailingZeros8(links)
			next := node + g.offsets[i]
			cost := f.level + steps[i].cost
			known := f.cost[next]
			switch {
			case known == 0:
				f.flooded++
				f.lowest, f.highest = min(f.lowest, next), max(f.highest, next)
			case known <= cost:
				continue
			}
			f.cost[next] = cost
			f.buckets[cost%bucketCount] = append(f.buckets[cost%bucketCount], next)
		}
	}
	*bucket = (*bucket)[:0]
	f.level++
}

// downhill returns the next node of a cheapest way. Of several, it takes the one
// that points most nearly at the goal, so that a crowd doesn't march in columns.
func (f *field) downhill(g *graph, node int32, goal geom.Vec) int32 {
	toGoal := goal.Sub(g.centre(node))
	best, bestGain := node, math.Inf(-1)
	for links := g.links[node]; links != 0; links &= links - 1 {
		i := bits.TrailingZeros8(links)
		s := steps[i]
		next := node + g.offsets[i]
		if f.cost[next] == 0 || f.cost[next]+s.cost != f.cost[node] {
			continue
		}
		gain := toGoal.Dot(geom.V(float64(s.dx), float64(s.dy))) / float64(s.cost)
		if gain > bestGain {
			best, bestGain = next, gain
		}
	}
	return best
}
