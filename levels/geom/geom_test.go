package geom_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/rimefall/rimefall/levels/geom"
)

func TestTrigonometryAgreesWithTheStandardLibrary(t *testing.T) {
	for degrees := -720.0; degrees <= 720; degrees += 0.37 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		if got := geom.Dir(degrees); !got.Near(geom.V(cos, sin), 1e-11) {
			t.Fatalf("Dir(%v) = %v, want (%v, %v)", degrees, got, cos, sin)
		}
		if got, want := geom.V(3*cos, 3*sin).Angle(), math.Atan2(sin, cos)*180/math.Pi; math.Abs(got-want) > 1e-9 {
			t.Fatalf("the angle at %v is %v, want %v", degrees, got, want)
		}
	}
	if got := geom.Dir(-270); got != geom.V(0, 1) {
		t.Errorf("Dir(-270) = %v, want exactly south", got)
	}
}

func TestTurnTowardTakesTheShortWay(t *testing.T) {
	for _, c := range [][3]float64{{0, 100, 30}, {0, -100, -30}, {0, 20, 20}, {170, -170, -170}} {
		if got := geom.Dir(c[0]).TurnToward(geom.Dir(c[1]), geom.Dir(30)).Angle(); math.Abs(got-c[2]) > 1e-6 {
			t.Errorf("from %v toward %v gives %v, want %v", c[0], c[1], got, c[2])
		}
	}
}

func TestSweep(t *testing.T) {
	for name, c := range map[string]struct {
		centre geom.Vec
		want   float64
	}{
		"head on": {geom.V(6, 0), 0.5}, "from inside": {geom.V(0.5, 0), 0}, "at the very end": {geom.V(11, 0), 1},
		"beside": {geom.V(5, 1.1), -1}, "behind": {geom.V(-2, 0), -1}, "too far": {geom.V(11.1, 0), -1},
	} {
		if got, hit := geom.Sweep(geom.Vec{}, geom.V(10, 0), c.centre, 1); hit != (c.want >= 0) || hit && got != c.want {
			t.Errorf("%s: got %v, %v, want %v", name, got, hit, c.want)
		}
	}
}

func rubble(seed uint64) (*geom.Grid, func() geom.Vec) {
	const side = 16
	r, g := rand.New(rand.NewPCG(seed, 0)), geom.NewGrid(side, side)
	for range 20 {
		g.Set(r.IntN(side), r.IntN(side), geom.Cell(1+r.IntN(2)))
	}
	return g, func() geom.Vec { return geom.V(side*r.Float64(), side*r.Float64()) }
}

func TestCastAgreesWithSmallSteps(t *testing.T) {
	const steps = 4000
	hits := 0
	for seed := range uint64(400) {
		g, point := rubble(seed)
		a, b := point(), point()
		want := math.Inf(1)
		for i := steps; i >= 0; i-- {
			if at := float64(i) / steps; g.At(a.Lerp(b, at).Tile()) == geom.Wall {
				want = at
			}
		}
		got, hit := g.Cast(a, b)
		if hit {
			hits++
		}
		if hit == g.Sees(b, a) || hit != (want <= 1) || hit && math.Abs(got.T-want) > 1.0/steps {
			t.Errorf("seed %d: from %v to %v got %v, %v, want %v", seed, a, b, got, hit, want)
		}
	}
	if hits < 50 || hits > 350 {
		t.Errorf("%d of 400 rays hit, which tests only one side", hits)
	}
}

func TestSightDoesNotSlipThroughACorner(t *testing.T) {
	g := geom.NewGrid(2, 2)
	g.Set(1, 0, geom.Wall)
	g.Set(0, 1, geom.Wall)
	if g.Sees(geom.TileCentre(0, 0), geom.TileCentre(1, 1)) {
		t.Error("it does")
	}
}

func TestAWalkableLineFitsAllAlong(t *testing.T) {
	walkable := 0
	for seed := range uint64(3000) {
		g, point := rubble(seed)
		a, radius := point(), []float64{0.35, 0.65, 1.4}[seed%3]
		b := a.Toward(point(), 4)
		if !g.Fits(a, radius) || !g.Fits(b, radius) || !g.Walkable(a, b, radius) {
			continue
		}
		walkable++
		for i := range 100 {
			if p := a.Lerp(b, float64(i)/100); !g.Fits(p, radius-1e-9) {
				t.Fatalf("seed %d: radius %v from %v to %v doesn't fit at %v", seed, radius, a, b, p)
			}
		}
	}
	if walkable < 300 {
		t.Errorf("only %d lines were walkable", walkable)
	}
}

func TestNearestFitIsTheNearest(t *testing.T) {
	for seed := range uint64(200) {
		g, point := rubble(seed)
		p := point()
		got, ok := g.NearestFit(p, 1.2)
		if !ok || !g.Fits(got, 1.2) {
			t.Fatalf("seed %d: got %v, %v", seed, got, ok)
		}
		for x, y := range (geom.Rect{Max: geom.V(16, 16)}).Tiles {
			if c := geom.TileCentre(x, y); g.Fits(c, 1.2) && c.Dist(p) < got.Dist(p) {
				t.Fatalf("seed %d: %v is nearer to %v than %v", seed, c, p, got)
			}
		}
	}
	if _, ok := geom.NewGrid(2, 2).NearestFit(geom.V(1, 1), 3); ok {
		t.Error("a body fitted in a grid smaller than itself")
	}
}
