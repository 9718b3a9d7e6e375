package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// An upgrade's tile has the colours of the ability that it changes, from shadow to rim.
const (
	boltTile px.Ramp = "uUdi"
	novaTile px.Ramp = "u1sS"
	bellTile px.Ramp = "u1nb"
	bodyTile px.Ramp = "uUgt"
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

func upgrades(b *book) {
	add := func(id string, tile px.Ramp, parts ...px.Picture) {
		sign := many(len(parts), func(i int) px.Picture { return parts[i].Outlined() })
		b.still("upgrade/"+id, px.Stack(upgradeTile(tile), sign.Crop(image.Rect(-11, -11, 11, 11))))
	}
	cube := px.Stack(px.Poly('c', -7, -4, 0, -1, 0, 8, -7, 4), px.Poly('I', 7, -4, 0, -1, 0, 8, 7, 4), px.Poly(px.White, -7, -4, 0, -8, 7, -4, 0, -1))
	shard := func(x, y int, degrees float64) px.Picture { return crystal(4.5, 8, degrees).Move(x, y) }
	upright := px.Icon("..W.. .CWC. .CWC. cCWCc IcCcI .IcI. .IcI. ..I.. ..i..")

	add("pierce", boltTile, px.Line('I', -9, 9, -3, 3), px.Ball(4.5, 7, px.Enamel).Move(-1, 1), px.Stack(px.Line('C', -1, 1, 4, -4), px.Line('c', 0, 1, 4, -3), dart.Move(6, -6)))
	add("fork", boltTile, px.Line('I', -6, 1, 0, 9, 0, 0, 0, 9, 6, 1), dart.Mirror().Move(-6, -1), dart.Move(7, -1), upright.Move(0, -5))
	add("ricochet", boltTile, px.Pipe(-9, 6, 18, 4, px.Iron), px.Stack(px.Line('I', -9, -5, -2, 4), px.Line('c', -8, -5, -1, 4, 3, -1), dart.Move(6, -4)), twinkle(4, 'y').Move(-1, 4))
	add("rapid", boltTile, dart.Move(-5, -3), dart.Move(3, 6), dart.Darker().Move(-5, 6), dart.Lighter().Move(5, -5))
	add("deep_chill", boltTile, flake.Darker().Move(4, 4), flake.Move(-4, -4))
	add("lance", boltTile, px.Stack(px.Line('I', -9, 9, 0, 0), px.Line('C', -9, 8, 0, -1)), shard(-3, 2, -15), shard(-2, 3, 105), crystal(8, 20, 45).Move(-4, 4))
	add("brittle", novaTile, px.Stack(cube, px.Line('d', 1, -8, -1, -4, 2, -1, -1, 3, 1, 7), px.Line('d', 2, -1, 5, 1), px.Line('d', -1, 3, -4, 1)), twinkle(4, 'y').Move(6, -6))
	add("long_chain", novaTile, px.Line('C', -6, 6, -4, -4, 4, 4, 6, -6), twinkle(4, 'c').Move(-6, 6), twinkle(5, 'C').Move(-4, -4), twinkle(5, 'C').Move(4, 4), twinkle(4, px.White).Move(6, -6))
	add("wide_nova", novaTile, px.Ring(10, 10, 1.5, 'c'), px.Ring(6.5, 6.5, 1.3, 'C'), twinkle(4, px.White))
	add("frost_nova", novaTile, px.Stack(rays(12, 9, 11, 'c'), px.Ring(9, 9, 1.6, 'I')), flake)
	add("cold_snap", novaTile, px.Stack(px.Ring(9, 9, 2, 'y').Without(px.Box(2, -6, 9, 6, 'y')), px.Poly('y', 1, -3, 9, -3, 8, -11)), twinkle(6, 'C'))
	add("rime_heart", novaTile, shard(-3, 0, -45), shard(3, 0, 45), shard(0, -2, 0), px.Stack(heart, heart.Swap(px.Enamel, "iIcC").Keep(func(x, y int) bool { return y < x&1-2 })).Move(0, 4))
	add("echo", bellTile, px.Stack(soundWave(10.5, 'y')), greatBell.Darker().Move(2, -2), greatBell.Move(-1, 2))
	add("frost_bell", bellTile, greatBell.Swap(px.Brass+"Y", "iIcCW").Move(-2, 2), smallFlake.Move(6, -6))
	add("clapper", bellTile, px.Stack(px.Line('3', 6, -9, -1, 2), px.Line('4', 5, -9, -2, 2)), px.Ball(5, 5, "2345").Move(-3, 4), star.Move(6, 4), star.Move(-6, -6))
	add("ice_trail", bodyTile, px.Pipe(-10, 6, 20, 3, "IcC"), shard(-7, 6, -15), crystal(4, 6, 0).Move(-3, 6), boot.Move(4, -1))
	ghost := px.Stack(mageFace, mageHat).Centered()
	add("phase", bodyTile, ghost.Flat('t').Move(-5, 0), ghost.Flat('G').Move(-2, 0), ghost.Move(2, 0))
	add("thick_coat", bodyTile, coat.Move(-1, -2), px.Icon(".pR.RR. pWRRRRr RRRRRRr .RRRRr. ..RRr.. ...r...").Move(6, 7))
}

func upgradeTile(ramp px.Ramp) px.Picture {
	inner := px.Poly(ramp.Tone(1), 0, -10, 9, -10, 10, -9, 10, 9, 9, 10, 0, 10).Paired()
	return px.Stack(inner.Edged(ramp.Tone(3)).Outlined(), px.Disc(9, ramp.Tone(2)))
}
