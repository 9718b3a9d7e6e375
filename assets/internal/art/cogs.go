package art

import (
	"math"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// turnFrames is the pictures in which a wheel turns by one tooth.
const turnFrames = 4

// toothedWheel is a wheel with teeth of some depth, turned by a share of one tooth.
func toothedWheel(radius, depth float64, teeth int, turned float64, ink px.Ink) px.Picture {
	return px.Radial(radius, radius, func(u, v float64) px.Pixel {
		onTooth := math.Cos(math.Atan2(v, u)*float64(teeth)-2*math.Pi*turned) > -.15
		if !onTooth && math.Hypot(u, v) > 1-depth/radius {
			return px.Pixel{}
		}
		return px.Solid(ink)
	}).Bevel()
}

// cogWheel turns round a dark face, on which a sign goes.
func cogWheel(radius, face float64, teeth int, ink px.Ink) []px.Picture {
	return framesOf(turnFrames, func(i int) px.Picture {
		wheel := toothedWheel(radius, radius/5, teeth, float64(i)/turnFrames, ink)
		return px.Stack(wheel, px.Disc(face, 'u')).Outlined()
	})
}

// smallCog is a cog too small for a sign.
func smallCog(ink px.Ink) []px.Picture {
	return framesOf(turnFrames, func(i int) px.Picture {
		return px.Stack(toothedWheel(4.6, 1.6, 6, float64(i)/turnFrames, ink), px.Disc(1.2, 'u')).Outlined()
	})
}

// floorCog is a ring of teeth that turns on the floor. It is white, to be tinted.
func floorCog(radius float64) []px.Picture {
	teeth := math.Round(radius * .75)
	return framesOf(turnFrames, func(i int) px.Picture {
		return px.Radial(radius, radius*.62, func(u, v float64) px.Pixel {
			inward := (1 - math.Hypot(u, v)) * radius
			onTooth := math.Cos(math.Atan2(v, u)*teeth-2*math.Pi*float64(i)/turnFrames) > 0
			if inward > 4.8 || inward < 2.8 && !onTooth {
				return px.Pixel{}
			}
			return px.Solid(px.White)
		}).Outlined()
	})
}

var (
	// anger is the vein that throbs in comics.
	anger = px.Icon(`
		...p.p...
		...R.R...
		..RR.RR..
		pRR...RRp
		.........
		RRR...RRR
		..RR.RR..
		...R.R...
		...r.r...`)
	// pennant is flown by those who fight for the mage.
	pennant = px.Icon(`
		wIIIIIIIII
		wIIWIWIII.
		wIIIWIII..
		wIIWIWIII.
		wiiiiiiiii
		v.........
		v.........
		S.........`)
	eliteCrown = px.Icon(`
		W....W....W
		Yy..yYy..yB
		yYyyYyyyyyB
		yyyyyRyyyBB
		BBBBBBBBBbb`)
	temperedSign = px.Icon(`
		...o...
		..oyo..
		.oyYyo.
		oyYWYyo
		.foyof.
		..fof..
		...f...`)
	// looseSpring sticks out of the head of an enemy with a quirk.
	looseSpring = px.Icon(`
		....lll.
		....lGG.
		.lGGGt..
		..tGGGG.
		.lGGGt..
		..tGGGG.
		...Gt...`)
	armourPlate = px.Icon(`
		WW5555554
		W55424433
		W54424433
		522222223
		544424332
		.4442332.
		.4442332.
		..44232..
		...332...`)
	sealOfKin = px.Icon(`
		...RppR...
		.rRRppRRR.
		rrRRRRRRRR
		.uYYuuYYu.
		.uoouuoou.
		..mrrRRr..`)
)

// forbiddingSign is a barred ring. It is empty, to go over the sign of the cog that was lost.
func forbiddingSign() px.Picture {
	return px.Stack(px.Line('T', -7, -7, 6, 6), px.Line('r', -7, -6, 5, 6), px.Ring(10, 10, 1.7, 'R'))
}

func addCogs(b *collection) {
	for _, c := range cogSigns {
		b.still("cog/"+c.name, square(15, c.sign))
	}
	b.loop("wheel/common", .07, cogWheel(13, 8.6, 8, 'B')...)
	b.loop("wheel/rare", .07, framesOf(turnFrames, func(i int) px.Picture {
		return px.Stack(cogWheel(13, 8.6, 12, '4')[i], twinkle(3, 'C').Outlined().Move(8, -9))
	})...)
	b.still("wheel/socket", toothedWheel(13, 2.6, 8, 0, 'x').Flat('u').Fade(.6).Edged('X'))
	b.loop("wheel/small", .09, smallCog('B')...)
	b.loop("wheel/small/rare", .09, smallCog('4')...)
	b.loop("wheel/floor/small", .09, floorCog(15)...)
	b.loop("wheel/floor/large", .09, floorCog(21)...)

	b.still("mark/disarmed", forbiddingSign())
	b.loop("mark/grudge", .14, overhead(anger, 0), overhead(anger.Lighter(), 1))
	b.loop("mark/ally", .14, framesOf(4, func(i int) px.Picture {
		return overhead(pennant.Lean(cycle(i, 0, 1, 0, -1)), 0).Move(4, 0)
	})...)
	b.still("mark/elite", overhead(eliteCrown, -1))
	b.still("badge/quirk", looseSpring.Outlined())
	b.still("badge/tempered", temperedSign.Outlined())
	b.still("badge/armour", armourPlate.Outlined())
	b.still("door/kin", px.Stack(px.Disc(7.5, 'B').Bevel(), px.Disc(6.2, '1'), sealOfKin).Outlined())

	b.still("ability/rewire", square(16, px.Stack(toothedWheel(7, 2, 8, 0, 'B'), px.Disc(2.4, 'u'))))
	b.still("ability/wear", square(16, px.Stack(mageHat.Centered(), smallCog('B')[0].Move(2, 2))))
}
