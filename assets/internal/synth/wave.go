package synth

import (
	"math"
	"sync"
)

type wave uint8

const (
	sine wave = iota
	triangle
	square
	saw
	noise
	crackle
)

// maxFrequency is the highest frequency that a tone may hold. It leaves room to play
// a sound 5% faster without anything folding back from half the sample rate.
const maxFrequency = 14000

const tableBits = 11

// table is one cycle of a wave, with the first sample again at its end.
type table [1<<tableBits + 1]float32

// at reads the table; a whole cycle is the range of a uint32.
func (t *table) at(phase uint32) float32 {
	const shift = 32 - tableBits
	i := phase >> shift
	return t[i] + (t[i+1]-t[i])*float32(int32(phase&(1<<shift-1)))*(1.0/(1<<shift))
}

var sineTable = sync.OnceValue(func() *table {
	var t table
	for i := range t {
		t[i] = float32(math.Sin(2 * math.Pi * float64(i) / (1 << tableBits)))
	}
	return &t
})

// A wave is summed from only those harmonics that fit under maxFrequency, so it
// can't alias. Each sum is made when a note first needs it.
var (
	harmonicSteps = [...]int{1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128}
	tables        [saw + 1][len(harmonicSteps)]struct {
		once sync.Once
		sum  *table
	}
)

func tableFor(w wave, topHz float64) *table {
	if w == sine {
		return sineTable()
	}
	step := 0
	for step+1 < len(harmonicSteps) && float64(harmonicSteps[step+1])*topHz <= maxFrequency {
		step++
	}
	slot := &tables[w][step]
	slot.once.Do(func() { slot.sum = sumHarmonics(w, harmonicSteps[step]) })
	return slot.sum
}

func sumHarmonics(w wave, count int) *table {
	var sum table
	sin := sineTable()
	for n := 1; n <= count; n++ {
		amplitude := float32(harmonic(w, n))
		for i := range sum {
			sum[i] += amplitude * sin[i*n&(1<<tableBits-1)]
		}
	}
	return &sum
}

func harmonic(w wave, n int) float64 {
	switch {
	case w == saw:
		return .8 / float64(n)
	case n%2 == 0:
		return 0
	case w == square:
		return .9 / float64(n)
	default:
		return float64(2-n%4) / float64(n*n)
	}
}
