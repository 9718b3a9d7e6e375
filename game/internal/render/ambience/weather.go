package ambience

import (
	"iter"
	"math"

	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// Weather keeps no state: where each flake is follows from its number and the time.

func snow(s *scene.Scene) {
	for m := range specks(s, 2000, geom.V(-16, 24)) {
		if m.nearness > 0.93 {
			s.Air.Sprite(paint.Animation("fx/snowflake").At(s.Now+m.nearness*50), m.at, paint.Style{Fade: 0.15})
		} else {
			s.Air.Dot(m.at, 1+int(m.nearness*1.25), paint.Rime.Fade(0.25+0.45*m.nearness))
		}
	}
}

func cinders(s *scene.Scene) {
	for m := range specks(s, 3600, geom.V(7, -20)) {
		glow := paint.Pulse(s.Now+m.nearness*50, 0.4+m.nearness/2)
		s.Air.Dot(m.at, 1+int(m.nearness*1.15), paint.Fire.Mix(paint.Gold, m.nearness*glow).Glow(glow))
	}
}

// dripsAndSteam is the weather of the works: drips from the roof, and steam from the floor.
func dripsAndSteam(s *scene.Scene) {
	const falling = 0.16 // of a drip's cycle
	for drip := range spots(s, 5, 2.4, 4) {
		t := drip.progress / falling
		switch {
		case !drip.onFloor(s):
		case t < 1:
			at := paint.Snap(scene.Up(drip.at, 60*(1-t*t))).Add(geom.V(0.5, 0))
			s.Air.Line(at, scene.Up(at, 5), 1, paint.Rime.Fade(0.6*t), paint.Clear)
		case t < 2.5:
			out := (t - 1) / 1.5
			for i := range 12 {
				d := geom.Dir(30 * float64(i)).Scale(1 + 6*paint.EaseOut(out))
				s.Floor.Dot(drip.at.Add(geom.V(d.X, d.Y/2)), 1, paint.Rime.Fade(0.5*(1-out)))
			}
		}
	}
	for steam := range spots(s, 9, 5, 4) {
		if !steam.onFloor(s) {
			continue
		}
		for i := range 12 {
			t := paint.Clamp01(2.2*steam.progress - 0.1*float64(i))
			at := paint.Snap(steam.at.Add(geom.V(16*t*t+3*math.Sin(7*t+float64(i)), -40*t)))
			r := 1.5 + 8*t
			s.Air.Circle(at, r, r, paint.Hex(0xcfe6e0).Fade(0.09*hump(math.Sqrt(t))))
		}
	}
}

// speck is a speck in the air. The nearer it is to the eye, from 0 to 1, the faster it moves.
type speck struct {
	at       geom.Vec
	nearness float64
}

// specks yields specks that drift with a wind, one to each area of so many square pixels.
func specks(s *scene.Scene, area int, wind geom.Vec) iter.Seq[speck] {
	return func(yield func(speck) bool) {
		canvas := s.Camera.Canvas()
		size := paint.Vec(canvas.Size())
		corner := scene.Px(s.View().Min)
		wrap := func(x, n float64) float64 { return x - n*math.Floor(x/n) }
		for i := range canvas.Dx() * canvas.Dy() / area {
			near := paint.Noise(i, 3)
			at := geom.V(paint.Noise(i, 1)*size.X+7*math.Sin(s.Now*(0.6+near)+float64(i)), paint.Noise(i, 2)*size.Y)
			at = at.Add(wind.Scale(s.Now * (0.5 + near))).Sub(corner.Scale(1 + 0.35*near))
			if !yield(speck{corner.Add(geom.V(wrap(at.X, size.X), wrap(at.Y, size.Y))), near}) {
				return
			}
		}
	}
}

// spot is a place where something small happens, and how far through it is, from 0 to 1.
type spot struct {
	at       geom.Vec
	progress float64
}

func (p spot) onFloor(s *scene.Scene) bool {
	return s.World.Level().Grid.Free(p.at.Scale(1.0 / camera.Tile).Tile())
}

// spots yields one spot in each square of the level, side tiles wide, that is within reach tiles of the screen.
// Each moves elsewhere in its square after a period.
func spots(s *scene.Scene, side, period, reach float64) iter.Seq[spot] {
	return func(yield func(spot) bool) {
		pad := geom.V(reach+side/2, reach+side/2)
		squares := geom.Rect{Min: s.View().Min.Sub(pad).Scale(1 / side), Max: s.View().Max.Add(pad).Scale(1 / side)}
		for x, y := range squares.Tiles {
			cycle, progress := math.Modf(s.Now/period + paint.Noise(x, y))
			n := int(cycle)*7919 + int(side)
			at := geom.V(float64(x)+paint.Noise(x+n, y), float64(y)+paint.Noise(x, y+n)).Scale(side)
			if !yield(spot{scene.Px(at), progress}) {
				return
			}
		}
	}
}

// hump rises from 0 to 1 and falls again as t goes from 0 to 1.
func hump(t float64) float64 { return math.Sin(math.Pi * t) }
