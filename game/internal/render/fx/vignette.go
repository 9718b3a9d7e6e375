package fx

import (
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	vignetteTime = 0.55 // seconds
	lowHealth    = 2    // at which the edges of the screen throb
)

// vignette is colour that closes in from the edges of the screen.
type vignette struct {
	color paint.Color
	until float64
}

func (f *Effects) flashEdges(c paint.Color) { f.vignette = vignette{c, f.now + vignetteTime} }

func (v vignette) draw(s *scene.Scene) {
	c := v.color.Fade((v.until - s.Now) / vignetteTime * (0.25 + 0.5*s.Flashes))
	if p := s.World.Player(); p.Health <= lowHealth && p.Health < p.MaxHealth {
		c = paint.Blood.Fade(0.12+0.16*s.Blink(1.1)).Mix(c, 2*float64(c.A))
	}
	if c == paint.Clear {
		return
	}
	// An ellipse that is clear in the middle, and reaches its colour in the corners.
	const sides = 24
	canvas := s.Camera.Canvas()
	half := paint.Vec(canvas.Size()).Scale(0.5)
	on := func(i int, out float64) geom.Vec {
		d := geom.Dir(360 * float64(i) / sides).Scale(out)
		return paint.Vec(canvas.Min).Add(half).Add(geom.V(d.X*half.X, d.Y*half.Y))
	}
	for i := range sides {
		s.Effects.Band(on(i, 0.72), on(i+1, 0.72), on(i, 1.44), on(i+1, 1.44), paint.Clear, c)
	}
}
