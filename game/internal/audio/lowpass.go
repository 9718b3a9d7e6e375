package audio

import (
	"math"

	"github.com/rimefall/rimefall/assets"
)

// lowPassRate is how far each of the lowPass's two stages follows its input in
// one frame when it is fully on: a cutoff of about 900 Hz. At 1 it changes nothing.
const lowPassRate = 2 * math.Pi * 900 / assets.SampleRate

// lowPass is two one-pole low-pass filters in a row, which muffle the world during Insight.
type lowPass struct {
	amount        ramp
	first, second [2]float32
}

func (f *lowPass) apply(b *block, muffled bool) {
	var target float32
	if muffled {
		target = 1
	}
	from, to := f.amount.toward(target, 180*ms)
	if from+to == 0 {
		f.first = b[blockFrames-1]
		f.second = b[blockFrames-1]
		return
	}
	rate := float32(math.Pow(lowPassRate, float64(from)))
	step := (float32(math.Pow(lowPassRate, float64(to))) - rate) / blockFrames
	for i := range b {
		for side, x := range b[i] {
			// The tiny constant keeps silence from decaying into slow denormal numbers.
			f.first[side] += (x + 1e-15 - f.first[side]) * rate
			f.second[side] += (f.first[side] - f.second[side]) * rate
		}
		b[i] = f.second
		rate += step
	}
}
