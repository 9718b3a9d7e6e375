package audio

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/rimefall/rimefall/assets"
)

const (
	maxVoices   = 24
	pitchSpread = .05

	// A sound that keeps coming loses up to 6 dB, so that a horde isn't a wall of noise.
	repeatWindow  = 220 * ms
	repeatFalloff = .85
	minRepeatGain = .5
)

// placement is how a sound reaches the listener.
type placement struct {
	gain       float64
	pan        float64 // -1 is left and 1 is right
	unfiltered bool    // it isn't in the world, so Insight doesn't muffle it
	// windUpOf is the id of the enemy whose wind-up it is, which may be cut short; else 0.
	windUpOf int
}

// effect is a sound with what the mixer remembers about it.
type effect struct {
	rule
	sound      *assets.Sound
	started    time.Duration // the last time
	repeatGain float64       // its gain then
}

// voice is an effect being played.
type voice struct {
	*effect
	placement
	position, speed float64 // in samples, and samples a frame
	ending          bool    // it fades out over the next block
}

// voices is all the effects that are sounding.
type voices struct {
	playing []voice
	effects map[string]*effect
	random  *rand.Rand
}

func newVoices() voices {
	return voices{effects: map[string]*effect{}, random: rand.New(rand.NewPCG(1, 2))}
}

// start plays a sound if its rule allows, and reports whether it did.
func (vs *voices) start(name string, at placement, now time.Duration) bool {
	e := vs.effects[name]
	if e == nil {
		e = &effect{rule: ruleFor(name), sound: assets.NewSound(name), started: -time.Hour}
		vs.effects[name] = e
	}
	if e.sound == nil || now-e.started < max(e.gap, blockTime) || !vs.makeRoom(e) {
		return false
	}
	if now-e.started < repeatWindow && e.priority <= action {
		e.repeatGain = max(e.repeatGain*repeatFalloff, minRepeatGain)
	} else {
		e.repeatGain = 1
	}
	e.started = now
	at.gain *= e.repeatGain
	speed := 1.0
	if !e.fixedPitch {
		speed += pitchSpread * (2*vs.random.Float64() - 1)
	}
	vs.playing = append(vs.playing, voice{effect: e, placement: at, speed: speed})
	return true
}

// makeRoom ends the oldest copy of e if there are enough of those, or else, if
// all voices are taken, the oldest of the least important. It reports false if
// that is more important than e.
func (vs *voices) makeRoom(e *effect) bool {
	var oldestCopy, weakest *voice
	copies, count := 0, 0
	for i := range vs.playing {
		v := &vs.playing[i]
		if v.ending {
			continue
		}
		count++
		if weakest == nil || v.priority < weakest.priority {
			weakest = v
		}
		if v.effect == e {
			copies++
			if copies == 1 {
				oldestCopy = v
			}
		}
	}
	switch {
	case copies >= e.copies:
		oldestCopy.ending = true
	case count < maxVoices:
	case weakest.priority > e.priority:
		return false
	default:
		weakest.ending = true
	}
	return true
}

// cut ends the wind-ups of some enemies.
func (vs *voices) cut(enemies []int) {
	for i := range vs.playing {
		if v := &vs.playing[i]; v.windUpOf != 0 && slices.Contains(enemies, v.windUpOf) {
			v.ending = true
		}
	}
}

func (vs *voices) mix(world, unfiltered *block) {
	for i := range vs.playing {
		v := &vs.playing[i]
		switch {
		case v.ending && v.position == 0: // it lost its voice before it was heard
		case v.unfiltered:
			v.mix(unfiltered)
		default:
			v.mix(world)
		}
	}
	vs.playing = slices.DeleteFunc(vs.playing, func(v voice) bool { return v.ending })
}

func (v *voice) mix(out *block) {
	end := v.position + v.speed*blockFrames
	samples := v.sound.Samples(int(end) + 4)
	sin, cos := math.Sincos((v.pan + 1) * math.Pi / 4)
	left, right := float32(v.gain*cos*math.Sqrt2), float32(v.gain*sin*math.Sqrt2)
	var fade, fadeStep float32 = 1, 0
	if v.ending {
		fadeStep = 1.0 / blockFrames
	}
	position := v.position
	for i := range out {
		at := int(position)
		if at+4 > len(samples) {
			v.ending = true
			return
		}
		x := interpolateCubic((*[4]float32)(samples[at:]), float32(position-float64(at))) * fade
		out[i][0] += x * left
		out[i][1] += x * right
		position += v.speed
		fade -= fadeStep
	}
	v.position = position
}

// interpolateCubic returns the value at the fraction t from s[1] to s[2], on a
// Catmull-Rom spline. A straight line would lose treble and add aliasing.
func interpolateCubic(s *[4]float32, t float32) float32 {
	return s[1] + t/2*(s[2]-s[0]+t*(2*s[0]-5*s[1]+4*s[2]-s[3]+t*(3*(s[1]-s[2])+s[3]-s[0])))
}
