package audio

import (
	"math"

	"github.com/rimefall/rimefall/assets"
)

// muffledPace is how far each of the muffler's two stages follows its input in
// one frame when it is shut: a cutoff of about 900 Hz. At 1 it changes nothing.
const muffledPace = 2 * math.Pi * 900 / assets.SampleRate

// muffler is the low-pass filter that puts the world under water during Insight.
type muffler struct {
	shut          ramp
	first, second [2]float32
}

func (m *muffler) apply(b *block, muffled bool) {
	var target float32
	if muffled {
		target = 1
	}
	from, to := m.shut.toward(target, 180*ms)
	if from+to == 0 {
		m.first, m.second = b[blockFrames-1], b[blockFrames-1]
		return
	}
	pace := float32(math.Pow(muffledPace, float64(from)))
	step := (float32(math.Pow(muffledPace, float64(to))) - pace) / blockFrames
	for i := range b {
		for side, x := range b[i] {
			// The tiny constant keeps silence from decaying into slow denormal numbers.
			m.first[side] += (x + 1e-15 - m.first[side]) * pace
			m.second[side] += (m.first[side] - m.second[side]) * pace
		}
		b[i] = m.second
		pace += step
	}
}
