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
	{"fan", px.Icon(`
		.....Y.....
		.y...y...y.
		.oy..y..yo.
		..o..o..o..
		y..o.o.o..y
		oo..f.f..oo
		..of...fo..
		....444....
		....323....`)},
	{"orbs", px.Icon(`
		....yo.....
		.yo.of..yo.
		.of.....of.
		...........
		yo..44...yo
		of..32...of
		...........
		.yo.....yo.
		.of..yo.of.
		.....of....`)},
	{"forge", px.Icon(`
		......y.Y..
		....Y..o...
		.......y...
		55555555554
		.4444444433
		...44433...
		....433....
		...44433...
		..3333322..`)},
	{"bell_mad", px.Icon(`
		R....y....R
		.R..yYB..R.
		...yYyBB...
		...yYyBB...
		R..yYyBB..R
		..yYyyBBB..
		.BBBBBBBBb.
		....bnb....
		.R...b...R.`)},
	{"avenger", px.Icon(`
		....f......
		...fo..f...
		..foyffof..
		.fowwwwwof.
		.fwwwwwwwf.
		.owRRwRRwo.
		..wRRwRRv..
		..wwwuwwv..
		...wwwwv...
		...w.w.v...`)},
	{"burster", px.Icon(`
		o....o....o
		.y...y...y.
		...cCCCI...
		...CCuII...
		oy.CuIuI.yo
		...CIuii...
		...IIiii...
		.y...y...y.
		o....o....o`)},
	{"spiteful", px.Icon(`
		...4444....
		..455554...
		.45535554..
		.45333554..
		.45535554.y
		.45535554yY
		.45555554.y
		.44444443..
		tttGtttGtt.`)},
	{"lefty", px.Icon(`
		...G.......
		..GG.......
		.GlGGGGG...
		GllllllGG..
		.GGGGGGlG..
		..Gt...GlG.
		...t...GlG.
		.......GGt.
		.......ttt.`)},
	{"coward", px.Icon(`
		...yyyy..c.
		..yYYyyy.Ic
		.yYyyyyyBII
		.yWuyWuyB..
		.yWWyWWyB..
		.yyyyyyyB..
		.yyuuuyBB..
		..yuyuBB...
		...BBBB....`)},
	{"clingy", px.Icon(`
		.pR.pR.....
		pRRRRRr....
		pRRRRRr....
		.RRRRr.....
		..RRww.ww..
		...wwwwwwv.
		...wwwwwwv.
		....wwwwv..
		.....wwv...
		......v....`)},
	{"firebug", px.Icon(`
		.......o...
		......oyo..
		.....oyYyo.
		.....oyWyo.
		......fRf..
		.....bB....
		....bB.....
		...bB......
		..bB.......
		.bB........`)},
	{"tattler", px.Icon(`
		.wwwwwwwww.
		wwwwwRwwwwv
		wwwwwRwwwwv
		wwwwwRwwwwv
		wwwwwwwwwwv
		wwwwwRwwwwv
		.vvwwvvvvv.
		...wv......
		..wv.......`)},
	{"clumsy", px.Icon(`
		......nb...
		......yy...
		.....yYy...
		.....yYB...
		....yYyyB..
		..yyYy.yyB.
		yyYyB.yByyB
		Byy..yyB.yB
		.....yB....`)},
	{"dozy", px.Icon(`
		.....CCCCC.
		........C..
		.......c...
		......c....
		cccc.cIIII.
		..c........
		.I.........
		IIII.......`)},
	{"ricochet", px.Icon(`
		y........34
		.yy......34
		...yy....34
		.....oo.Y34
		.......oW34
		.....oo.Y34
		y..yy....34
		yyy......34
		yyyy.....34`)},
	{"plating", px.Icon(`
		55555555554
		5W4444444W3
		54444444443
		53333333332
		55555555554
		5W4444444W3
		54444444443
		53333333332`)},
	{"bellows", px.Icon(`
		bB.........
		.bBB.....w.
		.rbBBB..w..
		.RrRbBB....
		.rRrRr44.ww
		.RrRbBB....
		.rbBBB..w..
		.bBB.....w.
		bB.........`)},
	{"padlock", px.Icon(`
		...5554....
		..54..43...
		..5....3...
		..4....3...
		.yyyyyyyB..
		.yYyuuyyB..
		.yyyuuyyB..
		.yyyyuyBB..
		.BBBBBBBb..`)},
}
