package art

import (
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var keyTurns = []px.Picture{
	px.Grid(-4, -3, "BB.. BnB. .BB. ..bB .Bb. Bnb. bb.."),
	px.Grid(-4, -2, "BB.. BBB. ..bB bbb. bn.."),
	px.Grid(-4, 0, "BBbB"),
	px.Grid(-4, -2, "bb.. bBb. ..bB BBb. bb.."),
}

// windingKey turns in a machine's back, with the end of its stem at (x, y).
func windingKey(x, y int) part {
	return func(p pose) px.Picture { return cycle(p.beat, keyTurns...).Outlined().Move(x+1, y) }
}

// chimneySmoke puffs from (x, y). It turns to flame when the machine runs hot.
func chimneySmoke(x, y int) part {
	return func(p pose) px.Picture {
		if p.heat >= 2 {
			return cycle(p.beat,
				px.Grid(-2, -5, ".f.. .ff. ffo. foof .oo."),
				px.Grid(-2, -6, "..f. .... .ff. .fof foof .oo."),
			).Move(x, y)
		}
		age := p.beat % 8
		drift := age / 3
		if p.state == "walk" {
			drift = age
		}
		r := cycle(age, 1, 1.7, 1.7, 2, 2.6, 2, 1.7, 1)
		return px.Disc(r, '3').Fade(.85-.08*float64(age)).Move(x-drift, y-1-age*3/4)
	}
}

// gear is a toothed brass wheel.
func gear(radius float64, teeth int) px.Picture {
	return px.Radial(radius, radius, func(u, v float64) px.Pixel {
		r := math.Hypot(u, v)
		tooth := math.Cos(math.Atan2(v, u)*float64(teeth)) > -.1
		if r < .25 || r > max(.72, 1-6/radius) && !tooth {
			return px.Pixel{}
		}
		return px.Solid('B')
	}).Bevel()
}
