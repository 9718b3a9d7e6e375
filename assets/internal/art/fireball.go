package art

import (
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// billow is a ball of puffs at an age from 0 to 1. They fly out, rise and shrink, and each runs
// down the ramp as it ages. Every puff is lit from above, which gives the cloud its volume.
func billow(radius, age float64, ramp px.Ramp, seed int) px.Picture {
	const puffs = 9
	spread := 1 - (1-age)*(1-age)
	return many(puffs, func(i int) px.Picture {
		luck := px.Noise(i, seed)
		at := px.Polar((float64(i)+luck*.6)/(puffs-2), radius*(.25+.5*spread)*(.75+luck*.4))
		r := radius * (.38 + .2*luck) * math.Min(1, 1.9*(1.04-age))
		tone := len(ramp) - 2 - int((age+luck*.15)*float64(len(ramp)-2))
		if i >= puffs-2 { // the heart burns longest
			at, tone = at.Div(4), tone+1
		}
		if r < 1 {
			return px.Picture{}
		}
		return puff(r, ramp, tone).Move(at.X, at.Y-int(age*age*radius*.5))
	})
}

func puff(r float64, ramp px.Ramp, tone int) px.Picture {
	dark, mid, light := px.Solid(ramp.Tone(tone-1)), px.Solid(ramp.Tone(tone)), px.Solid(ramp.Tone(tone+1))
	return px.Radial(r, r, func(u, v float64) px.Dot {
		switch d := (u+.2)*(u+.2) + (v+.3)*(v+.3); {
		case d < .3:
			return light
		case d < .95:
			return mid
		}
		return dark
	})
}

func fireball(radius, age float64) px.Picture { return billow(radius, age, "123rfoyYW", 3) }
