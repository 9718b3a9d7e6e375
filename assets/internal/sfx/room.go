package sfx

func doorOpen() patch {
	return mix(
		metal(330, .2).Gain(.6), click(1500).Gain(.6),
		ratchet(11, .45, .9, 700, 1300).At(.08).Gain(.45),
		saw(58).To(92, .6).Low(520, 2).Env(.1, .2).Hold(.35).Gain(.45),
		mix(thump(170, 100, .15).Gain(.5), whoosh(4500, 2500, .01, .35).Gain(.25)).At(.56),
	)
}

func doorShut() patch {
	return mix(
		ratchet(5, .13, .8, 1300, 800).Gain(.35),
		mix(click(1200), thump(140, 50, .4), metal(147, .7).Gain(.6),
			noise().Low(1200, .7).Sweep(200, .2).Env(0, .3).Gain(.6)).At(.16),
		metal(880, .08).At(.33).Gain(.3),
	)
}

func locked() patch {
	rattle := func(hz float64) patch {
		return mix(metal(hz, .11), click(hz*4).Gain(.6), thump(170, 120, .07).Gain(.5))
	}
	return mix(rattle(415), rattle(392).At(.085).Gain(.7), rattle(294).At(.2))
}

func key() patch {
	return mix(scatter(metal, 5, .1, 2400, 4200).Gain(.35), chimes(.075, .6, 83, 88, 95).At(.04))
}

func heart() patch {
	glow := mix(triangle(294), triangle(441)).Env(.05, .7).Gain(.3)
	return mix(sine(220).To(587, .08).Env(.004, .16).Gain(.6), chimes(.06, .5, 74, 78, 81, 86).At(.03), glow)
}

func barrelFire() patch {
	return mix(
		blast(1.2).Gain(1.1),
		metal(262, .25).Gain(.4),
		noise().Low(300, 1.5).Sweep(1300, .4).Tremolo(13, .5).Env(.15, 1).Gain(.35),
		crackle(130).Band(2800, .8).Env(.15, 1.5).Gain(.3),
	)
}

func barrelFrost() patch {
	return mix(
		blast(.4).Gain(.9),
		whoosh(9000, 2600, .02, 1.3).Gain(.55),
		crackle(3000).To(200, 1).Band(5500, 1.5).Env(.1, 1.1).Gain(.4),
		scatter(glass, 12, .7, 1500, 4500).At(.04).Gain(.3),
	)
}

func ventWarning() patch {
	return mix(
		noise().Band(1800, 3).Sweep(4800, .9).Tremolo(12, .75).Env(.5, .25).Hold(.1).Gain(.7),
		sine(1500).To(2100, .9).Vibrato(12, .01).Env(.6, .15).Gain(.15),
		ratchet(4, .45, .8, 600, 700).Gain(.5),
	)
}

func ventEruption() patch {
	return mix(
		thump(120, 55, .3).Gain(.7),
		noise().Low(400, 1.2).Sweep(2400, .2).Tremolo(19, .35).Env(.025, .7).Hold(.25).Drive(1.5).Gain(.7),
		whoosh(6000, 3500, .02, .9).Gain(.3),
		crackle(160).Band(3000, 1).Env(.1, .9).Gain(.3),
	)
}

func exit() patch {
	return mix(
		whoosh(300, 6000, .4, .8).Gain(.35),
		chimes(.065, .8, 62, 69, 74, 76, 81, 86, 88, 93).Gain(.6),
		sine(73).To(147, .7).Env(.2, 1).Drive(2).Gain(.3),
	)
}

func waveStart() patch {
	drum := mix(thump(130, 55, .5), noise().Low(900, .7).Env(0, .15).Gain(.5))
	return mix(
		drum.Gain(.7), horn(147, .14, .2).Gain(.5),
		mix(drum, horn(220, .5, .7).Gain(.5), horn(110, .5, .7).Gain(.35)).At(.26),
	)
}
