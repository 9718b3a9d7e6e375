package art

import (
	"image"
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// Decals are see-through and low in contrast: they record a fight without hiding the next one.
func addDecals(b *collection) {
	// Frost is laid in deep blue: thin cyan would turn to green on the furnace's brown floors.
	b.still("decal/frost", framesOf(4, func(i int) px.Picture {
		r := 6 + float64(i)
		fern := stackOf(6, func(arm int) px.Picture {
			turns := float64(arm)/6 + float64(i)/24
			tip := px.Polar(turns, r+1)
			fork := px.Polar(turns, r*.55)
			barb := fork.Add(px.Polar(turns+.16, 3))
			return px.Line('I', 0, 0, tip.X, tip.Y*3/4, fork.X, fork.Y*3/4, barb.X, barb.Y*3/4)
		})
		return px.Stack(blot(r+1, i, 'i').Fade(.35), fern.Fade(.6), specks(r+3, i, 'C').Fade(.6))
	})...)
	b.still("decal/scorch", framesOf(4, func(i int) px.Picture {
		r := 9 + 1.5*float64(i)
		return px.Stack(
			flattened(rays(14+i, 3, r+5, px.Dark)).Fade(.4),
			blot(r, i+4, px.Dark).Fade(.4),
			blot(r*.6, i, px.Dark).Fade(.65),
			specks(r*.6, i, 'n'))
	})...)
	b.still("decal/crack", framesOf(3, func(i int) px.Picture {
		const spokes = 7
		along := func(spoke int, radius float64) image.Point {
			spoke %= spokes
			at := px.Polar((float64(spoke)+px.Noise(spoke, i)*.6)/spokes, radius*(.7+.6*px.Noise(i, spoke)))
			return pt(at.X, at.Y*3/4)
		}
		cracks := stackOf(spokes, func(s int) px.Picture {
			tip := along(s, 15)
			fork := along(s, 8)
			next := along(s+1, 7)
			return px.Line(px.Dark, 0, 0, tip.X, tip.Y, fork.X, fork.Y, next.X, next.Y)
		})
		return px.Stack(cracks.Flat('X').Move(0, 1).Fade(.45), cracks.Fade(.6))
	})...)
	b.still("decal/oil", framesOf(3, func(i int) px.Picture {
		pool := blot(6+float64(i), i+20, px.Dark)
		return px.Stack(pool.Fade(.7), specks(11, i+3, px.Dark).Fade(.7), px.Grid(-3, -2, ".ssg s...").Fade(.8))
	})...)
	b.still("decal/trail", framesOf(4, func(i int) px.Picture {
		sheet := blot(8, i+30, 'I')
		return px.Stack(
			sheet.Fade(.45),
			px.Grid(-3+i, -2, "..C..c .C..c. C.....").Fade(.8),
			crystal(3, 4+float64(i%2), float64(i*25-40)).Move(5-3*i, 4-i%2*6))
	})...)
}

// blot is an uneven patch of floor.
func blot(radius float64, seed int, ink px.Ink) px.Picture {
	a := px.Noise(seed, 1) * 7
	c := px.Noise(seed, 2) * 7
	return px.Radial(radius*1.2, radius*.85, func(u, v float64) px.Pixel {
		angle := math.Atan2(v, u)
		if math.Hypot(u, v) > .78+.12*math.Sin(3*angle+a)+.1*math.Sin(5*angle+c) {
			return px.Pixel{}
		}
		return px.Solid(ink)
	})
}

func specks(radius float64, seed int, ink px.Ink) px.Picture {
	return stackOf(7, func(i int) px.Picture {
		at := px.Polar(px.Noise(i, seed), radius*(.5+.5*px.Noise(seed, i+9)))
		return px.Box(at.X, at.Y*3/4, 1+i%2, 1, ink)
	})
}

// flattened lays an upright picture on the floor, where the view shortens it.
func flattened(p px.Picture) px.Picture {
	return px.Paint(p.Rect, func(x, y int) px.Pixel { return p.At(x, y*4/3) })
}
