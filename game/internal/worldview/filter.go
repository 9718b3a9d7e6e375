package worldview

import (
	"cmp"
	"math"
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// A Filter chooses among n items, given the position of each. It returns their indices in rising order.
type Filter func(n int, position func(i int) geom.Vec) []int

// Filters choose what a view holds of each of its lists.
type Filters struct{ Enemies, Shots, Things Filter }

// All is the Filter that keeps every item.
func All(n int, _ func(int) geom.Vec) []int {
	indices := make([]int, n)
	for i := range indices {
		indices[i] = i
	}
	return indices
}

// First keeps the first items, up to a limit.
func First(limit int) Filter {
	return func(n int, position func(int) geom.Vec) []int { return All(min(n, limit), position) }
}

// Nearest keeps the items that are nearest to a point, up to a limit.
func Nearest(centre geom.Vec, limit int) Filter {
	return func(n int, position func(int) geom.Vec) []int {
		indices := All(n, position)
		if n <= limit {
			return indices
		}
		slices.SortFunc(indices, func(a, b int) int {
			return cmp.Compare(position(a).Dist(centre), position(b).Dist(centre))
		})
		slices.Sort(indices[:limit])
		return indices[:limit]
	}
}

// Within keeps the items that are at most reach from a point, across and down. Of more
// than limit it keeps the nearest, to half a tile: a counting sort by rings of that
// width takes one pass over a crowd, so it is cheap enough for the game's own goroutine.
func Within(centre, reach geom.Vec, limit int) Filter {
	const ringsPerTile = 2
	type candidate struct{ index, ring int }
	return func(n int, position func(int) geom.Vec) []int {
		var candidates []candidate
		inRing := make([]int, int(ringsPerTile*(reach.X+reach.Y))+1)
		for i := range n {
			offset := position(i).Sub(centre)
			if math.Abs(offset.X) <= reach.X && math.Abs(offset.Y) <= reach.Y {
				ring := int(ringsPerTile * offset.Len())
				candidates = append(candidates, candidate{i, ring})
				inRing[ring]++
			}
		}
		// From here on inRing is how many more to take from each ring.
		room := limit
		for ring, count := range inRing {
			inRing[ring] = min(count, room)
			room -= inRing[ring]
		}
		indices := make([]int, 0, limit-room)
		for _, c := range candidates {
			if inRing[c.ring] > 0 {
				inRing[c.ring]--
				indices = append(indices, c.index)
			}
		}
		return indices
	}
}
