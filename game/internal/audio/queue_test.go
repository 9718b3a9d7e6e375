package audio

import (
	"testing"
	"time"
)

func TestTheQueueKeepsUpWithSlowFramesAndShrinksAfterThem(t *testing.T) {
	q := newQueue()
	var now, end time.Duration
	// run refills once a frame, and counts the gaps in the sound.
	run := func(frame, length time.Duration) (gaps int) {
		for stop := now + length; now < stop; {
			now += frame
			start, blocks := q.refill(now, 3)
			if start < now || start < end {
				t.Fatalf("at %v, a piece starts at %v after one that ends at %v", now, start, end)
			}
			if start > end {
				gaps++
			}
			end = start + time.Duration(blocks)*blockTime
		}
		return gaps
	}
	run(16*ms, 16*ms)
	for _, c := range []struct {
		frame, length, delay time.Duration
		gaps                 int
	}{
		{16 * ms, time.Minute, 70 * ms, 0},
		{50 * ms, time.Minute, 110 * ms, 0},
		{200 * ms, time.Minute, 260 * ms, 6},
		{16 * ms, 2 * time.Minute, 70 * ms, 0},
		{time.Hour, time.Hour, 90 * ms, 1}, // a hidden tab
	} {
		if gaps := run(c.frame, c.length); gaps > c.gaps || end-now > c.delay {
			t.Errorf("frames of %v: %d gaps and a delay of %v, want at most %d and %v", c.frame, gaps, end-now, c.gaps, c.delay)
		}
	}
}
