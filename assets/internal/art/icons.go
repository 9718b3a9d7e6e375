package art

import (
	"image"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

var (
	boltIcon = px.Icon(`
		........CWWW
		......cCWWWC
		.....cCWWWCc
		....IcCWWCc.
		...IcCWWCcI.
		...IcCCccI..
		..iIccccI...
		..IcIIII....
		.iIIii......
		.Ii...i.....
		i...i.......`)
	dart = px.Icon(`
		....CWW
		...cWWC
		..IcCCc
		..IccI.
		.iIi...
		iI.....`)
	flake = px.Icon(`
		....c.W.c....
		.....cWc.....
		.c....W....c.
		..C...W...C..
		ccCC..W..CCcc
		....CCWCC....
		.....WWW.....
		....CCWCC....
		ccCC..W..CCcc
		..C...W...C..
		.c....W....c.
		.....cWc.....
		....c.W.c....`).Edged('i')
	smallFlake = px.Icon("...W... .C.W.C. ..CWC.. WWWWWWW ..CWC.. .C.W.C. ...W...")
	boot       = px.Icon(`
		..wwwww...
		..Svvvv...
		..nbBBb...
		..nbBBb...
		..nbyBb...
		..nbBBBBb.
		.nbbBBByyB
		.nbbbbBBBb
		.nnn.nnnnn`)
	eye = px.Icon(`
		....wwwwww....
		..wwwiIIiwww..
		.wwwiIWcIiwww.
		wwwwIc##cIwwww
		vwwwIc##cIwwwv
		.vvwiIccIiwvv.
		..SvviIIivvS..
		....SSSSSS....`)
)

var novaIcon = px.Icon(`
	......W......
	.C...cWc...C.
	..Cc.cCc.cC..
	..cCIIIIICc..
	...Ii...iI...
	.ccI..W..Icc.
	WWCI.WWW.ICWW
	.ccI..W..Icc.
	...Ii...iI...
	..cCIIIIICc..
	..Cc.cCc.cC..
	.C...cWc...C.
	......W......`)

// square centres an outlined sign on a canvas of a fixed size, so that icons line up.
func square(size int, p px.Picture) px.Picture {
	return p.Crop(p.Extent()).Outlined().Centered().Crop(image.Rect(0, 0, size, size).Sub(pt(size/2, size/2)))
}

func addIcons(b *collection) {
	speed := px.Stack(px.Line('c', -7, -3, -5, -3), px.Line('C', -8, 0, -5, 0), px.Line('c', -7, 3, -6, 3))
	b.still("ability/bolt", square(16, boltIcon))
	b.still("ability/nova", square(16, novaIcon))
	b.still("ability/bell", square(16, greatBell))
	b.still("ability/dash", square(16, px.Stack(speed, boot.Move(1, 0))))
	b.still("ability/insight", square(16, px.Stack(eye, px.Grid(-6, -7, "..c..CC..c.. c..c.CC.c..c"))))

	b.still("behavior/chase", square(11, fleeing.Mirror().Swap(px.Cloth+"W", "rrRRp")))
	b.still("behavior/search", square(11,
		px.Icon(`
		.wwww....
		wcCIIw...
		wCIIiw...
		wIIiiw...
		wIiiiw...
		.wwwwB...
		.....bB..
		......bB.
		.......bB`)))
	b.still("behavior/return_to_aggro", square(11, house))
	b.still("behavior/patrol", square(11,
		px.Icon(`
		......c..
		.CCCCCCC.
		.ccccccCc
		......cc.
		.........
		.Ic......
		IcCCCCCC.
		.Iccccccc
		..I......`)))
	b.still("behavior/idle", square(11, px.Icon(`
		....wwwww
		.......w.
		......w..
		.....w...
		vvvvwwwww
		..v......
		.v.......
		SSSS.....`)))
	b.still("behavior/flee", square(11, fleeing))
	b.still("behavior/heal", square(11, cross))
	b.still("behavior/attack", square(11,
		px.Icon(`
		....y....
		..ooyoo..
		.o..y..o.
		.o.....o.
		yyy.W.yyy
		.o.....o.
		.o..y..o.
		..ooyoo..
		....y....`)))
}
