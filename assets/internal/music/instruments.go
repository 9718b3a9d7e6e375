package music

import "github.com/rimefall/rimefall/assets/internal/synth"

// instrument makes the patch for a note, and says how much of it goes to the
// echo and the reverb.
type instrument struct {
	echo, reverb float32
	play         func(hz, seconds float64) synth.Patch
}

var (
	mix      = synth.Mix
	sine     = synth.Sine
	triangle = synth.Triangle
	square   = synth.Square
	saw      = synth.Saw
	noise    = synth.Noise
)

// Melody.
var (
	celesta = instrument{.3, .3, func(hz, seconds float64) synth.Patch {
		return mix(
			sine(hz).FM(1, .7, .9).Env(.002, 1.6+seconds),
			sine(hz*2.003).Env(.002, 1.2).Gain(.2),
			sine(hz*4).Env(.002, .45).Gain(.22),
			sine(hz*6.9).Env(.002, .1).Gain(.08),
		)
	}}
	flute = instrument{.2, .3, func(hz, seconds float64) synth.Patch {
		return mix(
			triangle(hz).Vibrato(5.2, .004),
			sine(hz*2).Vibrato(5.2, .004).Gain(.18),
			noise().Band(hz*2, 8).Gain(.06),
		).Env(.05, .35).Hold(seconds - .08)
	}}
	marimba = instrument{.2, .18, func(hz, seconds float64) synth.Patch {
		return mix(
			sine(hz).Env(.002, .6+seconds),
			sine(hz*4).Env(.002, .22).Gain(.4),
			noise().Band(hz*2, 2).Env(.002, .025).Gain(.25),
		)
	}}
	lead = instrument{.25, .18, func(hz, seconds float64) synth.Patch {
		return mix(saw(hz*1.003).Vibrato(5.6, .005), square(hz*.998).Gain(.5), saw(hz/2).Gain(.35)).
			Low(5200, .9).Sweep(2400, .4).Env(.01, .22).Hold(seconds - .04)
	}}
	reed = instrument{.18, .15, func(hz, seconds float64) synth.Patch {
		return mix(square(hz).Vibrato(6, .004), square(hz*.501).Gain(.5)).
			Low(4500, 1.6).Sweep(1900, .2).Env(.006, .16).Hold(seconds - .05)
	}}
	// The horn and the cello sound an octave below what is written.
	horn = instrument{.1, .25, func(hz, seconds float64) synth.Patch {
		return mix(saw(hz*.498), saw(hz*.502).Vibrato(5, .004).Gain(.6)).
			Low(450, 1.1).Sweep(2600, .16).Env(.03, .3).Hold(seconds - .07)
	}}
	cello = instrument{.12, .35, func(hz, seconds float64) synth.Patch {
		return mix(saw(hz/2).Vibrato(5, .006), triangle(hz*.501).Gain(.4)).
			Low(700, 1.3).Sweep(1400, .5).Env(.09, .5).Hold(seconds - .12)
	}}
)

// Accompaniment.
var (
	violas = instrument{0, .4, func(hz, seconds float64) synth.Patch {
		return mix(saw(hz*.996).Vibrato(.31, .002), saw(hz*1.004).Vibrato(.43, .002).Gain(.7)).
			Low(700, .6).Sweep(1700, seconds).Env(.35, 1.3).Hold(seconds - .4)
	}}
	frost = instrument{0, .5, func(hz, seconds float64) synth.Patch {
		return mix(triangle(hz).Tremolo(.4, .3), sine(hz*2.005).Tremolo(.67, .7).Gain(.35)).
			Env(.6, 1.8).Hold(seconds - .65)
	}}
	organ = instrument{0, .35, func(hz, seconds float64) synth.Patch {
		return mix(square(hz).Low(2200, .7), sine(hz*2.002).Gain(.6), sine(hz*4).Tremolo(6, .4).Gain(.25)).
			Env(.04, .35).Hold(seconds - .08)
	}}
	harp = instrument{.22, .3, func(hz, _ float64) synth.Patch {
		return saw(hz).Low(hz*7, .7).Sweep(hz*1.5, .35).Env(.003, 1.4)
	}}
	pluck = instrument{.3, .12, func(hz, _ float64) synth.Patch {
		return square(hz).Low(hz*9, 1.8).Sweep(hz*1.4, .13).Env(.002, .3)
	}}
	icicle = instrument{.6, .6, func(hz, _ float64) synth.Patch {
		return mix(sine(hz).Env(.002, .9), sine(hz*2.76).Env(.002, .25).Gain(.25))
	}}
	stab = instrument{.1, .2, func(hz, seconds float64) synth.Patch {
		return mix(saw(hz*.997), saw(hz*1.004).Gain(.6)).Low(4000, 1).Sweep(800, .2).Env(.006, .2).Hold(seconds / 2)
	}}
	deepBass = instrument{0, 0, func(hz, seconds float64) synth.Patch {
		return sine(hz).FM(1, 1.1, 8*seconds).Env(.02, .3).Hold(seconds - .1)
	}}
	pickedBass = instrument{0, 0, func(hz, seconds float64) synth.Patch {
		return saw(hz).Low(1700, 1.5).Sweep(330, .15).Env(.004, .12).Hold(seconds * .6)
	}}
	growlBass = instrument{0, .03, func(hz, seconds float64) synth.Patch {
		return saw(hz).Low(1100, 2.2).Sweep(280, .16).Drive(2.5).Env(.004, .1).Hold(seconds * .6)
	}}
)

// drum makes an instrument that always sounds the same.
func drum(reverb float32, layers ...synth.Patch) instrument {
	return instrument{0, reverb, func(_, _ float64) synth.Patch { return mix(layers...) }}
}

var (
	kick = drum(0, sine(170).To(50, .07).Env(0, .32).Drive(1.6), noise().Band(2800, 1).Env(0, .015).Gain(.25))
	tom  = drum(.25, sine(165).To(88, .14).Env(.002, .55).Drive(1.4), noise().Band(500, 1).Env(0, .09).Gain(.45))

	snare = drum(.2,
		noise().Band(3000, .7).Env(0, .24),
		triangle(260).To(185, .04).Env(0, .14).Gain(.9))
	hat    = drum(.04, noise().Band(9000, 2).Env(0, .07))
	shaker = drum(.15, noise().Band(6500, 2.5).Env(.015, .1))
	cymbal = drum(.3, noise().Band(7500, 1.2).Sweep(5500, 1.5).Env(.003, 2.2),
		noise().Band(3700, 9).Env(.003, 1.2).Gain(.3))
	clock = drum(.2, noise().Band(2300, 7).Env(0, .05), sine(1175).Env(0, .04).Gain(.5))
	anvil = drum(.3,
		sine(1047).Env(0, .5).Gain(.5), sine(1568).Env(0, .4).Gain(.4), sine(2830).Env(0, .3).Gain(.35),
		sine(4410).Env(0, .16).Gain(.25), noise().Band(3500, 1).Env(0, .03).Gain(.7))
	steam  = drum(.3, noise().Band(2500, 2).Sweep(5500, .4).Env(.2, .5))
	wind   = drum(.5, noise().Band(600, 5).Sweep(1700, 6).Tremolo(.37, .5).Env(3, 9))
	embers = drum(.3, synth.Crackle(14).Band(2600, 1.2).Env(1, 4).Hold(2), noise().Band(180, 2).Env(2, 5).Gain(.5))
)
