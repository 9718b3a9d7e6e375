package nav_test

import (
	"image"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// walksFrom is Around for a small body, by relaxing every step until nothing changes.
func walksFrom(grid *geom.Grid, start image.Point, limit float64) map[image.Point]float64 {
	walks := map[image.Point]float64{start: 0}
	for changed := true; changed; {
		changed = false
		for at, walk := range maps.Clone(walks) {
			for i := range 9 {
				dx, dy := i%3-1, i/3-1
				to := at.Add(image.Pt(dx, dy))
				cost := walk + 1 + 0.5*float64(dx*dx*dy*dy)
				known, seen := walks[to]
				if grid.Free(to.X, to.Y) && grid.Free(to.X, at.Y) && grid.Free(at.X, to.Y) && cost <= limit && (!seen || cost < known) {
					walks[to] = cost
					changed = true
				}
			}
		}
	}
	return walks
}

func TestAroundVisitsEachPlaceOnceNearestFirst(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 20 {
		grid := geom.NewGrid(50, 50)
		for range trial * 40 {
			grid.Set(random.IntN(50), random.IntN(50), geom.Pit)
		}
		start := image.Pt(25, 25-trial)
		grid.Set(start.X, start.Y, geom.Floor)
		tiles := float64(25 - trial)
		got := map[image.Point]float64{}
		last := 0.0
		nav.NewMap(grid).Around(geom.TileCentre(start.X, start.Y), 0.4, tiles, func(place geom.Vec, walk float64) {
			tile := image.Pt(place.Tile())
			if _, again := got[tile]; again || walk < last {
				t.Fatalf("trial %d: %v at %g came again or out of order", trial, tile, walk)
			}
			got[tile], last = walk, walk
		})
		if want := walksFrom(grid, start, min(tiles, nav.MaxAround)); !maps.Equal(got, want) {
			t.Errorf("trial %d: got %d places, want %d, or their walks differ", trial, len(got), len(want))
		}
	}
}
