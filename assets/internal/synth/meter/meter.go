// Package meter measures sound, for tests and for the soundcheck program.
package meter

import (
	"math"
	"math/cmplx"

	"github.com/rimefall/rimefall/assets/internal/synth"
)

func decibels(power float64) float64 { return 10 * math.Log10(power+1e-20) }

// Peak is the largest sample, in decibels below full scale.
func Peak(samples []float32) float64 {
	var peak float64
	for _, x := range samples {
		peak = max(peak, math.Abs(float64(x)))
	}
	return decibels(peak * peak)
}

// Offset is the mean of the samples: their DC.
func Offset(samples []float32) float64 {
	var sum float64
	for _, x := range samples {
		sum += float64(x)
	}
	return sum / float64(len(samples))
}

// Loudness is the power of the loudest stretch of the given length, in decibels
// below full scale. Like the ear, it counts bass for less (below 120 Hz) and
// treble for more (4 dB above 1.5 kHz).
func Loudness(samples []float32, seconds float64) float64 {
	window := int(seconds * synth.Rate)
	total := make([]float64, len(samples)+1)
	var bass, body, loudest float64
	for i, s := range samples {
		x := float64(s)
		bass += (x - bass) * (2 * math.Pi * 120 / synth.Rate)
		x -= bass
		body += (x - body) * (2 * math.Pi * 1500 / synth.Rate)
		x += .6 * (x - body)
		total[i+1] = total[i] + x*x
		loudest = max(loudest, total[i+1]-total[max(0, i+1-window)])
	}
	return decibels(loudest / float64(window))
}

// Size is the number of samples that Spectrum looks at.
const Size = 2048

// Spectrum returns the power at each multiple of synth.Rate/Size hertz in the
// Size samples around centre. Beyond their ends the samples count as silence.
func Spectrum(samples []float32, centre int) []float64 {
	x := make([]complex128, Size)
	for i := range x {
		if at := centre - Size/2 + i; at >= 0 && at < len(samples) {
			window := math.Sin(math.Pi * float64(i) / Size)
			x[i] = complex(float64(samples[at])*math.Pow(window, 4), 0)
		}
	}
	power := make([]float64, Size/2)
	for i, c := range fourier(x)[:Size/2] {
		power[i] = real(c)*real(c) + imag(c)*imag(c)
	}
	return power
}

func fourier(x []complex128) []complex128 {
	half := len(x) / 2
	if half == 0 {
		return x
	}
	out := make([]complex128, len(x))
	for i := range half {
		out[i] = x[2*i]
		out[half+i] = x[2*i+1]
	}
	even := fourier(out[:half])
	odd := fourier(out[half:])
	turn := complex(1, 0)
	step := cmplx.Rect(1, -math.Pi/float64(half))
	for i := range half {
		a, b := even[i], turn*odd[i] // read first: at the deepest level, even and odd are parts of out
		out[i] = a + b
		out[half+i] = a - b
		turn *= step
	}
	return out
}

// Brightness is the centre of the whole sound's power on a scale of pitch, in hertz.
func Brightness(samples []float32) float64 {
	var sum, weight float64
	for centre := 0; centre < len(samples); centre += Size / 4 {
		for i, p := range Spectrum(samples, centre)[1:] {
			sum += p * math.Log(float64(i+1)*synth.Rate/Size)
			weight += p
		}
	}
	return math.Exp(sum / weight)
}
