package props

import (
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	trailTime = 0.13 // seconds of flight that a trail covers
	litShots  = 120  // past this many, shots cast no light
)

// DrawShots adds the projectiles. The hostile ones go over everything else.
func DrawShots(s *scene.Scene) {
	lit := 0
	for i := range s.World.Projectiles() {
		p := &s.World.Projectiles()[i]
		if !s.Shows(p.Pos, 2) {
			continue
		}
		at := scene.Up(scene.Px(p.Prev.Lerp(p.Pos, s.Alpha)), scene.ShotHeight)
		light := paint.Chill
		if p.Hit.By == entities.Mage {
			drawFrost(s, p, at)
		} else {
			light = paint.Hostile
			drawHostile(s, p, at)
		}
		if lit++; lit <= litShots {
			s.Light(at, 20+40*p.Radius, light, 0.4)
		}
	}
}

func drawFrost(s *scene.Scene, p *entities.Projectile, at geom.Vec) {
	drawWake(s, &s.Signs, p, at, paint.Azure.Glow(0.8))
	s.Signs.Sprite(paint.Animation("shot/"+p.Sprite).At(s.Now), at, paint.Style{Turn: p.Vel.Unit()})
}

// drawHostile sets a shot on a dark disc, so that it stands out by brightness as well as by colour
// from whatever it flies over.
func drawHostile(s *scene.Scene, p *entities.Projectile, at geom.Vec) {
	sprite := assets.Sprites().Animation("shot/hostile/" + p.Sprite)
	if sprite == nil {
		sprite = paint.Animation("shot/hostile/bolt")
	}
	s.Signs.Halo(at, 9+p.Radius*camera.Tile*2, paint.Ink.Fade(0.75))
	drawWake(s, &s.Signs, p, at, paint.Hostile.Fade(0.7))
	s.Top.Sprite(sprite.At(s.Now), at, paint.Style{Turn: p.Vel.Unit()})
}

// drawWake draws a trail that tapers back toward where the shot came from.
func drawWake(s *scene.Scene, b *paint.Batch, p *entities.Projectile, at geom.Vec, c paint.Color) {
	flown := max(float64(p.Age-1)+s.Alpha, 0) * entities.TickSeconds
	tail := at.Sub(scene.Px(p.Vel).Scale(min(flown, trailTime)))
	side := p.Vel.Unit().Perp().Scale(p.Radius * camera.Tile * 0.8)
	at = paint.Snap(at)
	b.Band(at.Add(side), at.Sub(side), tail, tail, c, paint.Clear)
}
