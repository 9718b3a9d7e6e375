package props

import (
	"math"

	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
)

const meltTicks = 30 // in which a patch of the dash's trail fades

func drawDashTrail(s *scene.Scene) {
	for _, patch := range s.World.Player().Trail {
		at := scene.Feet(patch.Pos, 0.3)
		left := paint.Clamp01(float64(patch.Left) / meltTicks)
		s.Floor.Sprite(paint.FrameAt(paint.Animation("decal/trail"), paint.Noise(int(at.X), int(at.Y))),
			at, paint.Style{Fade: 1 - left})
		s.Light(at, 20, paint.Chill, 0.25*left)
	}
}

// drawBells draws each thrown bell on its arc, over its shadow, and the circle that it will stun.
func drawBells(s *scene.Scene) {
	p := s.World.Player()
	for _, b := range p.Bells {
		flown := paint.Clamp01((float64(b.Age-1) + s.Alpha) / float64(b.Flight))
		ground := scene.Px(b.From.Lerp(b.To, flown))
		height := (10 + 4*b.From.Dist(b.To)) * 4 * flown * (1 - flown)
		spin := s.Now
		if flown == 1 {
			spin = 0.07 * math.Abs(math.Sin(s.Now*9))
		}
		s.Floor.Sprite(paint.Animation("fx/shadow").At(0), ground, paint.Style{Fade: 0.3})
		s.Effects.DashedCircle(scene.Px(b.To), p.Stats.BellRadius*camera.Tile,
			1, 8, s.Now*40, paint.Gold.Fade(0.7*flown))
		s.Top.Sprite(paint.Animation("shot/bell").At(spin), scene.Up(ground, height+4), paint.Style{})
		s.Light(scene.Up(ground, height), 32, paint.Gold, 0.5)
	}
}
