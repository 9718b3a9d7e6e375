package nav_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

func drawn(drawing string) *nav.Map {
	rows := strings.Fields(drawing)
	g := geom.NewGrid(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, c := range row {
			if c == '#' {
				g.Set(x, y, geom.Wall)
			}
		}
	}
	return nav.NewMap(g)
}

func TestABodyTakesOnlyGapsThatItFits(t *testing.T) {
	m := drawn(`
		....#....
		.........
		....#....
		....#....
		.........
		.........
		....#....`)
	from, to := geom.V(1.5, 1.5), geom.V(7.5, 1.5)
	for radius, lowest := range map[float64]float64{0.4: 1.5, 0.7: 5, 1.2: 0} {
		got := 0.0
		for _, corner := range m.Path(from, to, radius) {
			got = max(got, corner.Y)
		}
		if got != lowest {
			t.Errorf("radius %v goes down to y = %v, want %v", radius, got, lowest)
		}
	}
}

func TestSetOpensAndShutsAWay(t *testing.T) {
	m := drawn("..#..")
	for _, c := range []geom.Cell{geom.Wall, geom.Floor, geom.Pit} {
		m.Set(2, 0, c)
		if got := m.Reaches(geom.V(0.5, 0.5), geom.V(4.5, 0.5), 0.4); got != (c == geom.Floor) {
			t.Errorf("through cell %v: %v", c, got)
		}
	}
}

func maze(r *rand.Rand) *geom.Grid {
	g := geom.NewGrid(30, 30)
	for range 200 {
		g.Set(r.IntN(30), r.IntN(30), geom.Wall)
	}
	return g
}

func spot(r *rand.Rand, g *geom.Grid, radius float64) geom.Vec {
	p, _ := g.NearestFit(geom.V(30*r.Float64(), 30*r.Float64()), radius)
	return p
}

func TestTheCacheChangesNoAnswer(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	used := nav.NewMap(maze(r))
	goals := []geom.Vec{{X: 2, Y: 2}, {X: 28, Y: 3}, {X: 15, Y: 15}, {X: 4, Y: 27}, {X: 26, Y: 26}}
	for i := range 500 {
		if i%20 == 0 {
			used.Set(r.IntN(30), r.IntN(30), geom.Cell(r.IntN(3)))
		}
		radius := []float64{0.4, 0.65}[i%2]
		from, to := spot(r, used.Grid(), radius), goals[r.IntN(len(goals))]
		if got, want := used.Path(from, to, radius), nav.NewMap(used.Grid().Clone()).Path(from, to, radius); !slices.Equal(got, want) {
			t.Fatalf("question %d: got %v, and from a new map %v", i, got, want)
		}
	}
}

func TestAWalkerArrivesWhereverThereIsAWay(t *testing.T) {
	const radius, step, dt = 0.4, 4.0 / 60, 1.0 / 60
	arrivals := 0
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		m := nav.NewMap(maze(r))
		pos, goal := spot(r, m.Grid(), radius), spot(r, m.Grid(), radius)
		var w nav.Walker
		progress, next := nav.Walking, pos
		for tick := 0; progress == nav.Walking; tick++ {
			if pos = pos.Toward(next, step); !m.Grid().Fits(pos, radius-0.15) || tick > 1500 {
				t.Fatalf("seed %d: at %v on tick %d, on the way to %v", seed, pos, tick, goal)
			}
			next, progress = w.Step(m, pos, goal, radius, dt)
		}
		if progress == nav.Arrived && pos.Near(goal, 0.1) {
			arrivals++
		} else if m.Reaches(pos, goal, radius) {
			t.Errorf("seed %d: stopped at %v, short of %v", seed, pos, goal)
		}
	}
	if arrivals < 180 {
		t.Errorf("only %d of 200 arrived", arrivals)
	}
}

func TestACrowdSteersTheSameInAnyOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for count := 1; count < 8; count++ {
		angles := r.Perm(360)[:count]
		steer := func() geom.Vec {
			c := nav.NewCrowd(geom.V(4, 0))
			for _, a := range angles {
				c.Add(geom.Dir(float64(a)), float64(a)/1300)
			}
			return c.Steer(geom.V(4, 0))
		}
		first := steer()
		slices.Reverse(angles)
		if got := steer(); got != first || got == geom.V(4, 0) || got.Len() > 4.0001 || count < 3 && got.Len() < 3.9999 {
			t.Errorf("among %d: %v, and in reverse %v", count, first, got)
		}
	}
}
