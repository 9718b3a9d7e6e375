package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

func addInterface(b *collection) {
	b.still("ui/star", px.Icon(`
		.....Y.....
		....yYy....
		....yYy....
		yyyyYYYyyyB
		.yyYYYyyyB.
		..yyYyyyB..
		..yyyyyyB..
		.yyyB.ByyB.
		.yB.....BB.`).Outlined())
	b.still("ui/crown", px.Icon(`
		Y....Y....Y
		yy..yYy..yB
		yYyyYYyyyyB
		yYYyyyyyyyB
		yyRyycyyRyB
		yyyyyyyyyyB
		bbbbbbbbbbn`).Outlined())
	b.still("ui/kettle", px.Icon(`
		......bbbbbbb......
		.....b.......b.....
		....b....Y....b....
		....b..yYyyB..b....
		.....BBBBBBBBB.....
		yy..yYYyyyyyyBB....
		.yB.YYyyyyyyyyBb...
		.yByYyyyyyyyyyBb...
		..yyyyyyyyyyyBBb...
		...BByyyyyyyBBBb...
		....BBBBBBBBBBbn...
		.....bbbbbbbbbn....`).Outlined())
	b.still("ui/logo", logo())
	b.still("ui/appicon", appIcon())

	empty := heart.Flat('U').Bevel().Swap("U", "x")
	b.still("ui/heart/full", heart.Outlined())
	b.still("ui/heart/half", px.Stack(empty, heart.Keep(func(x, _ int) bool { return x <= 0 })).Outlined())
	b.still("ui/heart/empty", px.Stack(heart.Flat('X'), heart.Flat('u').Keep(func(x, y int) bool {
		return heart.Has(x-1, y) && heart.Has(x+1, y) && heart.Has(x, y-1) && heart.Has(x, y+1)
	})).Outlined())
	b.still("ui/key", key.Outlined())
	b.still("ui/exit", px.Icon(`
		.......lll
		.......GGG
		....lllGGt
		....GGGGtt
		.lllGGtttt
		.GGGGttttg
		.GGtttttgg
		.ttttttggg`).Outlined())
	b.still("ui/crosshair", px.Icon(`
		.....WWW.....
		...CC.W.CC...
		..CC..W..CC..
		.CC.......CC.
		.C.........C.
		W...........W
		WWW...W...WWW
		W...........W
		.C.........C.
		.CC.......CC.
		..CC..W..CC..
		...CC.W.CC...
		.....WWW.....`).Outlined())
	b.still("ui/pointer", px.Grid(0, 0, `
		W.......
		WW......
		WCW.....
		WCCW....
		WCccW...
		WCcccW..
		WCccIIW.
		WccIIiii
		WcIi....
		WIi.....
		Ii......`).Outlined())

	b.still("ui/panel", nineSlice(panelCorner))
	b.still("ui/card", nineSlice(cardCorner))
	b.still("ui/card/focus", nineSlice(cardCorner.Swap("1234nbByUx", "iIcCIcCWxd")))
	b.still("ui/button", nineSlice(buttonCorner))
	b.still("ui/button/focus", nineSlice(buttonCorner.Swap("234xU", "IcWid")))
	b.still("ui/bossbar", nineSlice(bossBarCorner))
}

var (
	panelCorner = px.Grid(0, 0, `
		..######
		.#455444
		#45y4222
		#5yB2###
		#442#uuu
		#42#uuUU
		#42#uUUU
		#42#uUUU`)
	cardCorner = px.Grid(0, 0, `
		.######.
		#yyyyB##
		#yBbbn44
		#yb###22
		#yb#xx##
		#Bn#xUxx
		##42#xUU
		.#42#xUU`)
	buttonCorner = px.Grid(0, 0, `
		..###
		.#444
		#43xx
		#3xxx
		#3xxx`)
	bossBarCorner = px.Grid(0, 0, `
		##....
		#y####
		#ByyBB
		.#Bbnn
		#yBn##
		#Bbn#u`)
)

// nineSlice builds a nine-slice from its top left corner. The corner's last row and column
// make the edges, and the lower half is a tone darker.
func nineSlice(corner px.Picture) px.Picture {
	n := corner.Rect.Dx()
	fold := func(v int) int { return min(v, 3*n-1-v, n-1) }
	shaded := corner.Swap("45yCW", "34BcC")
	return px.Paint(image.Rect(0, 0, 3*n, 3*n), func(x, y int) px.Pixel {
		if y >= 2*n {
			return shaded.At(fold(x), fold(y))
		}
		return corner.At(fold(x), fold(y))
	}).Centered()
}

// appIcon is the mage's portrait, on a tile that runs from ice down to fire.
func appIcon() px.Picture {
	tile := px.Poly('d', 0, -15, 12, -15, 15, -12, 15, 12, 12, 15, 0, 15).WithMirror()
	sky := tile.Map(func(x, y int, _ px.Pixel) px.Pixel {
		return px.Solid(px.Ramp("iiddmrfo").Tone((y + 16 + (x+y)&1) / 4))
	})
	portrait := px.Grid(-14, -14, `
		........vwww................
		......Svwwwwww..............
		.....SvSSvwwwww.............
		....cC...Svwwwww............
		....Ic...Svvwwwww...........
		.........SSvwwwww...........
		........SSvvwwwwww..........
		........SSvvwwwwwww.........
		.......ddiiIIIccCcII........
		.......ddiiiIIIcccIi........
		...SSvvvvwwwwwwwwwwwwwww....
		.SSSvvvwwwwwwwwwwwwwwwwwwww.
		sSSSSvvvvvwwwwwwwwwwwwwwwwwv
		.sssSSSSSSSvvvvvvvvvvvvvvSS.
		.....sd##############d......
		.....Sduuuuuuuuuuuuuud......
		.....SduuuuCWuuuuCWuud......
		.....SvduuuCWuuuuCWuud......
		.....SvduuuccuuuuccuuS......
		.cI...vwduuIIuuuuIIuuv......
		CcIIi.iIIuuuuuuuuuuuII......
		.IiiIiiIIIcccccccccIIi......
		....iddiiIIIIIIIIIIiid......
		......sSddiiiiiiiiddv.......
		.....sSSvvwwwwiIwwwwwv......
		....sSSvvwwwwwiIwwwwwwv.....
		....sSSvvwwwwwyBwwwwwwv.....
		...sSSvvwwwwwwiIwwwwwwwv....
		...sSSvvwwwwwwiIwwwwwwwv....`)
	return px.Stack(sky, portrait.Outlined().Within(tile)).Outlined().Crop(tile.Rect.Inset(-1))
}
