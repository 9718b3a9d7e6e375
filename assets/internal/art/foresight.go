package art

import px "github.com/rimefall/rimefall/assets/internal/pixel"

// addForesight draws the signs with which Insight marks what will happen.
func addForesight(b *collection) {
	b.still("foresight/hit", square(11, px.Icon(`
		.pR...RR.
		pWRR.RRRr
		pRR.RRRRr
		RRRR.RRRr
		.RRRR.Rr.
		..RR.Rr..
		...R.r...
		....r....`)))
	b.still("foresight/death", square(11, px.Icon(`
		..YYYYy..
		.YWYYYYy.
		YYYYYYYyB
		Y##YYY##B
		Y##YyY##B
		yYYy#yyyB
		.ByyyyyB.
		..y#y#B..
		..y.y.B..`)))
	b.still("foresight/hurt", square(11, px.Icon(`
		y...Y...y
		.yy.Y.yy.
		.yYYWYYy.
		..YWWWY..
		YYWWWWWYY
		..YWWWY..
		.yYYWYYy.
		.yy.Y.yy.
		y...Y...y`)))
	b.still("foresight/burst", square(11, px.Icon(`
		...o.....
		...oo..o.
		..oyo.oo.
		o.oyyooo.
		ooyYYyyoo
		oyYWWYyof
		oyYWWWYyf
		foyYWYyof
		.ffoooff.`)))
	b.still("foresight/safe", square(11, px.Icon(`
		lllllGGGt
		lGGGGGGWt
		lGGGGGWWt
		lGWGGWWGt
		lGWWWWGGt
		.GGWWGGt.
		.GGGGGGt.
		..GGGGt..
		....t....`)))
	b.still("foresight/freeze", square(11, smallFlake))
	b.still("foresight/stun", square(11, star))
	b.still("foresight/notice", square(11, exclamation))
	b.still("foresight/lure", square(11, question))
	b.still("foresight/alarm", handBell.Crop(handBell.Extent()).Outlined().Centered())
}
