package sfx

import "github.com/rimefall/rimefall/assets/internal/synth"

// A creature's voice rises sharply when it notices, asks a question when it
// searches, and sinks when it gives up.
func notice() patch {
	return mix(click(3000).Gain(.5), beep(660, 700, .035),
		beep(1245, 1320, .09).At(.06), metal(1320, .3).At(.06).Gain(.3))
}

// A shout to the squad is a steam whistle.
func shout() patch {
	whistle := mix(sine(880).To(988, .06), sine(1047).To(1175, .06).Gain(.7),
		noise().Band(2100, 5).Gain(.5)).Env(.015, .1)
	return mix(whistle.Hold(.03), whistle.Hold(.14).At(.12)).At(.15)
}

func search() patch {
	return mix(beep(494, 440, .06), beep(415, 740, .2).Vibrato(11, .02).At(.14)).Low(1700, 1.5)
}

func giveUp() patch {
	return mix(
		mix(beep(440, 415, .08), beep(349, 220, .26).At(.15)).Low(1100, 1),
		whoosh(3500, 1800, .1, .45).At(.15).Gain(.2),
	)
}

// sidestep is a scrape of the feet, and after the tell a hop.
func sidestep() patch {
	return mix(
		ratchet(3, .14, .7, 1500, 2100).Gain(.6),
		whoosh(900, 2600, .03, .16).At(.2),
	)
}

// windUp is a spring being wound. It lasts as long as the wind-up it announces,
// so the ear can time a dodge; the heavier the attack, the lower it starts.
func windUp(seconds, hz float64, ticks int) func() patch {
	return func() patch {
		return mix(
			ratchet(ticks, seconds-.04, .7, hz*5, hz*10).Gain(.7),
			saw(hz).To(hz*2.4, seconds*1.6).Low(hz*3, 3).Sweep(hz*12,
				seconds*1.6).Tremolo(9/seconds, .5).Env(seconds-.03, .08).Gain(.4),
		)
	}
}

// Hostile shots are low and buzzy where the player's are high and glassy.
func enemyBolt() patch {
	return mix(
		click(1600).Gain(.6),
		square(880).To(280, .2).Vibrato(55, .09).Low(3400, 2.5).Sweep(900, .22).Env(0, .22).Hold(.05),
		thump(260, 150, .07).Gain(.5),
		crackle(900).Band(2200, 1).Env(.01, .22).Gain(.3),
	)
}

func bullet() patch {
	return mix(
		noise().Band(2100, .9).Sweep(900, .07).Env(0, .11).Drive(1.5),
		square(480).To(210, .04).Low(2500, 1).Env(0, .12).Hold(.01).Gain(.7),
		ratchet(2, .045, 1, 3800, 3000).Gain(.3),
	)
}

func orb() patch {
	return mix(
		thump(150, 70, .25).Gain(.7),
		sine(130).To(290, .35).FM(2, 3, 1.2).Vibrato(14, .08).Env(.02, .6).Hold(.05).Gain(.7),
		noise().Low(350, 2).Sweep(1500, .3).Env(.05, .45).Gain(.35),
	)
}

func slam() patch {
	return mix(
		click(1500).Gain(.6),
		thump(150, 36, .7).Hold(.03).Gain(1.2),
		noise().Low(2200, .8).Sweep(140, .3).Env(0, .65).Drive(2).Gain(.8),
		metal(165, .5).Gain(.4),
		crackle(350).To(40, .6).Band(1600, 1).Env(.05, .8).Gain(.2),
	)
}

func lunge() patch {
	return mix(
		saw(230).To(420, .1).Vibrato(42, .16).Band(900, 2).Sweep(1800, .12).Env(.012, .22).Hold(.05).Gain(2),
		whoosh(2800, 700, .04, .26).Gain(.6),
		mix(click(3500), metal(1100, .08).Gain(.6)).At(.17).Gain(.6),
	)
}

func charge() patch {
	return mix(
		thump(140, 60, .25).Gain(.7),
		saw(62).To(135, .9).Low(500, 2).Sweep(1500, .8).Tremolo(16, .7).Env(.02, .5).Hold(.45).Gain(.7),
		noise().Band(2600, 1.5).Tremolo(8, .9).Env(.005, .6).Hold(.3).Gain(.3),
		mix(sine(622), sine(740)).Env(.03, .3).Hold(.12).Gain(.14),
	)
}

func crash() patch {
	return mix(
		blast(.45).Gain(.9),
		metal(233, 1).Gain(.7),
		metal(347, .7).Gain(.5),
		scatter(metal, 6, .5, 700, 2200).At(.1).Gain(.25),
	)
}

func heal() patch {
	bubble := func(note int) patch {
		hz := synth.Hz(note)
		return sine(hz).To(hz*1.5, .07).FM(1, 1, .2).Env(.005, .2)
	}
	return mix(arpeggio(.075, bubble, 64, 67, 71, 74, 76), whoosh(1500, 4500, .25, .3).Gain(.15))
}

func repair() patch {
	return mix(
		ratchet(5, .14, 1, 2400, 2700).Gain(.8),
		crackle(2200).Band(5200, 2).Tremolo(50, .8).Env(.01, .1).Hold(.1).At(.16).Gain(.35),
		metal(1245, .3).At(.33).Gain(.5),
	)
}

func alarm() patch {
	whoop := mix(saw(520).To(1040, .3), square(262).To(524, .3).Gain(.5)).Low(3000, 1.5).Env(.02, .12).Hold(.24)
	gong := metal(1480, .5).Tremolo(22, .9).Hold(.9).Gain(.25)
	return mix(whoop, whoop.At(.38), whoop.At(.76), gong)
}

func deathSmall() patch {
	return mix(
		blast(.36),
		square(820).To(90, .28).Low(2600, 1.5).Env(0, .36).Gain(.4),
		metal(520, .25).Gain(.4),
		scatter(metal, 6, .36, 1300, 3400).At(.06).Gain(.25),
	)
}

func deathLarge() patch {
	return mix(
		blast(.55),
		blast(.4).At(.17).Gain(.7),
		square(620).To(70, 1).Tremolo(14, .7).Low(2400, 2).Sweep(500, .9).Env(0, .6).Hold(.35).Gain(.3),
		metal(392, .7).Gain(.45),
		scatter(metal, 10, .8, 600, 2600).At(.2).Gain(.3),
		mix(thump(130, 60, .25).Gain(.6), metal(220, .4).Gain(.35)).At(.62), // the wreck lands
	)
}

func spawnMark() patch {
	return mix(
		sine(196).To(392, 1.4).FM(1.5, 2, 4).Tremolo(8, .8).Env(.7, .3),
		crackle(60).To(900, 1).Band(2400, 2).Env(.7, .25).Gain(.4),
		sine(784).FM(1.5, 1, .2).Env(.003, .25).Gain(.5),
	)
}

func spawn() patch {
	return mix(
		sine(90).To(340, .1).Env(.01, .2).Drive(2).Gain(.7),
		whoosh(500, 2600, .03, .25).Gain(.6),
		mix(metal(392, .25).Gain(.6), click(1800).Gain(.6)).At(.08),
	)
}

func roar() patch {
	return mix(thump(120, 38, .4).Gain(.6), growl(98, 62, 1.3), crackle(200).Band(2500, 1).Env(.3, 1.6).Gain(.08))
}

func bossPhase() patch {
	return mix(
		blast(.6).Gain(.9),
		metal(220, 1.6).Gain(.5),
		ratchet(14, .8, .7, 900, 3000).At(.2).Gain(.3),
		whoosh(2000, 7000, .7, .5).At(.3).Gain(.3),
		mix(thump(140, 40, .8), growl(87, 147, .9).Gain(.7),
			horn(147, .5, .9).Gain(.25), horn(208, .5, .9).Gain(.25)).At(1),
	)
}

func bossDeath() patch {
	return mix(
		growl(220, 49, 1.3).Tremolo(6, .8).Gain(.3),
		blast(.6).Gain(.7), blast(.45).At(.35).Gain(.5), blast(.55).At(.62).Gain(.6), blast(.4).At(.95).Gain(.6),
		whoosh(400, 6000, .6, .1).At(.8).Gain(.35),
		mix(blast(2.4).Gain(1.1), metal(82, 2.6).Gain(.5), scatter(metal, 16, 1.8, 400, 2600).At(.2).Gain(.2)).At(1.45),
	)
}
