package art

import (
	"image"
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// lobe is one round part of a cloud.
type lobe struct {
	at     image.Point
	radius float64
	eaten  float64 // how far it has dissolved from the inner side, from 0 to 1
}

// cloud draws each tone of all the lobes before the next, so they melt into one mass lit from above.
func cloud(lobes []lobe, ramp px.Ramp) px.Picture {
	bites := framesOf(len(lobes), func(i int) px.Picture { return lobes[i].bite() })
	var layers []px.Picture
	for tone := range len(ramp) {
		for i, l := range lobes {
			inset := l.radius * .85 * float64(tone) / float64(len(ramp))
			if l.radius-inset < .8 {
				continue
			}
			disc := px.Disc(l.radius-inset, ramp.Tone(tone)).Move(-int(inset*.4), -int(inset*.8))
			if l.eaten > 0 {
				disc = disc.Without(bites[i])
			}
			layers = append(layers, disc.Shift(l.at))
		}
	}
	return px.Stack(layers...)
}

// bite is the part of the lobe that has dissolved.
func (l lobe) bite() px.Picture {
	if l.eaten <= 0 {
		return px.Picture{}
	}
	inwards := math.Atan2(-float64(l.at.Y), -float64(l.at.X)) / (2 * math.Pi)
	return px.Disc(l.radius, px.Dark).Shift(px.Polar(inwards, l.radius*1.7*(1-l.eaten)))
}

// easeOut starts fast and comes to rest at 1, like anything flung through air.
func easeOut(t float64) float64 { return 1 - (1-t)*(1-t) }

// smokeCloud is a cloud at an age from 0 to 1. It swells, rises, and wears away from the middle.
func smokeCloud(radius, age float64, ramp px.Ramp, seed int) px.Picture {
	const around = 8
	lobes := []lobe{{radius: radius * .62 * min(1, 2.6-4*age)}}
	for i := range around {
		luck := px.Noise(i, seed)
		lobes = append(lobes, lobe{
			at:     px.Polar((float64(i)+luck*.5)/around, radius*(.35+.42*easeOut(age))*(.85+.3*luck)),
			radius: radius * cycle(i, .42, .3) * min(1, 1.6-age),
			eaten:  max(0, (age-.35+luck*.15)*1.1),
		})
	}
	return cloud(lobes, ramp).Move(0, -int(age*age*radius*.35))
}

// fireball is fire that cools and burns out inside its own smoke.
func fireball(radius, age float64) px.Picture {
	var smoke, fire px.Picture
	if age > .35 {
		smoke = smokeCloud(radius*1.1, age, "223", 6)
	}
	if age < .75 {
		cooled := int(age * 5.4)
		fire = smokeCloud(radius*min(1, 1.4-age), age*1.15, px.Ramp("mrfoyYW"[3-min(cooled, 3):][:4]), 3)
	}
	return px.Stack(smoke, fire)
}

// puff is a single lobe.
func puff(radius float64, ramp px.Ramp) px.Picture { return cloud([]lobe{{radius: radius}}, ramp) }
