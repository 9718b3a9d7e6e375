package camera

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/rimefall/rimefall/levels/geom"
)

var (
	screens = []image.Point{
		{640, 360}, {1280, 720}, {1920, 1080}, {3840, 2160}, {1366, 768}, {1003, 617},
		{800, 600}, {3440, 1440}, {390, 844}, {2532, 1170}, {320, 200},
	}
	middle = Target{
		Screen: image.Pt(1280, 720), Player: geom.V(50, 50), Aim: geom.V(50, 50), Level: geom.V(100, 100), Shake: 1,
	}
)

// offCentre returns the level pixels from the player to the middle of the screen.
func offCentre(c *Camera, s Target) geom.Vec { return c.View().Centre().Sub(s.Player).Scale(Tile) }

func TestNineTilesRoundThePlayerAlwaysShow(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	anywhere := func(size geom.Vec) geom.Vec { return geom.V(dice.Float64()*size.X, dice.Float64()*size.Y) }
	for _, screen := range screens {
		var c Camera
		for range 2000 {
			level := anywhere(geom.V(120, 120))
			s := Target{Screen: screen, Player: anywhere(level), Aim: anywhere(level), Level: level, Shake: 1}
			c.Shake(1)
			c.Kick(anywhere(geom.V(20, 20)))
			c.Follow(s, dice.Float64()/4)
			near := geom.Square(s.Player, 9)
			if !c.View().Contains(near.Min) || !c.View().Contains(near.Max) {
				t.Fatalf("on %v the view %v hides part of the nine tiles round %v", screen, c.View(), s.Player)
			}
		}
	}
}

func TestLeadsTheAimByAFifthUpTo32Pixels(t *testing.T) {
	for tiles, want := range map[float64]float64{0: 0, 5: 16, -5: -16, 10: 32, 40: 32} {
		var c Camera
		s := middle
		s.Aim.X += tiles
		c.Follow(s, 10)
		if got := offCentre(&c, s); !got.Near(geom.V(want, 0), 0.5) {
			t.Errorf("aiming %v tiles east leads by %v, want %v", tiles, got, want)
		}
	}
}

func TestShakeStaysUnderSixPixelsAndFollowsTheSetting(t *testing.T) {
	for _, setting := range []float64{0, 0.5, 1} {
		var c Camera
		s := middle
		most := 0.0
		s.Shake = setting
		for range 200 {
			c.Shake(5)
			c.Kick(geom.V(3, 0))
			c.Follow(s, 1.0/60)
			most = max(most, offCentre(&c, s).Len())
		}
		if most > 6*setting+0.2 || most < 4*setting || most >= 6 {
			t.Errorf("at setting %v it shakes by %.2f pixels", setting, most)
		}
		c.Follow(s, 1)
		if offCentre(&c, s).Len() > 0.01 {
			t.Errorf("at setting %v it is still off centre after a second", setting)
		}
	}
}

func TestZoomIsWholeWhereThatShowsLittleMore(t *testing.T) {
	for screen, want := range map[geom.Vec]float64{{X: 1280, Y: 720}: 2, {X: 1920, Y: 1080}: 3,
		{X: 1366, Y: 768}: 2, {X: 1170, Y: 2532}: 3, {X: 960, Y: 540}: 1.5} {
		if got := zoomFor(screen); got != want {
			t.Errorf("%v: zoom %v, want %v", screen, got, want)
		}
	}
}

func TestScrollsByScreenPixelsAndConvertsBothWays(t *testing.T) {
	var c Camera
	s := middle
	s.Screen = image.Pt(1920, 1080)
	c.Follow(s, 0)
	before := c.ToScreen(geom.Vec{})
	s.Player.X += 1.0 / Tile / 3
	s.Aim = s.Player
	c.Follow(s, 0)
	if moved := before.X - c.ToScreen(geom.Vec{}).X; math.Abs(moved-1) > 1e-6 {
		t.Errorf("a third of a level pixel moved the picture by %v screen pixels, want 1", moved)
	}
	if p := geom.V(123, 456); !c.ToScreen(c.ToWorld(p)).Near(p, 1e-6) {
		t.Errorf("%v came back as %v", p, c.ToScreen(c.ToWorld(p)))
	}
}

func TestTheCanvasCoversTheScreenAndStaysSmall(t *testing.T) {
	for _, screen := range append([]image.Point{{}, {1, 1}, {8000, 3}}, screens...) {
		var c Camera
		s := middle
		s.Screen = screen
		s.Player = geom.V(50.03, 49.98)
		c.Follow(s, 0)
		canvas := c.Canvas()
		area := geom.Rect{
			Min: geom.V(float64(canvas.Min.X), float64(canvas.Min.Y)),
			Max: geom.V(float64(canvas.Max.X), float64(canvas.Max.Y)),
		}
		if !area.Contains(c.View().Min.Scale(Tile)) || !area.Contains(c.View().Max.Scale(Tile)) || canvas.Dx() > 4096 {
			t.Errorf("on %v the canvas is %v for the view %v", screen, canvas, c.View())
		}
	}
}

func TestABossAtTheEndOfABoltsRangeShowsWhole(t *testing.T) {
	const height = 5.5 // tiles from its centre to the top of its flames
	var c Camera
	s := middle
	s.Boss = geom.V(0, -11)
	c.Follow(s, 10)
	if top := s.Player.Y + s.Boss.Y - height; c.View().Min.Y > top {
		t.Errorf("the view begins at %v, below the boss's top at %v", c.View().Min.Y, top)
	}
}

func TestACentredCameraFollowsThePlayerIntoACorner(t *testing.T) {
	corner := middle
	corner.Player = geom.V(99, 99)
	corner.Aim = corner.Player
	for centred, want := range map[bool]float64{false: -maxDrift, true: 0} {
		var c Camera
		corner.Centred = centred
		c.Follow(corner, 1)
		if got := offCentre(&c, corner).X; math.Abs(got-want) > 1 {
			t.Errorf("with Centred %v the middle is %v px from the player, want %v", centred, got, want)
		}
	}
}
