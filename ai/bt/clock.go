package bt

// flicks counts time in whole units of 1/705,600,000 s. Milliseconds and the
// common frame rates (24, 25, 30, 50, 60, 90, 120, 144, 240) all divide a second
// into whole flicks, so six ticks of 1/60 s are exactly 0.1 s, and stay so
// for centuries. A sum of floats would drift.
type flicks = uint64

const (
	flicksPerSecond = 705_600_000
	// maxSeconds, about 30 years, keeps any one duration far from overflow.
	maxSeconds = 1e9
)

// toFlicks rounds to the nearest flick. Negative times and NaN count as none.
func toFlicks(seconds float64) flicks {
	if !(seconds > 0) {
		return 0
	}
	if seconds > maxSeconds {
		seconds = maxSeconds
	}
	return roundToFlicks(seconds)
}

// roundToFlicks is toFlicks for seconds that are known to be in range.
func roundToFlicks(seconds float64) flicks {
	// The inner conversion forbids a fused multiply-add, which differs between CPUs.
	return flicks(int64(float64(seconds*flicksPerSecond) + 0.5))
}

// saneStep returns a time step that the clock and the nodes can use. One that is
// negative, infinite or NaN counts as no time.
func saneStep(dt float64) float64 {
	if !(dt > 0) || !isFinite(dt) {
		return 0
	}
	return min(dt, maxSeconds)
}

func toSeconds(t flicks) float64 { return float64(t) / flicksPerSecond }

// between returns the seconds from one time to a later one.
func between(from, to flicks) float64 { return toSeconds(to - min(from, to)) }
