package props

import (
	"cmp"
	"slices"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	trailTime = 0.13 // seconds of flight that a trail covers
	fewShards = 30   // past this many, a shatter's shards are mere streaks
	maxShards = 400  // and past this many they aren't drawn
	litShots  = 120  // past this many, shots cast no light
)

// DrawShots adds the projectiles. The hostile ones go over everything else.
func DrawShots(s *scene.Scene) {
	shots := s.World.Projectiles()
	lit := 0
	shards := 0
	for i := range slices.Backward(shots) { // the newest first: those are the front of a chain
		p := &shots[i]
		if !s.Shows(p.Pos, 2) {
			continue
		}
		at := ShotPlace(s, p)
		light := paint.Chill
		switch {
		case p.Hit.By != entities.Mage:
			light = paint.Hostile
			drawHostile(s, p, at)
		case p.Hit.Chain > 0:
			shards++
			if shards > fewShards {
				drawStreak(s, p, at, 1-float64(shards)/maxShards)
				continue
			}
			fallthrough
		default:
			drawFrost(s, p, at)
		}
		lit++
		if lit <= litShots {
			s.Light(at, 20+40*p.Radius, light, 0.4)
		}
	}
}

// ShotPlace returns the level pixel at which a shot is seen.
func ShotPlace(s *scene.Scene, p *entities.Projectile) geom.Vec {
	return scene.Up(scene.Px(p.Prev.Lerp(p.Pos, s.Alpha)), scene.ShotHeight)
}

// HostileSprite returns an enemy's shot as it looks now. One with no sprite of its own is a bolt.
func HostileSprite(s *scene.Scene, p *entities.Projectile) *assets.Frame {
	return cmp.Or(look.Current().Animation("shot/hostile/"+p.Sprite), paint.Animation("shot/hostile/bolt")).At(s.Now)
}

func drawStreak(s *scene.Scene, p *entities.Projectile, at geom.Vec, opacity float64) {
	if opacity > 0 {
		s.Effects.Line(at, at.Sub(p.Vel.Unit().Scale(10)), 1.3, paint.Rime.Fade(opacity), paint.Deep.Fade(0.3*opacity))
	}
}

func drawFrost(s *scene.Scene, p *entities.Projectile, at geom.Vec) {
	drawShotTrail(s, &s.Effects, p, at, paint.Azure.Glow(0.8))
	sprite := cmp.Or(look.Current().Animation("shot/"+p.Sprite), paint.Animation("shot/frost")) // a worn cog may name any
	s.Effects.Sprite(sprite.At(s.Now), at, paint.Style{Turn: p.Vel.Unit()})
}

// drawHostile sets a shot on a dark disc, so that it stands out by brightness as well as by colour
// from whatever it flies over. The disc fades in, or those of a ring would begin as one blot.
func drawHostile(s *scene.Scene, p *entities.Projectile, at geom.Vec) {
	s.Warnings.Halo(at, 9+p.Radius*camera.Tile*2, paint.Ink.Fade(min(0.07*float64(p.Age), 0.8)))
	rim := 4.5 + p.Radius*camera.Tile
	s.Warnings.Circle(paint.Snap(at), rim, rim, paint.Ink.Fade(min(0.12*float64(p.Age), 0.92)))
	drawShotTrail(s, &s.Warnings, p, at, paint.Hostile.Fade(0.7))
	s.Top.Sprite(HostileSprite(s, p), at, paint.Style{Turn: p.Vel.Unit()})
}

// drawShotTrail draws a trail that tapers back toward where the shot came from.
func drawShotTrail(s *scene.Scene, b *paint.Batch, p *entities.Projectile, at geom.Vec, c paint.Color) {
	flown := max(float64(p.Age-1)+s.Alpha, 0) * entities.TickSeconds
	tail := at.Sub(scene.Px(p.Vel).Scale(min(flown, trailTime)))
	side := p.Vel.Unit().Perp().Scale(p.Radius * camera.Tile * 0.8)
	at = paint.Snap(at)
	b.Band(at.Add(side), at.Sub(side), tail, tail, c, paint.Clear)
}
