package entities

import "math"

// The length of a tick.
const (
	TicksPerSecond = 60
	TickSeconds    = 1.0 / TicksPerSecond
)

// Ticks returns the nearest whole number of ticks.
func Ticks(seconds float64) int { return int(math.Round(seconds * TicksPerSecond)) }

// countDown takes one from a running timer, and reports whether that ended it.
func countDown[T int | int32](timer *T) bool {
	if *timer <= 0 {
		return false
	}
	*timer--
	return *timer == 0
}
