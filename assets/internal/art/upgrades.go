package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// An upgrade's tile has the colours of its build, from shadow to rim.
const (
	blizzardTile   px.Ramp = "uUdi"
	shatterTile    px.Ramp = "u1sS"
	bellringerTile px.Ramp = "u1nb"
	clocksmithTile px.Ramp = "uUgt"
)

var coat = px.Icon(`
	....wwv..vww....
	...wWwwuuwwWw...
	..ivwwwwwwwwvi..
	.iIIvvwwwwvvIIi.
	.iIcIIIwvIIIIIi.
	iIIdIIIwvIyIdIid
	iIidIIIwvIIIdiid
	iIidiIIwvIyIdiid
	wwvdbbByBbbndwvS
	vvS.iIIwvIIi.vSS
	...iIIIwvIIid...
	...iIIIwvIIid...
	..wwwwwwwwwwvS..
	..vwvvwvvwvvSS..`)

// upgrade adds an upgrade's icon: some parts, each with its outline, on a tile.
func (b *collection) upgrade(id string, tile px.Ramp, parts ...px.Picture) {
	sign := stackOf(len(parts), func(i int) px.Picture { return parts[i].Outlined() })
	b.still("upgrade/"+id, px.Stack(upgradeTile(tile), sign.Crop(image.Rect(-11, -11, 11, 11))))
}

func addUpgrades(b *collection) {
	add := b.upgrade
	cube := px.Stack(
		px.Poly('c', -7, -4, 0, -1, 0, 8, -7, 4),
		px.Poly('I', 7, -4, 0, -1, 0, 8, 7, 4),
		px.Poly(px.White, -7, -4, 0, -8, 7, -4, 0, -1))
	shard := func(x, y int, degrees float64) px.Picture { return crystal(4.5, 8, degrees).Move(x, y) }
	plate := px.Stack(px.Cylinder(0, -8, 3, 6, px.Enamel), px.Cylinder(0, 3, 3, 6, px.Enamel))
	upright := px.Icon("..W.. .CWC. .CWC. cCWCc IcCcI .IcI. .IcI. ..I.. ..i..")

	twice := px.Grid(1, 3, "....YYY. Y.Y...Y. .Y..YYY. Y.Y.Y... ....YYY.")

	add("pierce", blizzardTile,
		px.Pipe(-10, -1, 15, 3, "IcC"),
		plate.Move(-7, 0),
		plate.Move(-1, 0),
		px.Grid(4, -3, "Cc.... .WCc.. cWWWC. CWWWWW cCCCc. .cII.. Ii...."))
	add("fork", blizzardTile,
		px.Line('I', -6, 1, 0, 9, 0, 0, 0, 9, 6, 1),
		dart.Mirror().Move(-6, -1),
		dart.Move(7, -1),
		upright.Move(0, -5))
	add("ricochet", blizzardTile, px.Pipe(-9, 7, 18, 3, px.Iron), px.Grid(-9, -9, `
		............CWWWW.
		.............cWWW.
		i............cCWW.
		ii..........cCCcW.
		.iI........cCCc.C.
		.iII......cCCc....
		..iII....IcCc.....
		..iIIc..IccI......
		...IIc..IcI.......
		...IccccccI.......
		.y..IcCCcI..y.....
		..y.cCWCI..y......
		.....CWWc.........
		.yy..yWWy..yy.....
		....yYWWYy........`))
	chevron := px.Icon("WC.... cWC... .cWC.. ..cWC. ...cWC ...CcI ..CcI. .CcI.. CcI... cI....")
	add("rapid", blizzardTile, px.Line('y', -9, -8, 3, -8), px.Line('y', -5, 7, 7, 7),
		chevron.Darker().Move(-6, 0), chevron, chevron.Lighter().Move(6, 0))
	add("deep_chill", blizzardTile, flake.Move(-2, -2), twice)
	add("lance", blizzardTile, px.Stack(px.Line('i', -9, 9, 0, 0),
		px.Line('c', -9, 8, 0, -1), px.Line('I', -8, 9, 1, 0)),
		px.Stack(px.Poly('C', 10, -10, -6, -2, -2, 2),
			px.Poly('I', 10, -10, 2, 6, -2, 2), px.Line(px.White, -2, 1, 9, -10)))
	add("brittle", shatterTile,
		px.Stack(cube, px.Line('d', 1, -8, -1, -4, 2, -1, -1, 3, 1, 7),
			px.Line('d', 2, -1, 5, 1), px.Line('d', -1, 3, -4, 1)),
		twinkle(4, 'y').Move(6, -6))
	link := px.Icon("....WWWC. ...WCccCc ..WC...cI .WC....cI WC....CcI Wc...CcI. Cc..CcI.. CcccCI... .IIII....")
	add("long_chain", shatterTile,
		link.Move(-5, 5), link.Move(5, -5), px.Icon("....YY ...YyB ..YyB. .YyB.. YyB... yB...."),
		twinkle(3, 'C').Move(-6, -6), twinkle(3, 'C').Move(6, 6))
	add("wide_nova", shatterTile,
		px.Grid(5, -9, "yyyy ..yy .y.y y..y").WithMirror(),
		px.Grid(5, -9, "yyyy ..yy .y.y y..y").WithMirror().Flip(),
		novaIcon)
	add("frost_nova", shatterTile, px.Ring(10, 10, 1.4, 'c'), flake)
	add("cold_snap", shatterTile,
		px.Stack(px.Ring(9, 9, 2, 'y').Without(px.Box(2, -6, 9, 6, 'y')), px.Poly('y', 2, -2, 10, -2, 10, -10)),
		smallFlake.Edged('i'))
	add("rime_heart", shatterTile,
		shard(-3, 0, -45),
		shard(3, 0, 45),
		shard(0, -2, 0),
		px.Stack(heart, heart.Swap(px.Enamel, "iIcC").Keep(func(x, y int) bool { return y < x&1-2 })).Move(0, 4))
	add("echo", bellringerTile, greatBell.Move(-3, -2), twice.Move(1, 1))
	add("frost_bell", bellringerTile, greatBell.Swap(px.Brass+"Y", "iIcCW").Move(-2, 2), smallFlake.Move(6, -6))
	add("clapper", bellringerTile,
		px.Stack(px.Line('3', 6, -9, -1, 2), px.Line('4', 5, -9, -2, 2)),
		px.Ball(5, 5, "2345").Move(-3, 4),
		star.Move(6, 4),
		star.Move(-6, -6))
	add("ice_trail", bellringerTile, px.Pipe(-10, 6, 20, 3, "IcC"),
		shard(-7, 6, -15), crystal(4, 6, 0).Move(-3, 6), boot.Move(4, -1))
	ghost := px.Stack(mageFace, mageHat).Centered()
	add("phase", bellringerTile, ghost.Flat('i').Move(-5, 0), ghost.Flat('c').Move(-2, 0), ghost.Move(2, 0))
	add("thick_coat", bellringerTile, coat.Move(-1, -2),
		px.Icon(".pR.RR. pWRRRRr RRRRRRr .RRRRr. ..RRr.. ...r...").Move(6, 7))
}

func addClocksmithUpgrades(b *collection) {
	add := func(id string, parts ...px.Picture) { b.upgrade(id, clocksmithTile, parts...) }
	cog := func(radius float64, ink px.Ink) px.Picture {
		return px.Stack(toothedWheel(radius, 2, 8, 0, ink), px.Disc(radius/3, 'u'))
	}
	pouch := px.Icon(`
		wwwwwwwwwwwwwv
		vvvvvvvvvvvvSS
		iIIIIIyBIIIIid
		iIIIIIBbIIIIid
		iIcIIIIIIIIiid
		.iIIIIIIIIiid.
		..iiIIIIiiid..
		....iiiidd....`)
	key := px.Icon(`
		.yyy...yyB.
		yB.By.yB.Bb
		y...ByB...b
		yB.BByBB.Bb
		.BBb.yB.bb.
		.....yB....
		.....yB....
		.....Bb....`)
	oilCan := px.Icon(`
		.............45
		....Bb......45.
		33.4554....45..
		3.455544..44...
		3.45W544344....
		3.45554433.....
		334554433......
		..3443332......`)
	spring := px.Icon(`
		....yyyyyy....
		..yyB....Byy..
		.yB........By.
		.y...yYYy...yB
		yB..yB..By...B
		y...Y....yB..B
		y...Y.WY..B..B
		y...yB.Y..B..b
		yB...yyB..B..b
		.y.......Bb...
		.yB.....Bb....
		..BBBBBBb.....`)

	add("deep_pockets", cog(5, 'B').Move(-3, -3), cog(5, '4').Move(4, -4), pouch.Move(0, 5))
	add("overwind", cog(6.5, 'R').Move(0, 4), key.Move(0, -5), star.Move(7, 5))
	add("fine_oil", cog(5, 'B').Move(5, 6), oilCan.Move(-2, -4), px.Icon(".y. yYy yyB .B.").Move(8, -2))
	add("booby_trap", crystal(4.5, 9, -45).Move(-3, -1), crystal(4.5, 9, 45).Move(3, -1), crystal(4.5, 8, 0).Move(0, -3),
		cog(6.5, 'B').Move(0, 4))
	add("spare_parts", cog(6.5, '4').Move(4, 4), cog(6.5, 'B').Move(-3, -3))
	add("long_sight", eye.Move(-1, -3), px.Icon("c...C...W.. .c...C...W. ..c...C...W .c...C...W. c...C...W..").Move(1, 6))
	add("mainspring", spring, twinkle(3, 'C').Move(6, 6))
}

func upgradeTile(ramp px.Ramp) px.Picture {
	inner := px.Poly(ramp.Tone(1), 0, -10, 9, -10, 10, -9, 10, 9, 9, 10, 0, 10).WithMirror()
	return px.Stack(inner.Edged(ramp.Tone(3)).Outlined(), px.Disc(9, ramp.Tone(2)))
}
