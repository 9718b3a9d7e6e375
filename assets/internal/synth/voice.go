package synth

import (
	"math"
	"slices"
)

// Voices plays patches. The zero value is ready, and always sounds the same.
type Voices struct {
	playing []voice
	started uint32
}

// Play starts p with the next block.
func (vs *Voices) Play(p Patch, gain float64) {
	for i := range p {
		l := &p[i]
		vs.started++
		v := voice{layer: l, gain: gain, age: -int(math.Round(l.start / BlockTime)), random: vs.started * 2654435761}
		if l.wave < noise {
			top := max(l.pitch.from, l.pitch.to) * (1 + l.vibrato.depth)
			if top > maxFrequency {
				continue
			}
			v.table = tableFor(l.wave, top)
			if l.fm.index > 0 {
				// Sidebands reach about 1.25×index + 2 steps above the carrier.
				v.index = min(l.fm.index, ((maxFrequency/top-1)/l.fm.ratio-2)/1.25)
			}
		}
		vs.playing = append(vs.playing, v)
	}
}

// Idle reports whether everything has died away.
func (vs *Voices) Idle() bool { return len(vs.playing) == 0 }

// Add adds the next block to out.
func (vs *Voices) Add(out *Block) {
	for i := len(vs.playing) - 1; i >= 0; i-- {
		if !vs.playing[i].add(out) {
			vs.playing = slices.Delete(vs.playing, i, i+1)
		}
	}
}

// voice is one layer being played.
type voice struct {
	*layer
	table           *table
	state           filter
	age             int // in blocks; negative while it waits to start
	gain, index     float64
	reached         float32 // the level at the end of the last block
	phase, modPhase uint32
	random          uint32
}

// add adds the next block to out, and reports whether more will follow.
func (v *voice) add(out *Block) bool {
	v.age++
	if v.age <= 0 {
		return true
	}
	t := float64(v.age) * BlockTime
	var b Block
	switch v.wave {
	case noise:
		v.hiss(&b)
	case crackle:
		v.crackle(&b, v.pitch.at(t))
	default:
		v.tone(&b, t)
	}
	if v.filter != unfiltered {
		v.state.tune(v.filter, v.cutoff.at(t), v.q, v.wave >= noise)
		v.state.apply(&b)
	}
	if v.drive > 0 {
		saturate(&b, float32(v.drive))
	}
	level := v.reached
	target := float32(v.level(t) * v.gain)
	step := (target - level) / float32(len(b))
	for i, x := range &b {
		out[i] += x * level
		level += step
	}
	v.reached = target
	return t < v.length()
}

const cycle = 1 << 32

func (v *voice) tone(b *Block, t float64) {
	hz := v.pitch.at(t)
	if v.vibrato.depth != 0 {
		hz *= 1 + v.vibrato.depth*math.Sin(2*math.Pi*v.vibrato.hz*t)
	}
	wave := v.table
	phase := v.phase
	step := uint32(hz * (cycle / float64(Rate)))
	v.phase += step * uint32(len(b))
	if v.index <= 0 || t > v.fm.decay {
		for i := range b {
			b[i] = wave.at(phase)
			phase += step
		}
		return
	}
	modStep := uint32(hz * v.fm.ratio * (cycle / float64(Rate)))
	depth := v.depthAt(t - BlockTime)
	depthStep := (v.depthAt(t) - depth) / float32(len(b))
	for i := range b {
		b[i] = wave.at(phase + uint32(int64(wave.at(v.modPhase)*depth)))
		phase += step
		v.modPhase += modStep
		depth += depthStep
	}
}

// depthAt is how far the modulator pushes the phase at time t.
func (v *voice) depthAt(t float64) float32 {
	return float32(v.index * decayCurve(t/v.fm.decay) * cycle / (2 * math.Pi))
}

// nextRandom returns a random number from -1 to 1.
func (v *voice) nextRandom() float32 {
	v.random ^= v.random << 13
	v.random ^= v.random >> 17
	v.random ^= v.random << 5
	return float32(int32(v.random)) * (1.0 / (1 << 31))
}

func (v *voice) hiss(b *Block) {
	for i := range b {
		b[i] = v.nextRandom()
	}
}

func (v *voice) crackle(b *Block, perSecond float64) {
	chance := perSecond / Rate
	threshold := float32(1 - 2*chance)
	size := float32(.4 / math.Sqrt(chance))
	for i := range b {
		if v.nextRandom() > threshold {
			b[i] = v.nextRandom() * size
		}
	}
}

func saturate(b *Block, drive float32) {
	for i, x := range b {
		x *= drive
		b[i] = x / float32(math.Sqrt(float64(1+x*x)))
	}
}
