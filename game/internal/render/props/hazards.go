package props

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// iceSheet is the tiles of slick floor, so that neighbouring patches can be drawn as one.
type iceSheet map[image.Point]bool

func newIceSheet(level *levels.Level) iceSheet {
	sheet := iceSheet{}
	w, h := level.Grid.Size()
	whole := geom.Rect{Max: geom.V(float64(w), float64(h))}
	for _, area := range level.Ice {
		for x, y := range (geom.Rect{Min: whole.Clamp(area.Min), Max: whole.Clamp(area.Max)}).Tiles {
			if level.Grid.Free(x, y) {
				sheet[image.Pt(x, y)] = true
			}
		}
	}
	return sheet
}

func (sheet iceSheet) draw(s *scene.Scene) {
	if len(sheet) == 0 {
		return
	}
	slick, nooks := paint.Animation("object/slick"), paint.Animation("object/slick/nook")
	for x, y := range (geom.Rect{Min: s.View().Min.Sub(geom.V(1, 1)), Max: s.View().Max.Add(geom.V(1, 1))}).Tiles {
		tile := image.Pt(x, y)
		if !sheet[tile] {
			continue
		}
		frame := 16 * int(paint.Noise(x, y)*4)
		for bit, side := range [...]image.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
			if sheet[tile.Add(side)] {
				frame += 1 << bit
			}
		}
		at := scene.Px(geom.TileCentre(x, y))
		s.Floor.Sprite(&slick.Frames[frame], at, paint.Style{})
		for i, d := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			if sheet[image.Pt(x+d.X, y)] && sheet[image.Pt(x, y+d.Y)] && !sheet[tile.Add(d)] {
				s.Floor.Sprite(&nooks.Frames[i], at, paint.Style{})
			}
		}
	}
}

func drawVents(s *scene.Scene) {
	for _, vent := range s.World.Level().Vents {
		state, through := s.World.Vent(vent)
		for x, y := range tilesInView(s, vent.Area) {
			at, phase := scene.Px(geom.TileCentre(x, y)), paint.Noise(x, y)
			switch state {
			case world.VentQuiet:
				s.Floor.Sprite(paint.Animation("object/vent/idle").At(0), at, paint.Style{})
			case world.VentWarning:
				s.Floor.Sprite(paint.Animation("object/vent/warning").At(s.Now), at, paint.Style{})
				s.Light(at, 24, paint.Fire, 0.45*through)
			case world.VentErupting:
				height := min(paint.EaseOut(through*6), paint.EaseOut((1-through)*4)+0.2)
				s.Floor.Sprite(paint.Animation("object/vent/warning").At(0), at, paint.Style{})
				s.Standing.Depth(at.Y + camera.Tile/2)
				s.Standing.Sprite(paint.Animation("object/vent/erupting").At(s.Now+phase), at, paint.Style{Flip: phase < 0.5, Scale: geom.V(1, height)})
				s.Light(scene.Up(at, 6), 44, paint.Fire, 0.45*height)
			}
		}
	}
}

func drawBarrels(s *scene.Scene) {
	for _, b := range s.World.Barrels() {
		if !s.Shows(b.Pos, 2) {
			continue
		}
		at, name, light := scene.Feet(s.Where(&b.Body), b.Radius), "object/barrel/fire", paint.Fire
		if b.Frost {
			name, light = "object/barrel/frost", paint.Chill
		}
		style := paint.Style{}
		if b.Fuse > 0 {
			swell := 1.1 + 0.15*paint.Pulse(s.Now, 12)
			style = paint.Style{Scale: geom.V(swell, swell), Solid: 0.8 * s.Blink(10)}
		}
		s.Floor.Sprite(paint.Animation("fx/shadow").At(0), at, paint.Style{})
		s.Standing.Depth(at.Y)
		s.Standing.Sprite(paint.Animation(name).At(s.Now+paint.Noise(b.ID, 0)), at, style)
		s.Light(scene.Up(at, 8), 26, light, 0.3)
	}
}
