package art

import (
	"image"
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

func addEffects(b *collection) {
	for _, e := range []struct {
		name string
		ramp px.Ramp
	}{{"fire", px.Fire}, {"frost", "iIcCW"}} {
		b.once("fx/muzzle/"+e.name, .035, framesOf(len(muzzleFlash), func(i int) px.Picture {
			return muzzleFlash[i].Swap(px.Fire, e.ramp)
		})...)
		b.once("fx/spark/"+e.name, .04, framesOf(5, func(i int) px.Picture {
			return spark(i).Swap(px.Fire, e.ramp)
		})...)
	}
	b.once("fx/smoke", .07, framesOf(7, func(i int) px.Picture { return smokeCloud(6, float64(i+1)/8, "234", 2) })...)
	b.once("fx/dust", .05, framesOf(5, func(i int) px.Picture {
		return puff(cycle(i, 2, 3, 2.6, 2, 1.2), "Sv").Fade(.8).Move(0, -i/2)
	})...)
	b.once("fx/explosion", .05, explosion()...)
	b.once("fx/frostburst", .045, framesOf(8, frostBurst)...)
	b.once("fx/shatter", .045, framesOf(8, shatter)...)
	b.once("fx/slam", .05, framesOf(7, slam)...)

	b.loop("fx/snowflake", .2, px.Icon(".C. CWC .C."), px.Icon("C.C .W. C.C"),
		px.Icon("..c.. .C.C. c.W.c .C.C. ..c.."), px.Icon("C.C .W. C.C"))
	b.once("fx/ember", .12, px.Icon("YY Yy"), px.Icon("yo oo"), px.Icon("o f"), px.Icon("o"), px.Icon("f"))
	b.loop("fx/gear", .06, looseGear.Outlined(), px.Icon("..B.. .BBb. BB#bb .bbn. ..n..").Outlined(),
		px.Icon(".B. BBb B#b Bbn .n.").Outlined())
	b.still("fx/scrap", framesOf(6, func(i int) px.Picture {
		return px.Icon(cycle(i, "pRR Rr. r..", "44 32", "544 .2. .3.", "yB Bb", ".Rp rRr", "4.4. 3434 .2.2")).Outlined()
	})...)
	b.still("fx/ice", framesOf(4, func(i int) px.Picture {
		return px.Icon(cycle(i, "..W .Cc CcI cI.", "WC cI", "WCc. .cII", ".W. CWc cCI .I.")).Edged('d')
	})...)
	b.still("fx/shadow", px.Oval(8, 3.5, px.Dark).Fade(.5))
	b.still("fx/glow", px.Radial(32, 32, func(u, v float64) px.Pixel {
		fall := 1 - u*u - v*v
		return px.Pixel{Ink: px.White, Alpha: uint8(255 * fall * fall * fall)}
	}))
	b.still("fx/pixel", px.Box(0, 0, 1, 1, px.White))
}

var muzzleFlash = []px.Picture{
	px.Grid(-2, -5, `
		.....yY.......
		...yYWy.......
		.yYWWWYy......
		yYWWWWWWYYy...
		YWWWWWWWWWWYYy
		YWWWWWWWWWWYYy
		yYWWWWWWYYy...
		.yYWWWYy......
		...yYWy.......
		.....yY.......`),
	px.Grid(0, -6, `
		.....oy.......
		....oyo.......
		...oy.........
		......ooo.....
		..oyyYYyyyo...
		.oyYYWWWYYyyoo
		.oyYYWWWYYyyoo
		..oyyYYyyyo...
		......ooo.....
		...oy.........
		....oyo.......
		.....oy.......`),
	px.Grid(6, -7, `
		.o........
		f.........
		..........
		..........
		..........
		..f.......
		....foyo..
		.f.fooyyo.
		..........
		..........
		..........
		..........
		f.........
		.o........`),
}

// twinkle is a four-pointed star with hollow sides. Its middle is one pixel, so its points are sharp.
func twinkle(radius int, ink px.Ink) px.Picture {
	reach := math.Sqrt(float64(radius)) + .15
	return px.Paint(image.Rect(-radius, -radius, radius+1, radius+1), func(x, y int) px.Pixel {
		if math.Sqrt(math.Abs(float64(x)))+math.Sqrt(math.Abs(float64(y))) > reach {
			return px.Pixel{}
		}
		return px.Solid(ink)
	})
}

// rays are n streaks that point away from the pivot, between two radii.
func rays(n int, inner, outer float64, ink px.Ink) px.Picture {
	return stackOf(n, func(i int) px.Picture {
		turns := (float64(i) + .5*px.Noise(i, n)) / float64(n)
		reach := .75 + .4*px.Noise(n, i)
		from, to := px.Polar(turns, inner*reach), px.Polar(turns, outer*reach)
		return px.Line(ink, from.X, from.Y, to.X, to.Y)
	})
}

func spark(i int) px.Picture {
	switch i {
	case 0:
		return twinkle(8, px.White).Edged('y')
	case 1:
		return px.Stack(px.Ring(5, 5, 1.5, 'y'), rays(6, 3, 9, 'Y'))
	}
	return rays(6, cycle(i-2, 6.0, 9, 11), cycle(i-2, 10, 11, 11.5), px.Fire.Tone(4-i))
}

func explosion() []px.Picture {
	frames := []px.Picture{
		twinkle(26, px.White).Edged('y'), px.Stack(twinkle(34, 'y').Turn(45), px.Disc(17, 'y'), px.Disc(15, px.White)),
	}
	return append(frames, framesOf(8, func(i int) px.Picture {
		ball := fireball(25, float64(i+1)/8.5)
		if i > 3 {
			return ball
		}
		r := 24 + 3*float64(i)
		return px.Stack(rays(11, r-4+float64(i), r+4, px.Fire.Tone(3-i)), ball)
	})...)
}

// frostBurst is a crown of spikes that shoots out and crumbles to snow.
func frostBurst(i int) px.Picture {
	if i == 0 {
		return twinkle(20, px.White).Edged('c')
	}
	age := float64(i) / 8
	r := 12 + 20*easeOut(age)
	spikes := stackOf(12, func(s int) px.Picture {
		length := cycle(s, 15.0, 9, 12) * min(1, 2.2*(1-age)-.1)
		return crystal(length*.42, length,
			float64(s)*30+90).Shift(px.Polar(float64(s)/12, r*cycle(s, 1.1, .85, .97)-length))
	})
	mist := smokeCloud(15, min(age*1.3, 1), "cCW", 8)
	return px.Stack(px.Ring(r-4, r-4, 4*(1-age), 'c').Fade(1-age), mist, spikes)
}

// shatter flings the pieces of an ice block apart.
func shatter(i int) px.Picture {
	age := float64(i) / 8
	flown := easeOut(age)
	pieces := stackOf(11, func(s int) px.Picture {
		luck := px.Noise(s, 4)
		length := (7 + 7*luck) * (1 - age*.8)
		at := px.Polar(float64(s)/11, 3+flown*(14+12*px.Noise(s, 9)))
		return crystal(length*.5, length,
			float64(s)*360/11+90+age*200*(luck-.5)).Edged('d').Move(at.X, at.Y+int(age*age*9))
	})
	if i > 2 {
		return pieces
	}
	return px.Stack(rays(9, 10+9*float64(i), 24+4*float64(i), 'C'), pieces, twinkle(cycle(i, 26, 17, 8), px.White))
}

// slam is a ring of dust that rolls out along the floor.
func slam(i int) px.Picture {
	age := float64(i+1) / 8
	r := 10 + 22*easeOut(age)
	lobes := make([]lobe, 22)
	for s := range lobes {
		at := px.Polar(float64(s)/22, r*(.85+.2*px.Noise(s, 2)))
		lobes[s] = lobe{pt(at.X, at.Y*3/4), (3 + 4*px.Noise(s, 5)) * min(1, 1.5-age), .25 + age*.65}
	}
	dust := cloud(lobes, "3Sv").Move(0, -i/2)
	if i > 2 {
		return dust
	}
	hot := px.Fire.Tone(4 - i)
	return px.Stack(dust, flattened(rays(14, r*.5, r+12, hot)), px.Ring(r-3, (r-3)*.75, 3-float64(i), hot))
}
