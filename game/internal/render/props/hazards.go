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

// iceTiles is the tiles of slick floor, so that neighbouring patches can be drawn as one.
type iceTiles map[image.Point]bool

func newIceTiles(level *levels.Level) iceTiles {
	ice := iceTiles{}
	w, h := level.Grid.Size()
	whole := geom.Rect{Max: geom.V(float64(w), float64(h))}
	for _, area := range level.Ice {
		for x, y := range (geom.Rect{Min: whole.Clamp(area.Min), Max: whole.Clamp(area.Max)}).Tiles {
			if level.Grid.Free(x, y) {
				ice[image.Pt(x, y)] = true
			}
		}
	}
	return ice
}

func (ice iceTiles) draw(s *scene.Scene) {
	if len(ice) == 0 {
		return
	}
	slick := paint.Animation("object/slick")
	nooks := paint.Animation("object/slick/nook")
	for x, y := range (geom.Rect{Min: s.View().Min.Sub(geom.V(1, 1)), Max: s.View().Max.Add(geom.V(1, 1))}).Tiles {
		tile := image.Pt(x, y)
		if !ice[tile] {
			continue
		}
		frame := 16 * int(paint.Noise(x, y)*4)
		for bit, side := range [...]image.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
			if ice[tile.Add(side)] {
				frame += 1 << bit
			}
		}
		at := scene.Px(geom.TileCentre(x, y))
		s.Floor.Sprite(&slick.Frames[frame], at, paint.Style{})
		for i, d := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			if ice[image.Pt(x+d.X, y)] && ice[image.Pt(x, y+d.Y)] && !ice[tile.Add(d)] {
				s.Floor.Sprite(&nooks.Frames[i], at, paint.Style{})
			}
		}
	}
}

func drawVents(s *scene.Scene) {
	for _, vent := range s.World.Level().Vents {
		state, progress := s.World.Vent(vent)
		for x, y := range tilesInView(s, vent.Area) {
			at := scene.Px(geom.TileCentre(x, y))
			phase := paint.Noise(x, y)
			switch state {
			case world.VentQuiet:
				s.Floor.Sprite(paint.Animation("object/vent/idle").At(0), at, paint.Style{})
			case world.VentWarning:
				s.Floor.Sprite(paint.Animation("object/vent/warning").At(s.Now), at, paint.Style{})
				s.Light(at, 24, paint.Fire, 0.45*progress)
			case world.VentErupting:
				height := min(paint.EaseOut(progress*6), paint.EaseOut((1-progress)*4)+0.2)
				s.Floor.Sprite(paint.Animation("object/vent/warning").At(0), at, paint.Style{})
				s.Standing.Depth(at.Y + camera.Tile/2)
				s.Standing.Sprite(paint.Animation("object/vent/erupting").At(s.Now+phase),
					at, paint.Style{Flip: phase < 0.5, Scale: geom.V(1, height)})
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
		at := scene.Feet(s.Position(&b.Body), b.Radius)
		name := "object/barrel/fire"
		light := paint.Fire
		if b.Frost {
			name = "object/barrel/frost"
			light = paint.Chill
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
