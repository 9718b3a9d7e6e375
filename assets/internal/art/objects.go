package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var heart = px.Icon(`
	.RppR.RRRr.
	RpWWpRRRRRr
	RpWpRRRRRRr
	RRpRRRRRRrr
	rRRRRRRRRrm
	.rRRRRRRrm.
	..rRRRRrm..
	...rRRrm...
	....rrm....
	.....m.....`)

var key = px.Icon(`
	.yYYy........
	yYBByB.......
	YB..yYYYYYYYy
	yB..yBBBByByB
	ByyyBb...yby.
	.bBBb....B.B.`)

var barrel = px.Grid(-6, -16, `
	..34555543..
	.4322222234.
	.4211bB1124.
	.3445555443.
	mrRppRRRRrrm
	123454443321
	mrRppRRRRrrm
	mrRppRRRRrrm
	mrRppRRRRrrm
	mrRppRRRRrrm
	mrRppRRRRrrm
	mrRppRRRRrrm
	mrRppRRRRrrm
	123454443321
	mmrRRrrrrmmm
	.mmrrrrmmmm.`)

func addObjects(b *collection) {
	b.loop("object/heart", .1, floating(heart)...)
	b.loop("object/key", .1, floating(key)...)

	shadow := px.Oval(8, 3, px.Dark).Fade(.5)
	fire := px.Stack(barrel, px.Grid(-3, -10, "...y.. ..yy.. .yyYy. yyYYyy yYWWYy .yYYy.").Edged('m')).Outlined()
	b.loop("object/barrel/fire", .12, framesOf(4, func(i int) px.Picture {
		return px.Stack(shadow, heated(fire, i/2), flame(4, 6, i).Move(0, -14))
	})...)
	spikes := px.Stack(crystal(4, 6, -30).Move(-2, -14),
		crystal(4, 6, 35).Move(2, -14), crystal(4, 8, 0).Move(0, -14)).Edged('d')
	frost := px.Stack(
		barrel.Swap(px.Enamel, "diIc"),
		px.Grid(-3, -9, "W.W.W .WWW. WWCWW .WWW. W.W.W").Edged('d'),
		spikes).Outlined()
	b.loop("object/barrel/frost", .15, framesOf(6, func(i int) px.Picture {
		return px.Stack(
			shadow,
			frost,
			glint(i).Move(4, -14))
	})...)

	b.still("object/alarm/idle", alarmPost(0, 0))
	b.loop("object/alarm/ringing", .07, framesOf(4, func(i int) px.Picture {
		return alarmPost(cycle(i, 3, 0, -3, 0), 12+float64(i%2)*3)
	})...)
	b.once("object/hatch", .06, framesOf(5, hatch)...)
	b.still("object/exit/closed", exit(false, 0))
	b.loop("object/exit/open", .12, framesOf(6, func(i int) px.Picture { return exit(true, i) })...)
}

// glint is a sparkle that shows on the first three beats only.
func glint(beat int) px.Picture {
	if beat > 2 {
		return px.Picture{}
	}
	return px.Icon(cycle(beat, ".W. WWW .W.", "..W.. ..W.. WWWWW ..W.. ..W..", "W"))
}

func floating(p px.Picture) []px.Picture {
	p = p.Outlined().Standing()
	return framesOf(8, func(i int) px.Picture {
		lift := cycle(i, 2, 2, 3, 4, 5, 5, 4, 3)
		return px.Stack(
			px.Oval(6-float64(lift)/2, 2, px.Dark).Fade(.5),
			px.Stack(p, glint(i).Move(3, p.Rect.Min.Y+2)).Move(0, -lift))
	})
}

var greatBell = px.Icon(`
	.....bB.....
	...bByyBb...
	..bByYYyBb..
	..bByYyBBb..
	..bByYyBBb..
	..bByYyBBb..
	.nbByYyBBbn.
	.nnbbBBbbnn.
	bBByYYyyBBbn
	nnbbBBBbbbnn
	.....43.....
	.....32.....`)

func alarmPost(swing int, wave float64) px.Picture {
	post := px.Stack(px.Cylinder(7, -25, 3, 24, "1234"), px.Cylinder(6, -3, 5, 3, "1234"),
		px.Line('3', 4, -24, 7, -21)).WithMirror()
	roof := px.Grid(-11, -29, `
		........rRppRr........
		....rrRRRRppRRRRrr....
		.rrRRRRRRRRRRRRRRRRrr.
		mmrrrrrrrrrrrrrrrrrrmm`)
	bell := greatBell.Lean(swing).Outlined().Move(-swing, -18)
	if wave > 0 {
		bell = px.Stack(bell.Lighter(), soundWave(wave+2, 'y').Move(0, -17))
	}
	return px.Stack(px.Oval(12, 3, px.Dark).Fade(.5), post.Outlined(), bell, roof.Outlined())
}

// hazardRim is a square frame of warning stripes round the pivot.
func hazardRim(half int, ink px.Ink) px.Picture {
	return px.Paint(image.Rect(-half, -half, half, half), func(x, y int) px.Pixel {
		if (x+y+4*half)/3%2 == 0 {
			return px.Solid(ink)
		}
		return px.Solid('1')
	})
}

func hatch(open int) px.Picture {
	pit := px.Stack(px.Box(-8, -8, 16, 16, px.Dark), px.Oval(8, 7, 'm').Move(0, 4), flame(14, 10, open).Move(0, 8))
	leaf := px.Stack(
		px.Box(0, -8, 8, 16, '2').Bevel(),
		px.Grid(0, -5, "#3... #3.r. #3rR. .#RR. .#RR. .#RR. .#RR. #3rR. #3.r. #3..."))
	inside := px.Stack(pit, leaf.Move(open*7/4, 0).WithMirror()).Crop(image.Rect(-8, -8, 8, 8))
	return px.Stack(hazardRim(11, 'r').Outlined(), inside.Outlined())
}

// exit is a stairwell. Shut, a grating covers it; open, light climbs the steps under a beckoning arrow.
func exit(open bool, beat int) px.Picture {
	rim := px.Stack(px.Box(-14, -14, 28, 28, '3').Bevel(),
		rivet.Move(11, -13).WithMirror(), rivet.Move(11, 11).WithMirror()).Outlined()
	steps := stackOf(5, func(i int) px.Picture {
		tread := px.Stack(
			px.Box(-10+i, 7-4*i, 20-2*i, 3, px.Ramp("43221").Tone(i)),
			px.Box(-10+i, 7-4*i, 20-2*i, 1, px.Ramp("54332").Tone(i)))
		if open {
			return tread.Swap(px.Iron, cycle((beat+6-i)%6/5, px.Ramp("ggtGG"), "gtGll"))
		}
		return tread.Darker()
	})
	well := px.Stack(rim, px.Box(-11, -11, 22, 22, px.Dark), steps)
	if !open {
		bars := stackOf(4, func(i int) px.Picture { return px.Cylinder(-9+i*5, -11, 2, 22, "234") })
		return px.Stack(well, bars, px.Pipe(-11, -2, 22, 4, "1234").Outlined(),
			px.Icon(".rr. rpRr rRRr .rr.").Outlined())
	}
	arrow := px.Icon("...GlG... ...GlG... ...GlG... GGGGlGGGG .tGGlGGt. ..tGGGt.. ...tGt... ....t....").Outlined()
	return px.Stack(well, arrow.Move(0, -17+cycle(beat, 0, 1, 3, 4, 3, 1)))
}
