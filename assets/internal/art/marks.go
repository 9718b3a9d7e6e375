package art

import px "github.com/rimefall/rimefall/assets/internal/pixel"

var (
	star = px.Icon(`
		...Y...
		..yYy..
		yyYWYyy
		.yyYyy.
		..yyy..
		.yB.By.`)
	exclamation = px.Icon(`
		YWWY
		YWYy
		yYYy
		yYyo
		.yy.
		.yo.
		....
		.Yy.
		.yo.`)
	question = px.Icon(`
		.wWWWw.
		wWv.vWw
		vv...ww
		....wwv
		..wwwv.
		..wv...
		.......
		..Ww...
		..wv...`)
	house = px.Icon(`
		....4....
		...454.4.
		..455544.
		.4555554.
		455555554
		.3444443.
		.344u443.
		.344u443.`)
	sweatDrop = px.Icon(`
		..C..
		..C..
		.cWc.
		cWCcI
		cCccI
		.III.`)
	cross = px.Icon(`
		...lll...
		...lGG...
		...lGG...
		llllGGlll
		lGGGGGGGG
		tttGGGttt
		...GGt...
		...GGt...
		...ttt...`)
	fleeing = px.Icon(`
		...ww..ww
		..wW..wW.
		.wW..wW..
		wWw.wWw..
		.vw..vw..
		..vv..vv.
		...SS..SS`)
)

// overhead lifts a sign clear of the head that it belongs to.
func overhead(p px.Picture, lift int) px.Picture { return p.Outlined().Standing().Move(0, -2-lift) }

func bobbing(p px.Picture) []px.Picture {
	return framesOf(4, func(i int) px.Picture { return overhead(p, cycle(i, 0, 1, 2, 1)) })
}

func addMarks(b *collection) {
	b.loop("mark/stun", .06, framesOf(8, func(i int) px.Picture {
		return stackOf(3, func(s int) px.Picture {
			at := px.Polar((float64(i)/8+float64(s))/3, 9)
			drawn := star
			if at.Y < -2 { // on the far side of the orbit
				drawn = px.Icon(".B. ByB .B.")
			}
			return drawn.Outlined().Move(at.X, at.Y/3-4)
		})
	})...)
	b.loop("mark/stagger", .07, framesOf(2, func(i int) px.Picture {
		jolt := px.Grid(2, -7, "....WW ...Ww. ..WWWw ...Ww. .Ww... W.....").Move(i, -i)
		return px.Stack(jolt.WithMirror(), px.Box(-1, -8+i, 2, 4, px.White)).Outlined()
	})...)
	b.once("mark/notice", .05,
		overhead(exclamation.Squash(2).Flat(px.White), 0), overhead(exclamation.Flat(px.White), 5),
		overhead(exclamation, 4), overhead(exclamation.Squash(1), 0), overhead(exclamation, 1))
	b.loop("mark/search", .16, framesOf(4, func(i int) px.Picture {
		return overhead(question.Lean(cycle(i, 0, 1, 0, -1)), i%2)
	})...)
	b.loop("mark/home", .16, bobbing(house)...)
	b.loop("mark/flee", .08, framesOf(4, func(i int) px.Picture {
		return px.Stack(overhead(fleeing, i%2).Move(2, 0), overhead(sweatDrop, cycle(i, 0, 3, 3, 0)).Move(-6-i, 0))
	})...)
	b.loop("mark/heal", .12, bobbing(cross)...)
	b.loop("mark/alarm", .08, framesOf(4, func(i int) px.Picture {
		bell := overhead(handBell.Lean(cycle(i, 2, 0, -2, 0)), 0)
		return px.Stack(bell, soundWave(8+float64(i%2)*2, 'R').Outlined().Move(0, -7))
	})...)
	b.loop("mark/spawn", .07, framesOf(6, func(i int) px.Picture {
		closing := 11 - 1.5*float64(i)
		ticks := px.Grid(9, -2, "..o .yo Yyo .yo ..o").WithMirror()
		return px.Stack(px.Oval(11, 8, 'f').Fade(.25),
			px.Ring(closing, closing*.72, 1, 'o'), px.Ring(11, 8, 1, 'R'), ticks,
			flame(6, 7, i).Move(0, 2))
	})...)
}

// soundWave is a pair of arcs to the left and right of the pivot.
func soundWave(radius float64, ink px.Ink) px.Picture {
	return px.Ring(radius, radius, 1.2, ink).Keep(func(x, y int) bool { return 2*max(y, -y-1) < max(x, -x-1) })
}
