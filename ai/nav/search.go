package nav

import "math/bits"

// search finds the way for one walker. Of all the cheapest ways it finds the one that a
// field would give, in two passes: A* finds their cost, and a depth-first search within
// that cost then tries the straightest steps first.
type search struct {
	cost    []uint32 // by node, from the start, whose own is 1; 0 where it hasn't been
	visited []int32  // the nodes that have a cost
	open    buckets  // by cost plus estimate
	path    []int32
}

// estimate returns the cost of going some columns and rows with nothing in the way.
func estimate(dx, dy int32) uint32 {
	dx, dy = max(dx, -dx), max(dy, -dy)
	return uint32(2*max(dx, dy) + min(dx, dy))
}

// find returns the nodes from start to goal, which must be connected. They last until the next call.
func (s *search) find(g *graph, start, goal int32) []int32 {
	if s.cost == nil {
		s.cost = make([]uint32, len(g.links))
	}
	for _, node := range s.visited {
		s.cost[node] = 0
	}
	s.visited = s.visited[:0]
	s.setCost(start, 1)
	s.trace(g, start, goal, s.leastCost(g, start, goal))
	return s.path
}

func (s *search) setCost(node int32, cost uint32) {
	if s.cost[node] == 0 {
		s.visited = append(s.visited, node)
	}
	s.cost[node] = cost
}

// leastCost is A*. Of equally promising nodes it takes the newest, so that on open ground it runs straight to the goal.
func (s *search) leastCost(g *graph, start, goal int32) uint32 {
	level := 1 + estimate(g.offsetTo(start, goal))
	s.open.reset(g.dearestStep() + diagonalCost)
	s.open.add(level, start)
	for {
		bucket := s.open.at(level)
		if len(*bucket) == 0 {
			level++
			continue
		}
		node := (*bucket)[len(*bucket)-1]
		*bucket = (*bucket)[:len(*bucket)-1]
		if node == goal {
			return level
		}
		dx, dy := g.offsetTo(node, goal)
		if s.cost[node]+estimate(dx, dy) != level {
			continue // a cheaper way to it was found after it was queued
		}
		for links := g.links[node]; links != 0; links &= links - 1 {
			i := bits.TrailingZeros8(links)
			next := node + g.offsets[i]
			cost := s.cost[node] + steps[i].cost + uint32(g.toll[next])
			if known := s.cost[next]; known == 0 || cost < known {
				s.setCost(next, cost)
				s.open.add(cost+estimate(dx-steps[i].dx, dy-steps[i].dy), next)
			}
		}
	}
}

// trace is the depth-first search. It takes only steps that can still lead to the goal within least.
func (s *search) trace(g *graph, start, goal int32, least uint32) {
	const deadEnd = 1 // a cost that no step can match
	s.path = append(s.path[:0], start)
	for node := start; node != goal; node = s.path[len(s.path)-1] {
		dx, dy := g.offsetTo(node, goal)
		var promising uint8
		for links := g.links[node]; links != 0; links &= links - 1 {
			i := bits.TrailingZeros8(links)
			next := node + g.offsets[i]
			cost := s.cost[node] + steps[i].cost + uint32(g.toll[next])
			known := s.cost[next]
			if (known == 0 || cost <= known) && cost+estimate(dx-steps[i].dx, dy-steps[i].dy) <= least {
				promising |= 1 << i
			}
		}
		if promising == 0 {
			s.cost[node] = deadEnd
			s.path = s.path[:len(s.path)-1]
			continue
		}
		i := straightest(promising, dx, dy)
		next := node + g.offsets[i]
		s.setCost(next, s.cost[node]+steps[i].cost+uint32(g.toll[next]))
		s.path = append(s.path, next)
	}
}
