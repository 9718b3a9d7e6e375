package world

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestABodyIsPlacedWhereItFitsAndNeverThroughAWall(t *testing.T) {
	const side = 8
	placed, nudged, leftOut := 0, 0, 0
	rapid.Check(t, func(r *rapid.T) {
		grid := geom.NewGrid(side, side)
		for i, c := range rapid.StringMatching(`[#.a-c]{64}`).Draw(r, "room") {
			if c == '#' {
				grid.Set(i%side, i/side, geom.Wall)
			}
		}
		radius := rapid.SampledFrom([]float64{0.4, 0.65}).Draw(r, "radius")
		for x, y := range (geom.Rect{Max: geom.V(side, side)}).Tiles {
			if !grid.Free(x, y) {
				continue
			}
			spot := geom.TileCentre(x, y).Add(geom.V(0.2, -0.3))
			pos, ok := findRoom(grid, spot, radius, 0)
			switch {
			case !ok:
				leftOut++
			case !grid.Fits(pos, radius) || !connected(grid.Clone(), x, y, pos):
				r.Fatalf("a body at %v is put at %v", spot, pos)
			case pos != spot && pos != geom.TileCentre(pos.Tile()):
				nudged++
			default:
				placed++
			}
		}
	})
	if placed == 0 || nudged == 0 || leftOut == 0 {
		t.Errorf("the rooms are too much alike: %d placed, %d nudged and %d left out", placed, nudged, leftOut)
	}
}

// connected reports whether the floor leads from a tile to a point. It fills the grid with walls as it goes.
func connected(grid *geom.Grid, x, y int, to geom.Vec) bool {
	if !grid.Free(x, y) {
		return false
	}
	grid.Set(x, y, geom.Wall)
	return geom.TileCentre(x, y) == geom.TileCentre(to.Tile()) ||
		connected(grid, x+1, y, to) || connected(grid, x-1, y, to) || connected(grid, x, y+1, to) || connected(grid, x, y-1, to)
}

// Runs of the built-in levels keep release 1's hashes whatever the seed, so every spot that a spawner can pick must agree.
func TestBuiltInLevelsPlaceBodiesAsRelease1Did(t *testing.T) {
	rules, err := entities.ParseRules(assets.Tables())
	if err != nil {
		t.Fatal(err)
	}
	var known levels.Known
	for _, k := range rules.Kinds {
		known.Kinds = append(known.Kinds, k.Name)
	}
	for name := range assets.Trees() {
		known.Trees = append(known.Trees, name)
	}
	for _, entry := range levels.List() {
		level, err := levels.Load(levels.Builtin(), entry.Path, known)
		if err != nil {
			t.Fatal(err)
		}
		w, err := New(Config{Level: level})
		if err != nil {
			t.Fatal(err)
		}
		compare := func(spot geom.Vec, kind string, leeway func(float64) float64) {
			radius := rules.Kind(kind).Radius
			for _, grid := range []*geom.Grid{w.surroundings.Walls, level.Grid} { // with the doors shut and open
				want, _ := grid.NearestFit(spot, radius)
				if got, _ := findRoom(grid, spot, radius, leeway(radius)); got != want {
					t.Fatalf("%s: a %s at %v is put at %v, and release 1 put it at %v", entry.Name, kind, spot, got, want)
				}
			}
		}
		for _, e := range level.Enemies {
			for _, spot := range append([]geom.Vec{e.Pos}, e.Patrol.Points...) {
				compare(spot, e.Kind, func(float64) float64 { return 0 })
			}
		}
		for _, s := range level.Spawners {
			kinds := []string{s.Kind}
			if level.Mode == levels.Horde {
				kinds = known.Kinds
			}
			const step = 0.0731 // tiles
			for y := s.Area.Min.Y; y <= s.Area.Max.Y; y += step {
				for x := s.Area.Min.X; x <= s.Area.Max.X; x += step {
					for _, kind := range kinds {
						compare(geom.V(x, y).Lerp(s.Area.Centre(), 1e-6), kind, spawnLeeway)
					}
				}
			}
		}
	}
}
