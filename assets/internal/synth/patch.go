// Package synth turns descriptions of sounds into samples. It works a Block at
// a time, so that no caller ever waits for a whole sound. It knows nothing of
// the game or of sound devices.
//
// Times are in seconds and frequencies in hertz.
package synth

import (
	"math"
	"slices"
)

// Rate is the number of samples a second. It holds everything up to 16 kHz, for
// two thirds of the work that 48,000 would take.
const Rate = 32000

// Block is one millisecond of sound. Envelopes, glides and filters are worked
// out once a block.
type Block [32]float32

// BlockTime is how long a Block lasts.
const BlockTime = float64(len(Block{})) / Rate

// Patch describes a sound as a stack of layers. Its methods return a copy with
// every layer changed, so they chain:
//
//	Sine(160).To(50, .1).Env(.001, .3).Drive(2)
type Patch []layer

// layer is one source, through one filter, under one envelope.
type layer struct {
	wave                wave
	start, gain, drive  float64
	pitch               glide
	attack, hold, decay float64
	vibrato, tremolo    wobble
	fm                  modulator
	filter              filterKind
	cutoff              glide
	q                   float64
}

type modulator struct{ ratio, index, decay float64 }

type wobble struct{ hz, depth float64 }

// glide is a frequency that moves quickly at first and then settles.
type glide struct{ from, to, time float64 }

func (g glide) at(t float64) float64 {
	if t >= g.time {
		return g.to
	}
	left := 1 - t/g.time
	return g.to * math.Exp(left*left*math.Log(g.from/g.to))
}

func source(w wave, hz float64) Patch {
	return Patch{{wave: w, gain: 1, pitch: glide{from: hz, to: hz}, attack: BlockTime, decay: .1}}
}

// Sine is a pure tone.
func Sine(hz float64) Patch { return source(sine, hz) }

// Triangle is a soft tone.
func Triangle(hz float64) Patch { return source(triangle, hz) }

// Square is a hollow tone.
func Square(hz float64) Patch { return source(square, hz) }

// Saw is a bright tone.
func Saw(hz float64) Patch { return source(saw, hz) }

// Noise is a hiss. It stays as loud whatever filter it goes through.
func Noise() Patch { return source(noise, 0) }

// Crackle is random ticks, so many a second: breaking ice, fire, gravel.
func Crackle(perSecond float64) Patch { return source(crackle, perSecond) }

// Mix plays patches together.
func Mix(patches ...Patch) Patch { return slices.Concat(patches...) }

func (p Patch) each(change func(*layer)) Patch {
	p = slices.Clone(p)
	for i := range p {
		change(&p[i])
	}
	return p
}

// At delays the patch.
func (p Patch) At(t float64) Patch { return p.each(func(l *layer) { l.start += t }) }

// Gain scales the patch's amplitude.
func (p Patch) Gain(g float64) Patch { return p.each(func(l *layer) { l.gain *= g }) }

// Env swells over attack, then dies away by 60 dB over decay.
func (p Patch) Env(attack, decay float64) Patch {
	return p.each(func(l *layer) {
		l.attack = max(attack, BlockTime)
		l.decay = decay
	})
}

// Hold stays at full level between the attack and the decay.
func (p Patch) Hold(t float64) Patch { return p.each(func(l *layer) { l.hold = max(t, 0) }) }

// To glides the pitch to hz over t.
func (p Patch) To(hz, t float64) Patch {
	return p.each(func(l *layer) {
		l.pitch.to = hz
		l.pitch.time = t
	})
}

// Vibrato wobbles the pitch by the fraction depth.
func (p Patch) Vibrato(hz, depth float64) Patch {
	return p.each(func(l *layer) { l.vibrato = wobble{hz, depth} })
}

// Tremolo wobbles the level; at depth 1 it dips to silence.
func (p Patch) Tremolo(hz, depth float64) Patch {
	return p.each(func(l *layer) { l.tremolo = wobble{hz, depth} })
}

// FM modulates a Sine by another at ratio times its pitch. Whole ratios sound
// like instruments and others like metal. The index falls by 60 dB over decay.
func (p Patch) FM(ratio, index, decay float64) Patch {
	return p.each(func(l *layer) { l.fm = modulator{ratio, index, decay} })
}

// Drive saturates. It is for low sounds, to which it adds the overtones that a
// small speaker can play; a high one would alias.
func (p Patch) Drive(amount float64) Patch { return p.each(func(l *layer) { l.drive = amount }) }

// Low keeps what is below hz. A q above 0.7 rings.
func (p Patch) Low(hz, q float64) Patch { return p.filtered(lowPass, hz, q) }

// Band keeps what is near hz, the more narrowly the higher q is.
func (p Patch) Band(hz, q float64) Patch { return p.filtered(bandPass, hz, q) }

// Sweep glides the filter to hz over t.
func (p Patch) Sweep(hz, t float64) Patch {
	return p.each(func(l *layer) {
		l.cutoff.to = hz
		l.cutoff.time = t
	})
}

func (p Patch) filtered(kind filterKind, hz, q float64) Patch {
	return p.each(func(l *layer) {
		l.filter = kind
		l.cutoff = glide{from: hz, to: hz}
		l.q = q
	})
}

// Length is the time until the last layer is silent.
func (p Patch) Length() float64 {
	var end float64
	for i := range p {
		end = max(end, p[i].start+p[i].length())
	}
	return end
}

func (l *layer) length() float64 { return l.attack + l.hold + l.decay }

// level is the layer's amplitude at time t. It starts and ends at exactly 0.
func (l *layer) level(t float64) float64 {
	level := l.gain
	switch {
	case t >= l.length():
		return 0
	case t < l.attack:
		level *= t / l.attack * math.Sqrt(t/l.attack)
	case t > l.attack+l.hold:
		level *= decayCurve((t-l.attack-l.hold)/l.decay) - decayCurve(1)
	}
	if l.tremolo.depth != 0 {
		level *= 1 - l.tremolo.depth*(1-math.Cos(2*math.Pi*l.tremolo.hz*t))/2
	}
	return level
}

// decayCurve goes from 1 down by 60 dB as x goes from 0 to 1.
func decayCurve(x float64) float64 { return math.Exp(-3 * math.Ln10 * x) }

// Amplitude turns decibels into a factor.
func Amplitude(decibels float64) float64 { return math.Pow(10, decibels/20) }

// Hz is the frequency of a MIDI note: 69 is the A at 440, and 1 is a semitone.
func Hz(note int) float64 { return 440 * math.Exp2(float64(note-69)/12) }
