package fx

import (
	"math"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// particleKind is a kind of particle. Distances are in level pixels, and each particle
// gets between half of a value and all of it.
type particleKind struct {
	sprite       string // with none, it is a streak that cools from one colour to another
	hot          paint.Color
	cold         paint.Color
	reach        float64 // how far it slides before it comes to rest
	hop          float64 // how high it bounces
	rise         float64 // how far it floats up
	life         float64 // seconds; 0 plays the sprite once
	transparency float64 // how much shows through it
	lit          bool    // it needs light, as smoke and scrap do
	stays        bool    // it ends as a mark on the floor
}

var (
	fireSparks  = &particleKind{hot: paint.Flare, cold: paint.Fire, reach: 38, life: 0.34}
	frostSparks = &particleKind{hot: paint.White, cold: paint.Azure, reach: 32, life: 0.3}
	goldSparks  = &particleKind{hot: paint.White, cold: paint.Gold, reach: 30, rise: 8, life: 0.5}
	novaSparks  = &particleKind{hot: paint.White, cold: paint.Azure, reach: 72, life: 0.45}
	blastSparks = &particleKind{hot: paint.Flare, cold: paint.Red, reach: 90, life: 0.6}
	frostMotes  = &particleKind{hot: paint.Rime, cold: paint.Deep, reach: 5, rise: -3, life: 0.5}
	healMotes   = &particleKind{hot: paint.White, cold: paint.Green, reach: 10, rise: 26, life: 0.8}
	meltDrops   = &particleKind{hot: paint.Chill, cold: paint.Deep, reach: 18, hop: 9, life: 0.5}
	embers      = &particleKind{sprite: "fx/ember", reach: 22, rise: 30, life: 1.1}
	flakes      = &particleKind{sprite: "fx/snowflake", reach: 16, rise: -6, life: 0.7}
	iceChips    = &particleKind{sprite: "fx/ice", reach: 26, hop: 12, life: 0.55}
	iceChunks   = &particleKind{sprite: "fx/ice", reach: 48, hop: 22, life: 0.9, stays: true}
	scrap       = &particleKind{sprite: "fx/scrap", reach: 36, hop: 20, life: 0.8, lit: true, stays: true}
	gears       = &particleKind{sprite: "fx/gear", reach: 46, hop: 26, life: 1, lit: true, stays: true}
	cinders     = &particleKind{sprite: "fx/scrap", reach: 170, hop: 60, life: 1.5, stays: true}
	smoke       = &particleKind{sprite: "fx/smoke", reach: 14, rise: 18, life: 0.8, transparency: 0.45, lit: true}
	dust        = &particleKind{sprite: "fx/dust", reach: 12, rise: 3, life: 0.4, transparency: 0.45, lit: true}
	dustCloud   = &particleKind{sprite: "fx/smoke", reach: 44, rise: 4, life: 0.6, transparency: 0.45, lit: true}
)

type particle struct {
	*particleKind
	animation             *assets.Animation
	from, slide           geom.Vec
	born, life, variation float64 // lot is its share of chance, from 0 to 1
	size                  float64
}

// addParticles starts count particles, within half of spread degrees of a direction, or all round if there is none.
// The fuller the list, the fewer it starts, so a great fight thins out and doesn't stop.
func (f *Effects) addParticles(kind *particleKind, count int, at, dir geom.Vec, spread float64) {
	if dir.IsZero() {
		dir = geom.V(1, 0)
		spread = 360
	}
	for range count {
		if len(f.particles) > maxParticles/3+f.random.IntN(maxParticles/2) {
			continue
		}
		p := particle{
			particleKind: kind, from: at, born: f.now,
			life: kind.life * f.randomBetween(0.5, 1), variation: f.random.Float64(), size: 1,
		}
		p.slide = dir.Rotate(spread * f.randomBetween(-0.5, 0.5)).Scale(kind.reach * f.randomBetween(0.3, 1))
		if kind.sprite != "" {
			p.animation = paint.Animation(kind.sprite)
		}
		if kind.stays {
			tiles := at.Scale(1.0 / camera.Tile)
			hit, ok := f.world.Surroundings().Walls.Cast(tiles, tiles.Add(p.slide.Scale(1.0/camera.Tile)))
			if ok {
				p.slide = p.slide.Scale(0.85 * hit.T)
			}
		}
		f.particles = append(f.particles, p)
	}
}

var stationary = &particleKind{}

// addAnimation shows an animation once, at a size. addParticles leaves room in the list for these.
func (f *Effects) addAnimation(name string, at geom.Vec, size float64) {
	a := paint.Animation(name)
	if len(f.particles) < maxParticles {
		f.particles = append(f.particles, particle{
			particleKind: stationary, animation: a, from: at, born: f.now,
			life: a.Duration(), variation: f.random.Float64(), size: size,
		})
	}
}

// ground returns the point of the floor under the particle at an age.
func (p *particle) ground(age float64) geom.Vec {
	return p.from.Add(p.slide.Scale(paint.EaseOut(age / p.life)))
}

// place returns where the particle is seen at an age: it makes one long hop and a short one, or floats.
func (p *particle) place(age float64) geom.Vec {
	t := paint.Clamp01(age / p.life)
	bounce := math.Abs(math.Sin(2*math.Pi*t*(0.7+0.3*t))) * (1 - t)
	return scene.Up(p.ground(age), (0.5+0.5*p.variation)*(1.5*p.hop*bounce+p.rise*t))
}

func (p *particle) frame(age float64) *assets.Frame {
	switch {
	case p.animation.FrameTime == 0:
		return paint.FrameAt(p.animation, p.variation)
	case p.animation.Loop:
		return p.animation.At(age + p.variation)
	}
	return paint.FrameAt(p.animation, age/p.life)
}

func (p *particle) draw(s *scene.Scene) {
	age := s.Now - p.born
	if age >= p.life && !p.stays {
		return
	}
	at := p.place(age)
	t := age / p.life
	if p.animation == nil {
		c := p.hot.Mix(p.cold, 1.6*t).Fade(3 * (1 - t))
		s.Effects.Line(at, p.place(age-0.035), 1.2, c, c.Fade(0.4))
		s.Effects.Dot(at, 1, c)
		return
	}
	layer := &s.Effects
	style := paint.Style{Flip: p.variation < 0.5, Scale: geom.V(p.size, p.size)}
	if p.lit {
		layer = &s.Standing
		layer.Depth(p.ground(age).Y)
	}
	if p.particleKind == stationary {
		style.Fade = 0.5 * (1 - s.Flashes) * paint.Decay(t, 0.5) // their first frames are the white ones
	} else if !p.stays {
		style.Fade = 1 - (1-p.transparency)*paint.Clamp01(4*(1-t))
	}
	layer.Sprite(p.frame(age), at, style)
}
