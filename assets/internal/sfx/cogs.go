package sfx

// Cogs ring like the foundry's brass, in the key of the player's glass.

// The cogs spring out one after another as time slows.
func cogsOpen() patch {
	return mix(
		ratchet(5, .13, 1, 1300, 3000),
		sine(330).To(110, .3).Env(.01, .45).Drive(1.5).Gain(.35),
		metal(1175, .5).At(.13).Gain(.25),
	)
}

func cogsClose() patch {
	return mix(ratchet(3, .07, 1, 2400, 1100), thump(220, 150, .07).At(.07).Gain(.4))
}

func cogPoint() patch { return mix(click(2600).Gain(.6), metal(2349, .07).Gain(.5)) }

// A pull is a crack of ice, a spring that lets go, and the cog ringing as it spins away.
func cogPull() patch {
	return mix(
		click(4000),
		thump(240, 55, .32),
		crackle(2500).To(200, .3).Band(4500, 1.2).Env(0, .35).Gain(.5),
		triangle(196).To(784, .16).Vibrato(32, .12).Env(.003, .4).Gain(.55),
		metal(1175, 1).Tremolo(19, .7).At(.05).Gain(.6),
		chimes(.06, .7, 86, 93).At(.1).Gain(.3),
	)
}

// cogStow is the cog arriving in the hand.
func cogStow() patch { return mix(metal(1760, .12), metal(2349, .25).At(.045).Gain(.7)) }

// A fit is a clunk, a spring wound tight, and the machine waking on a new note.
func cogFit() patch {
	return mix(
		click(1800),
		thump(150, 48, .3).Gain(1.1),
		metal(294, .35).Gain(.6),
		ratchet(8, .26, .7, 800, 2800).At(.08).Gain(.9),
		mix(beep(587, 587, .05), beep(880, 1175, .1).At(.08)).At(.36).Gain(.25),
	)
}

func cogWear() patch {
	return mix(ratchet(4, .12, 1, 2000, 3200).Gain(.7), chimes(.07, .6, 74, 81, 86).At(.12), thump(260, 170, .1).Gain(.4))
}

func cogUse() patch { return ratchet(2, .045, 1, 3600, 2700) }

// A worn cog runs down.
func cogWornOut() patch {
	return mix(ratchet(7, .5, 1.8, 2600, 600), triangle(523).To(196, .5).Vibrato(14, .05).Env(.01, .6).Gain(.3))
}

// A dropped cog bounces, each time sooner.
func cogDrop() patch {
	return mix(metal(988, .14), metal(1047, .1).At(.17).Gain(.6), metal(1047, .08).At(.28).Gain(.4), metal(1109, .2).At(.34).Gain(.25))
}

func cogBurnOut() patch {
	return mix(
		crackle(3000).To(150, .6).Band(2600, 1).Env(.005, .7),
		beep(880, 110, .4).Tremolo(28, .9).Gain(.3),
		thump(160, 60, .2).At(.4).Gain(.6),
	)
}

// Three blows of a hammer put a weapon back.
func refit() patch {
	blow := func(hz float64) patch { return mix(click(3000).Gain(.5), metal(hz, .16)) }
	return mix(blow(622), blow(622).At(.13), blow(831).At(.26), beep(440, 660, .08).At(.4).Gain(.2))
}

func iceCrack() patch {
	return mix(
		click(7000),
		crackle(700).Band(2400, 3).Sweep(5200, .25).Env(0, .3),
		sine(3100).To(1400, .07).Env(0, .1).At(.03).Gain(.4),
		glass(1480, .3).At(.1).Gain(.3),
	)
}

func armourHit() patch {
	return mix(click(5200).Gain(.5), metal(1397, .2), thump(500, 380, .04).Gain(.4))
}

func armourBreak() patch {
	return mix(blast(.35).Gain(.7), metal(233, .9).Gain(.7), scatter(metal, 7, .6, 500, 1500).At(.08).Gain(.5))
}

// Iron on iron.
func infighting() patch { return mix(click(1400), metal(349, .25).Drive(2), metal(370, .2).Gain(.6)) }

// A kill that the player arranged earns a small, sly flourish.
func infightingKill() patch {
	return mix(metal(349, .2).Gain(.5), chimes(.075, .5, 81, 80, 81, 86).At(.1))
}

func rebuild() patch {
	return mix(
		scatter(metal, 6, .4, 400, 1100).Gain(.6),
		saw(55).To(220, .6).Low(500, 2).Sweep(2200, .6).Env(.45, .3).Gain(.5),
		beep(330, 660, .1).At(.6).Gain(.3),
	)
}

// The tune with which children jeer.
func taunt() patch {
	jeer := func(hz float64) patch { return beep(hz, hz*.97, .07) }
	return mix(jeer(784), jeer(659).At(.14), jeer(880).At(.28), jeer(784).At(.38), jeer(659).At(.52))
}

func frostPulse() patch {
	return mix(whoosh(7000, 1500, .02, .5), glass(880, .6).Tremolo(13, .6).Gain(.5), thump(180, 110, .15).Gain(.4))
}

func magnet() patch {
	return mix(saw(60).To(190, .35).Low(700, 3).Tremolo(30, .7).Env(.05, .45), whoosh(400, 2600, .25, .1).Gain(.5))
}
