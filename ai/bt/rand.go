package bt

import "math/bits"

// Rand is an agent's own random stream (SplitMix64). It is one word of plain
// data, so it is saved with the agent. It is also a math/rand/v2 Source.
type Rand struct{ state uint64 }

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float64 returns a number from 0 up to, but not including, 1.
func (r *Rand) Float64() float64 { return float64(float64(r.Uint64()>>11) / (1 << 53)) }

// Range returns a number between lo and hi.
func (r *Rand) Range(lo, hi float64) float64 { return lo + float64((hi-lo)*r.Float64()) }

// IntN returns a whole number from 0 to n-1, or 0 if n is not positive.
func (r *Rand) IntN(n int) int {
	hi, _ := bits.Mul64(r.Uint64(), uint64(max(n, 0)))
	return int(hi)
}

// around draws a duration within deviation of seconds. An exact duration leaves
// the stream alone.
func (r *Rand) around(seconds, deviation float64) flicks {
	if deviation > 0 {
		seconds = r.Range(seconds-deviation, seconds+deviation)
	}
	return toFlicks(seconds)
}
