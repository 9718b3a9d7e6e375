package nav

import (
	"math"
	"math/bits"

	"github.com/rimefall/rimefall/levels/geom"
)

// field holds each node's cost to one goal. It floods outward only as far as
// somebody has asked, and goes on from there for the next who asks.
type field struct {
	goal            int32
	cost            []uint32   // 0 where the flood hasn't been; the goal's is 1
	flooded         int        // nodes
	lowest, highest int32      // bound them, so that a small field is cheap to wipe
	front           [4][]int32 // the nodes to spread from, by cost modulo 4; no step costs more than 3
	level           uint32     // costs up to this one are final
	worth           int
}

func (f *field) restart(goal int32) {
	clear(f.cost[f.lowest : f.highest+1])
	for i := range f.front {
		f.front[i] = f.front[i][:0]
	}
	f.goal, f.level, f.cost[goal] = goal, 1, 1
	f.flooded, f.lowest, f.highest = 1, goal, goal
	f.front[1] = append(f.front[1], goal)
}

// reach floods until the cost of node is final, and reports whether it has one.
func (f *field) reach(g *graph, node int32) bool {
	for f.cost[node] == 0 || f.cost[node] > f.level {
		if len(f.front[0])+len(f.front[1])+len(f.front[2])+len(f.front[3]) == 0 {
			break
		}
		f.spread(g)
	}
	f.worth = g.evicted + f.flooded
	return f.cost[node] != 0
}

func (f *field) spread(g *graph) {
	ring := &f.front[f.level%4]
	for _, node := range *ring {
		if f.cost[node] != f.level {
			continue // a cheaper way to it was found after it was queued
		}
		for links := g.links[node]; links != 0; links &= links - 1 {
			i := bits.TrailingZeros8(links)
			next, cost := node+g.offsets[i], f.level+steps[i].cost
			switch known := f.cost[next]; {
			case known == 0:
				f.flooded, f.lowest, f.highest = f.flooded+1, min(f.lowest, next), max(f.highest, next)
			case known <= cost:
				continue
			}
			f.cost[next] = cost
			f.front[cost%4] = append(f.front[cost%4], next)
		}
	}
	*ring = (*ring)[:0]
	f.level++
}

// downhill returns the next node of a cheapest way. Of several, it takes the one
// that points most nearly at the goal, so that a crowd doesn't march in columns.
func (f *field) downhill(g *graph, node int32, goal geom.Vec) int32 {
	toGoal := goal.Sub(g.centre(node))
	best, most := node, math.Inf(-1)
	for links := g.links[node]; links != 0; links &= links - 1 {
		i := bits.TrailingZeros8(links)
		s, next := steps[i], node+g.offsets[i]
		if f.cost[next] == 0 || f.cost[next]+s.cost != f.cost[node] {
			continue
		}
		if gain := toGoal.Dot(geom.V(float64(s.dx), float64(s.dy))) / float64(s.cost); gain > most {
			best, most = next, gain
		}
	}
	return best
}
