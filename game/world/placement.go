package world

import (
	"cmp"
	"image"
	"iter"
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

const (
	maxRoomSteps  = 16 // along the floor, that a body may be moved to find room
	maxExtraSteps = 3  // that the search goes on after it has found some
)

// placeFixed returns where a body goes whose spot a designer chose: as near to it as it fits.
// It returns false if there is no room nearby.
func (w *World) placeFixed(grid *geom.Grid, spot geom.Vec, radius float64) (geom.Vec, bool) {
	return w.place(grid, spot, radius, 0)
}

// placeSpawned is placeFixed for a spot that chance chose. It prefers the centre of a tile within spawnLeeway.
func (w *World) placeSpawned(spot geom.Vec, radius float64) (geom.Vec, bool) {
	return w.place(w.surroundings.Walls, spot, radius, spawnLeeway(radius))
}

// spawnLeeway is how far from its spot a spawned body may appear when a wall is in the way.
func spawnLeeway(radius float64) float64 { return 1.5 * math.Ceil(radius+0.5) }

func (w *World) place(grid *geom.Grid, spot geom.Vec, radius, leeway float64) (geom.Vec, bool) {
	if w.level.Release1 {
		return grid.NearestFit(spot, radius)
	}
	return findRoom(grid, spot, radius, leeway)
}

// findRoom returns the first of these where a circle fits:
//
//  1. the spot
//  2. the centre of the spot's tile, or for a spot that is not on the floor, of the nearest free tile
//  3. the nearest centre of a tile, if it is within leeway
//  4. the nearest centre, edge or corner of a tile, so that a body two tiles wide fits a corridor of two
//
// It searches along the floor, so it never goes through a wall or across a pit.
func findRoom(grid *geom.Grid, spot geom.Vec, radius, leeway float64) (geom.Vec, bool) {
	if grid.Fits(spot, radius) {
		return spot, true
	}
	start, ok := grid.NearestFit(spot, 0)
	if !ok {
		return spot, false
	}
	start = geom.TileCentre(start.Tile())
	if grid.Fits(start, radius) {
		return start, true
	}

	centre := nearestRoom{grid: grid, spot: spot, radius: radius}
	anywhere := centre
	lastStep := maxRoomSteps
	for tile, steps := range floorAround(grid, image.Pt(start.Tile())) {
		if steps > lastStep {
			break
		}
		middle := geom.TileCentre(tile.X, tile.Y)
		centre.try(middle)
		// A tile's other edges and corners are these of its neighbours.
		for _, offset := range [...]geom.Vec{{}, {X: 0.5}, {Y: 0.5}, {X: 0.5, Y: 0.5}} {
			anywhere.try(middle.Add(offset))
		}
		if anywhere.found {
			// A few more steps may find a nearer point. Many more would find one on the far side of a wall.
			lastStep = min(lastStep, steps+maxExtraSteps)
		}
	}
	switch {
	case centre.found && centre.best.Near(spot, leeway):
		return centre.best, true
	case anywhere.found:
		return anywhere.best, true
	}
	return spot, false
}

// floorAround yields the free tiles within maxRoomSteps of one, each with its steps, by breadth-first search.
func floorAround(grid *geom.Grid, start image.Point) iter.Seq2[image.Point, int] {
	return func(yield func(image.Point, int) bool) {
		steps := map[image.Point]int{start: 0}
		for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
			from := queue[0]
			if steps[from] > maxRoomSteps || !yield(from, steps[from]) {
				return
			}
			for _, side := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				next := from.Add(side)
				if _, seen := steps[next]; !seen && grid.Free(next.X, next.Y) {
					steps[next] = steps[from] + 1
					queue = append(queue, next)
				}
			}
		}
	}
}

// nearestRoom keeps the point nearest to a spot, of those tried, where a circle fits.
type nearestRoom struct {
	grid   *geom.Grid
	spot   geom.Vec
	radius float64

	best  geom.Vec
	found bool
}

func (n *nearestRoom) try(p geom.Vec) {
	if n.found {
		// Of two that are equally near, the upper wins, and then the left.
		order := cmp.Or(
			cmp.Compare(p.Dist(n.spot), n.best.Dist(n.spot)),
			cmp.Compare(p.Y, n.best.Y),
			cmp.Compare(p.X, n.best.X),
		)
		if order >= 0 {
			return
		}
	}
	if n.grid.Fits(p, n.radius) {
		n.best, n.found = p, true
	}
}
