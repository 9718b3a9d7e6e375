package art

import px "github.com/rimefall/rimefall/assets/internal/pixel"

// cogSigns are the signs on the cogs' faces, by a cog's icon. Each has a shape of its own, and fits in 13 pixels.
var cogSigns = []struct {
	name string
	sign px.Picture
}{
	{"unknown", question},
	{"shoot", px.Icon(`
		.........y..
		.4555554.yYy
		345555553YWY
		233333332yYy
		.bB.3....y..
		bBb33.......
		bBn.........
		nb..........`)},
	{"chase", px.Icon(`
		pp...pp....
		RRp..RRp...
		.RRp..RRp..
		..RRp..RRp.
		...RRp..RRp
		..RRr..RRr.
		.RRr..RRr..
		RRr..RRr...
		rr...rr....`)},
	{"search", px.Icon(`
		..wwww.....
		.wcCCIw....
		wcCIIIiw...
		wCIIIiiw...
		wIIIiiiv...
		wIIiiiiv...
		.wiiiiv....
		..vvvvBy...
		......bBy..
		.......bBy.
		........bB.`)},
	{"go_home", px.Icon(`
		.....R.....
		....RpR.44.
		...RpRRR44.
		..RpRRRRR4.
		.RpRRRRRRR.
		rrrrrrrrrrr
		.wwwwwwwwv.
		.wyywwnnwv.
		.wyywwnnwv.
		.vvvvvnnvS.`)},
	{"flee", px.Icon(`
		.BwwW...wW.
		.BwWWWwwWW.
		.BwWWWwwWW.
		.BwWWWwwWw.
		.BvvwWwvvv.
		.B...vv....
		.B.........
		.B.........
		.b.........
		.b.........`)},
	{"charge", px.Icon(`
		W.........W
		w.........w
		wv.......vw
		.wvRppRRvw.
		..RRRRRRr..
		..RYRRRYr..
		..rRRRRRr..
		...rRRRr...
		...p#p#p...
		...rrrrr...`)},
	{"repair", cross},
	{"slam", px.Icon(`
		.....Bb.....
		.....Bb.....
		.....Bb.....
		.....bn.....
		..45555554..
		..45554443..
		y.34443332.y
		.y23333222y.
		............
		yoyYYYYYYyoy`)},
	{"lunge", px.Icon(`
		.RRppppRRR.
		RRRRRRRRRRr
		.WwwW.Wwwv.
		.Ww.....wv.
		..w.....v..
		...........
		...W...w...
		.v.Ww.Ww.v.
		rRRRRRRRRrr
		.rrrrrrrrr.`)},
	{"spray", px.Icon(`
		.......YY..
		.....ooYY..
		...ff......
		44.......YY
		554.ffooYWY
		33.......YY
		...ff......
		.....ooYY..
		.......YY..`)},
	{"alarm", px.Icon(`
		.....y.....
		R...yYB...R
		R..yYyBb..R
		R..yYyBb..R
		...yYyBb...
		..yYyyBBb..
		.yyyyBBBbb.
		.bbbbbbbbn.
		....yBb....`)},
	{"rebuild", px.Icon(`
		.....l.....
		....lGG....
		...lGGGG...
		..lGGGGGt..
		....GGt....
		....GGt....
		...........
		..3.45.R...
		.R443Bb443.
		2332rr33222`)},
	{"turncoat", px.Icon(`
		...C.......
		..Cc.......
		.CccccccI..
		..cI...IcI.
		...I....II.
		...........
		.RR....p...
		.rRp...Rp..
		..rRRRRRRR.
		.......Rr..
		.......r...`)},
	{"fuse", px.Icon(`
		........y.y
		......BB.W.
		.....B..y.y
		...4444....
		..455443...
		.45W54433..
		.45544432..
		.44444332..
		.34443322..
		..333222...
		...2222....`)},
	{"taunt", px.Icon(`
		...RRRRR...
		..RwwwwwR..
		.RwwwwwwwR.
		RwwwRRRwwwr
		RwwRRRRRwvr
		RwwRRYRrwvr
		RwwRRRRrwvr
		RwwwRrrwvvr
		.RwwwwwvvR.
		..rvvvvvr..
		...rrrrr...`)},
	{"frost", flake.Swap("i", "#")},
	{"magnet", px.Icon(`
		.W55...W55.
		.554...554.
		.pRr...pRr.
		.pRr...pRr.
		.pRr...pRr.
		.pRr...pRr.
		.pRRr.pRRr.
		.RRRRpRRRr.
		..RRRRRRr..
		...rrrrr...`)},
	{"spin", px.Icon(`
		...ooooo...
		.ooo...ooo.
		.o.......oo
		f...yyy...o
		f..yy.yy..o
		...y...Y..o
		...y.WYY..y
		...yy....yy
		....yy..yy.
		.....yyyy..`)},
}
