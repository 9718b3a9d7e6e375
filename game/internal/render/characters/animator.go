package characters

import (
	"math"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// Seconds and tiles.
const (
	never       = -1e9
	flashTime   = 0.07
	hurtTime    = 0.18
	attackTime  = 0.24
	recoilTime  = 0.14
	riseTime    = 0.25 // out of the floor, on spawning
	crackTicks  = 30   // before a thaw, in which the ice shivers
	walkingPace = 0.4  // slower than this, the legs stand
	strideSpeed = 4.5  // the speed at which a walk plays as it was drawn
	turnRate    = 22
)

// animator holds a character's animation state, which is no part of the world.
type animator struct {
	hurtAt, attackAt, noticedAt, spawnedAt, resistedAt, frozeAt float64
	burntOutAt                                                  float64
	fired                                                       bool // the last attack was a shot

	posedAt            float64
	walkTime           float64 // seconds into the walk; it runs backward when the character backs away
	aim                geom.Vec
	facesLeft          bool
	facesUp, facesDown bool
}

func newAnimator(id int) *animator {
	return &animator{
		hurtAt: never, attackAt: never, noticedAt: never, spawnedAt: never,
		resistedAt: never, frozeAt: never, burntOutAt: never, posedAt: never, walkTime: paint.Noise(id, 0),
	}
}

// poseBody returns the pose of a body that aims somewhere. The legs follow the velocity and the
// weapon the aim, so an enemy can be seen to fire without breaking stride.
// clock is the time of the body's idle motions.
func (a *animator) poseBody(s *scene.Scene, c *spriteSet, b *entities.Body, aim geom.Vec, clock float64) pose {
	dt := max(s.Now-a.posedAt, 0)
	a.posedAt = s.Now
	a.turn(aim, dt)
	switch {
	case a.facesUp && c.up != nil:
		c = c.up
	case a.facesDown && c.down != nil:
		c = c.down
	}
	p := pose{
		spriteSet: c, feet: scene.Feet(s.Position(b), b.Radius), aim: a.aim,
		facesLeft: a.facesLeft, stacks: b.Effects.Stacks, frozen: b.Effects.Frozen > 0,
	}

	if speed := b.Vel.Len(); speed > walkingPace && !p.frozen {
		step := min(dt, 0.1) * min(max(speed/strideSpeed, 0.55), 1.7)
		backing := (b.Vel.X < 0) != a.facesLeft && math.Abs(b.Vel.X) > speed/3
		if backing {
			step = -step
		}
		lap := c.legs[walk].Duration()
		a.walkTime = math.Mod(a.walkTime+step+lap, lap)
		p.playAll(walk, a.walkTime)
	} else {
		p.playAll(idle, clock)
	}
	if p.frozen {
		if b.Effects.Frozen < crackTicks {
			p.feet.X += float64(b.Effects.Frozen/3%2*2-1) * 0.6
		}
		return p
	}
	if age := s.Now - a.attackAt; age < attackTime {
		p.play(attack, age)
		if a.fired {
			p.recoil = 3 * paint.Decay(age, recoilTime)
		}
	}
	if age := s.Now - a.hurtAt; age < hurtTime {
		// skips the white frame: draw adds a flash that obeys the setting
		p.play(hurt, max(age, c.body[hurt].FrameTime))
		p.squash = 0.22 * paint.Decay(age, hurtTime) * math.Cos(age*30)
	} else if b.Effects.Staggered > 0 || b.Effects.Stunned > 0 {
		p.play(hurt, c.body[hurt].Duration())
		p.feet.X += math.Sin(s.Now * 14)
	}
	if age := s.Now - a.spawnedAt; age < riseTime {
		p.squash = 0.7 * paint.Decay(age, riseTime) * math.Cos(age*16)
	}
	return p
}

func (a *animator) turn(aim geom.Vec, dt float64) {
	if aim.IsZero() {
		aim = geom.V(1, 0)
	}
	a.aim = a.aim.Lerp(aim, 1-math.Exp(-turnRate*dt)).Unit()
	if a.aim.Dot(aim) < 0 || a.aim.IsZero() {
		a.aim = aim
	}
	// Near the vertical it keeps the side it had, or it would flutter.
	if math.Abs(a.aim.X) > 0.15 {
		a.facesLeft = a.aim.X < 0
	}
	const turnsAt, turnsBackAt = 0.75, 0.6
	a.facesUp = -a.aim.Y > turnsAt || a.facesUp && -a.aim.Y > turnsBackAt
	a.facesDown = a.aim.Y > turnsAt || a.facesDown && a.aim.Y > turnsBackAt
}

// draw adds a posed character with its ice, and its white flash when it is hit.
func (a *animator) draw(s *scene.Scene, b *paint.Batch, p *pose) {
	style := paint.Style{}
	if s.Now-a.hurtAt < flashTime {
		// a boss in full white would be a strobe
		style.Solid = (0.15 + 0.85*s.Flashes) * min(math.Pow(40/p.height, 2.6), 1)
	}
	if p.frozen {
		p.drawFrozen(b, style.Solid/3)
	} else {
		p.draw(b, geom.Vec{}, style)
	}
}

// drawMuzzleFlash adds the flash of a shot that has just left the weapon.
func (a *animator) drawMuzzleFlash(s *scene.Scene, b *paint.Batch, p *pose, name string, c paint.Color) {
	age := s.Now - a.attackAt
	if !a.fired || age > recoilTime {
		return
	}
	flash := paint.Animation(name)
	for _, mount := range p.body.Mounts {
		if age < flash.Duration() {
			b.Sprite(flash.At(age), p.muzzle(mount), p.weaponStyle(mount, paint.Style{}))
		}
		s.Light(p.muzzle(mount), 44, c, 0.6*s.Flashes*paint.Decay(age, recoilTime))
	}
}
