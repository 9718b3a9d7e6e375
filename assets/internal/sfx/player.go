package sfx

import "github.com/rimefall/rimefall/assets/internal/synth"

// The bolt is heard more than anything else, so it is short and has no harsh edge.
func frostBolt() patch {
	return mix(
		click(5000).Gain(.35),
		sine(1750).To(520, .09).FM(1.5, 1.2, .2).Env(0, .18).Hold(.015).Gain(.6),
		thump(300, 130, .12).Gain(.5),
		whoosh(7000, 3200, .004, .22).Gain(.25),
		glass(2640, .3).At(.012).Gain(.12),
	)
}

func lance() patch {
	return mix(
		click(4000).Gain(.7),
		thump(240, 65, .28).Gain(.8),
		mix(saw(1900).To(260, .22), saw(1960).To(268, .22)).Low(7000, 2).Sweep(900, .3).Env(0, .42).Gain(.5),
		whoosh(2500, 9000, .02, .5).Gain(.4),
		glass(1760, .7).Tremolo(24, .5).Gain(.3),
	)
}

func nova() patch {
	return mix(
		click(3000),
		thump(210, 44, .6).Gain(1.1),
		noise().Low(9000, 1.2).Sweep(350, .45).Env(.003, .7).Gain(.7),
		whoosh(900, 7500, .09, .7).Gain(.35),
		chimes(.018, .9, 74, 81, 86, 93).Gain(.2),
		scatter(glass, 9, .4, 3000, 7000).At(.08).Gain(.14),
	)
}

func bellThrow() patch {
	return mix(
		whoosh(500, 2200, .06, .3).Tremolo(17, .6),
		metal(1568, .16).At(.02).Gain(.3),
		metal(1661, .2).At(.13).Gain(.2),
	)
}

// A bell's modes are a hum, the note, a minor third, a fifth and octaves. Two
// bells a hair apart give the slow beat of a real one.
func bellRing() patch {
	bell := func(hz float64) patch { return struck(hz, 2.4, 1, 2, .5, 1.19, 3.01, 1.5, 4.07, 5.43, 6.8) }
	return mix(click(3500).Gain(.7), thump(200, 90, .16).Gain(.5), bell(587), bell(590.5).Gain(.45))
}

func dash() patch {
	return mix(
		whoosh(450, 3800, .035, .3),
		triangle(170).To(480, .16).Env(.012, .18).Gain(.4),
		crackle(900).Band(7000, 1.5).Env(.04, .28).Gain(.3),
	)
}

func step(hz float64) func() patch {
	return func() patch {
		return mix(
			sine(hz).To(hz*.6, .04).Env(.002, .07).Gain(.8),
			noise().Band(hz*5, 1.2).Env(.003, .06).Gain(.5),
			crackle(1200).Band(hz*22, 1.5).Env(.012, .09).Gain(.4),
		)
	}
}

func novaReady() patch {
	return mix(chimes(.055, .35, 88, 93), whoosh(4000, 8000, .04, .1).Gain(.12))
}

func bellReady() patch { return mix(metal(1175, .3).Gain(.6), metal(1568, .45).At(.08)) }

func dashReady() patch {
	return mix(whoosh(1500, 5000, .04, .06).Gain(.5), sine(1760).Env(.002, .08).At(.04))
}

func notReady() patch {
	knock := func(hz float64) patch {
		return mix(square(hz).Low(900, 1.5).Env(.002, .06).Hold(.025), click(1100).Gain(.3))
	}
	return mix(knock(196), knock(165).At(.08))
}

// Nothing else has this falling, sour pair of tones: it must cut through any fight.
func hurt() patch {
	return mix(
		click(2200),
		thump(190, 50, .35),
		noise().Band(1500, .8).Sweep(400, .2).Env(0, .28).Drive(2).Gain(.7),
		mix(saw(660).To(230, .3), saw(700).To(245, .3)).Low(3200, 2).Env(.003, .4).Hold(.05).Gain(.5),
	)
}

func lowHealth() patch {
	beat := func(hz float64) patch { return sine(hz).To(hz*.55, .1).Env(.008, .24).Drive(3) }
	return mix(beat(125), beat(105).At(.19).Gain(.7), sine(880).Env(.01, .25).Gain(.06))
}

func playerDeath() patch {
	return mix(
		blast(.9).Gain(.8),
		mix(saw(587).To(73, 1.5), saw(622).To(78, 1.5)).Vibrato(7, .03).Low(3500,
			2).Sweep(250, 1.5).Env(.01, 1.5).Hold(.25).Gain(.35),
		scatter(glass, 16, 1, 1200, 5200).Gain(.3),
	)
}

func hitEnemy() patch {
	return mix(
		click(3200).Gain(.6),
		thump(330, 105, .16).Hold(.012),
		noise().Band(1900, 1.2).Sweep(700, .08).Env(0, .12).Hold(.01).Drive(1.5).Gain(.7),
		metal(740, .3).At(.004).Gain(.35),
	)
}

func hitWall() patch {
	return mix(
		noise().Band(1300, 2.5).Env(0, .07).Drive(1.5),
		sine(520).To(390, .03).Env(0, .07).Gain(.5),
		crackle(1500).Band(4500, 1).Env(.005, .22).Gain(.4),
	)
}

func hitIce() patch {
	return mix(click(6500).Gain(.7), glass(2093, .22), glass(2890, .13).Gain(.5), thump(420, 240, .06).Gain(.5))
}

// The three stacks climb a triad, and freezing completes it with the octave.
func chill(stack int) func() patch {
	return func() patch {
		notes := []int{86, 90, 93}[:stack]
		hz := synth.Hz(notes[stack-1])
		return mix(
			chimes(.022, .08, notes...).Gain(.35),
			glass(hz, .25+.1*float64(stack)).At(.022*float64(stack-1)),
			crackle(400*float64(stack)).Band(hz*4, 2).Env(.02, .12*float64(stack)).Gain(.35),
		)
	}
}

func freeze() patch {
	return mix(
		crackle(300).To(4000, .15).Band(1500, 2).Sweep(7000, .18).Env(.12, .12).Gain(.8),
		sine(600).To(2349, .14).FM(1.41, 1, .4).Env(.03, .2).Gain(.3),
		mix(click(5000), thump(280, 120, .14).Gain(.8), glass(2349, .9).Gain(.7), glass(1175, .6).Gain(.4)).At(.12),
	)
}

func thaw() patch {
	drip := func(hz, _ float64) patch { return sine(hz).To(hz*1.9, .05).Env(.002, .09) }
	return mix(
		crackle(900).To(100, .3).Band(3500, 1.5).Sweep(1200, .3).Env(.002, .35).Gain(.6),
		whoosh(6000, 2800, .08, .45).Gain(.25),
		scatter(drip, 4, .36, 550, 1100).At(.05).Gain(.8),
	)
}

// Each link of a chain rings one step further up a pentatonic scale.
func shatter(link int) func() patch {
	return func() patch {
		note := []int{74, 77, 79, 81, 84, 86, 89, 93}[link-1]
		hz := synth.Hz(note)
		return mix(
			click(4500),
			thump(130+hz/5, 45+hz/40, .3).Gain(.9),
			noise().Band(hz*5, .9).Sweep(hz*3, .25).Env(0, .3).Gain(.6),
			crackle(2500).To(150, .5).Band(3500+hz*2, 1.2).Env(0, .7).Gain(.5),
			chime(note, 1).Hold(.04).Gain(.7),
			glass(hz*3, .7).Gain(.35),
			scatter(glass, 14+link, .5, 1400+hz, 5000+hz*2).At(.015).Gain(.24),
		)
	}
}

func stun() patch {
	return mix(
		sine(1250).To(880, .7).Vibrato(9, .11).FM(2, .6, 1).Env(.01, .8).Hold(.12).Gain(.6),
		chimes(.11, .2, 100, 96, 100, 96).At(.05).Gain(.2),
	)
}

func stagger() patch {
	return mix(
		thump(200, 90, .14).Gain(.7),
		triangle(310).To(170, .3).Vibrato(21, .16).Env(.003, .42),
		ratchet(4, .17, 1.3, 1700, 1000).Gain(.6),
	)
}

func resist() patch {
	return mix(
		click(2000).Gain(.4),
		sine(466).FM(1.41, 3, .2).Env(0, .13).Hold(.02),
		sine(2400).To(3900, .14).Env(.01, .2).At(.03).Gain(.2),
	)
}

func fizzle() patch {
	return mix(whoosh(5500, 2200, .008, .2), sine(900).To(350, .07).Env(.002, .09).Gain(.5))
}
