package paint

import "math"

// Clamp01 clamps x to the range from 0 to 1.
func Clamp01(x float64) float64 { return min(max(x, 0), 1) }

// EaseOut goes from 0 to 1, quickly at first.
func EaseOut(t float64) float64 {
	left := 1 - Clamp01(t)
	return 1 - left*left*left
}

// Decay is 1 at age 0 and falls to 0 at the end of its life.
func Decay(age, life float64) float64 { return Clamp01(1 - age/life) }

// Pulse swings between 0 and 1, hertz times a second.
func Pulse(seconds, hertz float64) float64 { return 0.5 + 0.5*math.Sin(2*math.Pi*seconds*hertz) }

// Noise returns a number from 0 up to 1 that depends on its arguments alone.
func Noise(a, b int) float64 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64((h^h>>15)>>8) / (1 << 24)
}
