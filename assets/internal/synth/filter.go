package synth

import "math"

type filterKind uint8

const (
	unfiltered filterKind = iota
	lowPass
	bandPass
)

// filter is a two-pole state-variable filter, which stays stable while it sweeps.
type filter struct {
	hz                  float64
	a1, a2, a3          float32
	lowGain, bandGain   float32
	bandState, lowState float32
}

// tune sets the cutoff. For noise it makes up the power that the filter takes
// away, so that a recipe's gains mean the same for every layer.
func (f *filter) tune(kind filterKind, hz, q float64, forNoise bool) {
	if hz == f.hz {
		return
	}
	f.hz = hz
	g := math.Tan(math.Pi * min(hz, maxFrequency) / Rate)
	a1 := 1 / (1 + g*(g+1/q))
	f.a1 = float32(a1)
	f.a2 = float32(g * a1)
	f.a3 = float32(g * g * a1)

	low := 1.0
	band := 0.0
	passed := a1 * g * (q + g)
	if kind == bandPass {
		low = 0
		band = 1 / q
		passed = a1 * g / q
	}
	if forNoise {
		low /= math.Sqrt(passed)
		band /= math.Sqrt(passed)
	}
	f.lowGain = float32(low)
	f.bandGain = float32(band)
}

func (f *filter) apply(b *Block) {
	s1 := f.bandState
	s2 := f.lowState
	for i, x := range b {
		band := f.a1*s1 + f.a2*(x-s2)
		low := s2 + f.a2*s1 + f.a3*(x-s2)
		s1 = 2*band - s1
		s2 = 2*low - s2
		b[i] = low*f.lowGain + band*f.bandGain
	}
	f.bandState = flushDenormal(s1)
	f.lowState = flushDenormal(s2)
}

// DCBlocker takes out the offset that saturation and short low notes leave behind.
type DCBlocker struct{ mean float32 }

// Apply filters a block in place.
func (d *DCBlocker) Apply(b *Block) {
	const lowCut = 2 * math.Pi * 25 / Rate
	for i, x := range b {
		d.mean += (x - d.mean) * lowCut
		b[i] = x - d.mean
	}
	d.mean = flushDenormal(d.mean)
}

// flushDenormal zeroes what is far too quiet to hear. Left to decay, it would become a
// denormal number, which many CPUs handle a hundred times more slowly.
func flushDenormal(x float32) float32 {
	if x > -1e-12 && x < 1e-12 {
		return 0
	}
	return x
}
