// Package fx turns the world's events into sparks, rings, flashes and marks on the floor.
//
// An effect is a function of its age, so it needs no stepping, and stops and slows with the world's
// clock. It has its own random stream. Every list is bounded.
package fx

import (
	"math/rand/v2"
	"slices"

	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// The most of each that there can be at once.
const (
	maxParticles = 1200
	maxShapes    = 40
	maxFlashes   = 40
	maxDecals    = 700
)

// viewMargin is the tiles beyond the screen within which an event still has its effects.
const viewMargin = 4

// Effects are the effects of one run.
type Effects struct {
	world  *world.World
	camera *camera.Camera
	random *rand.Rand
	now    float64

	particles []particle
	shapes    []shape
	flashes   []flash
	bursts    []flash
	decals    decals
	chain     chainCounter
	vignette  vignette
	timers    []timer
}

// timer is an effect that is yet to begin.
type timer struct {
	at   float64
	then func()
}

// New returns the effects of a world, which shake a camera.
func New(w *world.World, c *camera.Camera) *Effects {
	return &Effects{world: w, camera: c, random: rand.New(rand.NewPCG(1, 2))}
}

// Observe starts the effects of the last tick's events, and ends those that are over.
func (f *Effects) Observe() {
	f.now = scene.Time(f.world)
	f.expire()
	view := f.camera.View()
	for _, e := range f.world.Events() {
		react := reactions[e.Kind]
		if view.Touches(e.Pos, viewMargin+e.Amount) {
			react(f, e, scene.Px(e.Pos))
		}
	}
	f.emitContinuous(view)
}

func (f *Effects) expire() {
	f.particles = slices.DeleteFunc(f.particles, func(p particle) bool {
		over := f.now >= p.born+p.life
		if over && p.stays {
			f.decals.add(f.world, p.frame(p.life), p.ground(p.life), 0.5, f.now-1)
		}
		return over
	})
	f.shapes = slices.DeleteFunc(f.shapes, func(w shape) bool { return f.now >= w.born+w.life })
	f.flashes = slices.DeleteFunc(f.flashes, func(l flash) bool { return f.now >= l.born+l.life })
	due := slices.Clone(f.timers)
	f.timers = slices.DeleteFunc(f.timers, func(t timer) bool { return t.at <= f.now })
	for _, t := range due {
		if t.at <= f.now {
			t.then()
		}
	}
}

// after starts an effect some seconds from now.
func (f *Effects) after(seconds float64, then func()) {
	if len(f.timers) < maxShapes {
		f.timers = append(f.timers, timer{f.now + seconds, then})
	}
}

// Particles returns how many there are.
func (f *Effects) Particles() int { return len(f.particles) }

// Clutter returns how thick the effects are round the player, from 0 to 1.
func (f *Effects) Clutter(s *scene.Scene) float64 {
	const reach, fullClutter = 48, 40 // level pixels, and the particles within them
	player := scene.Px(f.world.Player().Pos)
	near := 0.0
	for i := range f.particles {
		if p := &f.particles[i]; p.from.Near(player, reach) {
			near += paint.Decay(s.Now-p.born, p.life)
		}
	}
	return paint.Clamp01(near/fullClutter - 0.25)
}

// claimBurst reports whether a place has had no burst of late, and notes that it has one now.
// A chain of shatters in one spot would otherwise add up to a white blot.
func (f *Effects) claimBurst(at geom.Vec) bool {
	const reach, rest = 30, 0.2 // level pixels and seconds
	f.bursts = slices.DeleteFunc(f.bursts, func(b flash) bool { return f.now-b.born > rest })
	if slices.ContainsFunc(f.bursts, func(b flash) bool { return b.at.Near(at, reach) }) {
		return false
	}
	f.bursts = append(f.bursts, flash{at: at, born: f.now})
	return true
}

// DrawDecals adds the marks that the fight has left on the floor.
func (f *Effects) DrawDecals(s *scene.Scene) { f.decals.draw(s) }

// Draw adds the effects that are under way.
func (f *Effects) Draw(s *scene.Scene) {
	for i := range f.shapes {
		f.shapes[i].draw(s)
	}
	for i := range f.particles {
		f.particles[i].draw(s)
	}
	for _, l := range f.flashes {
		l.draw(s)
	}
	f.vignette.draw(s)
}

// randomBetween returns a random number in a range.
func (f *Effects) randomBetween(lo, hi float64) float64 { return lo + (hi-lo)*f.random.Float64() }

// randomInDisc returns a random point of a disc round the origin.
func (f *Effects) randomInDisc(radius float64) geom.Vec {
	return geom.Dir(f.randomBetween(0, 360)).Scale(radius * max(f.random.Float64(), f.random.Float64()))
}

// shake rattles the camera, the less the further a level pixel is from the player.
func (f *Effects) shake(at geom.Vec, force float64) {
	tiles := scene.Px(f.world.Player().Pos).Dist(at) / camera.Tile
	f.camera.Shake(force * paint.Clamp01(1.4-tiles/20))
}

// flash is a light that dies away.
type flash struct {
	at                 geom.Vec
	radius, born, life float64
	color              paint.Color
}

func (f *Effects) addFlash(at geom.Vec, radius, life float64, c paint.Color) {
	if len(f.flashes) < maxFlashes {
		f.flashes = append(f.flashes, flash{at, radius, f.now, life, c})
	}
}

func (l flash) draw(s *scene.Scene) {
	left := paint.Decay(s.Now-l.born, l.life)
	s.Light(l.at, l.radius, l.color, left*(0.2+0.8*s.Flashes))
	s.Effects.Halo(l.at, l.radius*0.45, l.color.Glow(0.2*left*left*s.Flashes))
}
