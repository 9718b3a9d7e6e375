package sfx

import "github.com/rimefall/rimefall/assets/internal/synth"

// Insight sinks as time slows, and springs back.
func insightIn() patch {
	return mix(
		whoosh(6000, 300, .03, .7).Gain(.5),
		sine(440).To(73, .5).Env(.01, .9).Drive(1.5).Gain(.6),
		chimes(.05, 1.2, 93, 88, 81).Tremolo(6, .4).Gain(.3),
	)
}

func insightOut() patch {
	return mix(
		whoosh(350, 6000, .14, .14).Gain(.6),
		sine(90).To(520, .24).Env(.1, .14).Drive(1.5).Gain(.5),
		glass(1760, .2).At(.14).Gain(.35),
	)
}

// An empty meter gutters like a lamp.
func insightEmpty() patch {
	return mix(triangle(698).To(175, .35).Tremolo(16, .9).Env(.005, .5), glass(1319, .12).Gain(.4))
}

// The meter ticks twice as it runs low, glints as it gains, and chimes upward when it is ready again.
func insightLow() patch {
	tick := func(hertz float64) patch { return mix(click(3000).Gain(.3), triangle(hertz).Env(.002, .1)) }
	return mix(tick(880), tick(698).At(.14))
}

func insightGain() patch {
	return mix(sine(1175).To(2349, .08).Env(.004, .14), glass(3520, .1).At(.05).Gain(.3))
}

func insightReady() patch { return chimes(.06, .5, 81, 88, 93).Tremolo(6, .3) }

func menuMove() patch {
	return mix(click(4500).Gain(.2), chime(81, .13), sine(440).Env(0, .07).Gain(.4))
}

func menuConfirm() patch {
	return mix(click(4000).Gain(.25), thump(294, 200, .08).Gain(.3),
		chimes(.06, .36, 81, 86), chime(93, .4).At(.06).Gain(.25))
}

func menuBack() patch { return mix(click(2000).Gain(.2), chimes(.06, .18, 74, 69)) }

func upgrade() patch {
	return mix(
		thump(180, 73, .35).Gain(.6),
		chimes(.05, .9, 74, 78, 81, 85, 88, 93).Gain(.6),
		chord(.15, 1.2, 62, 69, 78).At(.1).Gain(.14),
		scatter(glass, 10, .7, 3500, 7000).At(.25).Gain(.12),
	)
}

func chord(seconds, decay float64, notes ...int) patch {
	return arpeggio(0, func(note int) patch { return horn(synth.Hz(note), seconds, decay) }, notes...)
}

// Both stings quote the title theme: winning lifts it into the major, and losing lets it fall.
func win() patch {
	call := func(note int) patch { return mix(horn(synth.Hz(note), .07, .2).Gain(.4), chime(note+12, .5).Gain(.4)) }
	return mix(
		arpeggio(.13, call, 69, 74, 76),
		mix(chord(.17, .25, 58, 65, 77), chord(.17, .25, 60, 67, 79).At(.26)).At(.39).Gain(.27),
		mix(
			chord(.6, 1.5, 50, 62, 69, 78, 81).Gain(.22),
			thump(147, 73, .6).Gain(.5),
			noise().Band(7000, .8).Env(.005, 1.6).Gain(.15),
			chimes(.07, 1.3, 86, 90, 93, 98).Gain(.3),
		).At(.91),
	)
}

func lose() patch {
	sigh := func(note int) patch {
		return mix(triangle(synth.Hz(note)).Vibrato(5, .006).Env(.02, .7).Hold(.15).Gain(.5), chime(note, .9).Gain(.4))
	}
	return mix(
		arpeggio(.3, sigh, 77, 76, 74, 69),
		chord(.6, .7, 46, 55, 62).Low(700, .7).Gain(.15),
		mix(chord(.5, 1.8, 38, 50, 57, 65).Low(600, .7).Gain(.18),
			struck(147, 2.2, 1, 2, 2.38, 3, 4.07).Gain(.4)).At(.9),
	)
}
