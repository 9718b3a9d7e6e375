package sfx

import (
	"math"
	"math/rand/v2"

	"github.com/rimefall/rimefall/assets/internal/synth"
)

// Short names, so that a recipe reads as a list of its layers.
type patch = synth.Patch

var (
	mix      = synth.Mix
	sine     = synth.Sine
	triangle = synth.Triangle
	square   = synth.Square
	saw      = synth.Saw
	noise    = synth.Noise
	crackle  = synth.Crackle
)

// click is the transient that tells the ear exactly when something happened.
func click(hz float64) patch { return noise().Band(hz, 1).Env(0, .025) }

// thump is weight: a falling tone, saturated so that a laptop can play it.
func thump(from, to, decay float64) patch {
	return sine(from).To(to, decay*.4).Env(0, decay).Drive(1.8)
}

// whoosh is moving air.
func whoosh(from, to, attack, decay float64) patch {
	return noise().Band(from, 2.5).Sweep(to, attack+decay*.6).Env(attack, decay)
}

// blast is an explosion: a crack, a drop, and a roar that darkens as it fades.
func blast(seconds float64) patch {
	return mix(
		click(2500).Gain(.8),
		thump(170, 42, seconds*.7).Gain(.9),
		noise().Low(5000, .7).Sweep(220, seconds*.6).Env(.002, seconds).Hold(seconds*.04).Drive(1.6),
	)
}

// struck is a ringing body. Its higher modes are weaker and die sooner, and those
// high enough to pierce are weaker still.
func struck(hz, decay float64, modes ...float64) patch {
	var p patch
	for i, ratio := range modes {
		n := float64(i)
		shrill := hz * ratio / 6000
		p = mix(p, sine(hz*ratio).Env(0, decay/(1+.4*n)).Gain(.7/(1+.6*n)/(1+shrill*shrill*shrill)))
	}
	return p
}

// glass is the sound of ice, and so of everything that the player does.
func glass(hz, decay float64) patch { return struck(hz, decay, 1, 2.32, 4.25) }

// metal is the sound of the foundry and its creatures.
func metal(hz, decay float64) patch { return struck(hz, decay, 1, 1.47, 2.09, 2.56, 3.43, 4.81, 6.2) }

// chime is a clear note for good news. Notes are MIDI numbers: 74 is D5.
func chime(note int, decay float64) patch { return struck(synth.Hz(note), decay, 1, 2, 4.01) }

// arpeggio plays notes one after another.
func arpeggio(step float64, play func(note int) patch, notes ...int) patch {
	var p patch
	for i, note := range notes {
		p = mix(p, play(note).At(float64(i)*step))
	}
	return p
}

func chimes(step, decay float64, notes ...int) patch {
	return arpeggio(step, func(note int) patch { return chime(note, decay) }, notes...)
}

// scatter is debris: count pieces between two pitches, thinning out over span.
func scatter(piece func(hz, decay float64) patch, count int, span, low, high float64) patch {
	random := rand.New(rand.NewPCG(uint64(count), uint64(low)))
	var p patch
	for i := range count {
		late := (float64(i) + random.Float64()) / float64(count)
		hz := low * math.Pow(high/low, random.Float64())
		p = mix(p, piece(hz, .1+.2*random.Float64()).At(span*late*math.Sqrt(late)).Gain(1-.85*late))
	}
	return p
}

// ratchet is clockwork: count ticks over span, from one pitch to another. They
// crowd towards the end when haste is below 1, and towards the start above it.
func ratchet(count int, span, haste, from, to float64) patch {
	var p patch
	for i := range count {
		x := float64(i) / float64(count-1)
		hz := from * math.Pow(to/from, x)
		p = mix(p, mix(noise().Band(hz, 5).Env(0, .04), sine(hz*.53).Env(0, .03).Gain(.4)).At(span*math.Pow(x, haste)))
	}
	return p
}

// beep is the voice of a clockwork creature.
func beep(from, to, seconds float64) patch {
	return square(from).To(to, seconds).Low(3200, 1).Env(.004, .09).Hold(seconds)
}

// horn is a brassy note that opens as it sounds.
func horn(hz, seconds, decay float64) patch {
	return mix(saw(hz*.997), saw(hz*1.004).Gain(.6)).Low(hz*1.5, 1).Sweep(hz*6, .15).Env(.03, decay).Hold(seconds)
}

// growl is a great throat: a rough low tone through two vowel-like resonances.
func growl(from, to, seconds float64) patch {
	cords := mix(saw(from).To(to, seconds*1.5), saw(from*1.41).To(to*1.43, seconds*1.5).Gain(.7)).Vibrato(27, .07)
	return mix(
		cords.Band(750, 2).Sweep(330, seconds*1.8).Drive(4).Gain(.8),
		cords.Band(1900, 4).Sweep(900, seconds*1.8).Drive(3).Gain(.6),
		sine(from*.75).To(to*.75, seconds).Drive(2).Gain(.4),
		noise().Low(1600, 2).Sweep(500, seconds*1.8).Tremolo(31, .8).Gain(.45),
	).Env(.12, seconds).Hold(seconds * .55)
}
