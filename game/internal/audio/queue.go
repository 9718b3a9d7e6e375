package audio

import "time"

const (
	minAhead   = 70 * ms
	maxAhead   = 300 * ms
	lowWater   = 30 * ms // the browser's clock moves in steps, so less than this is nearly dry
	growth     = 20 * ms // each time that it runs that low
	shrinkRate = 500     // it gives back 1 ms in this many
)

// queue decides how far ahead to mix in a browser, where nothing can be mixed
// while the game has the only thread. Every millisecond ahead delays the
// effects, so it keeps as little as the frames of this machine allow.
type queue struct {
	end   time.Duration // of what has been scheduled, on the device's clock
	ahead time.Duration
}

func newQueue() *queue { return &queue{ahead: minAhead} }

// refill returns how many blocks to mix now, which is none or at least least,
// and when they must start.
func (q *queue) refill(now time.Duration, least int) (start time.Duration, blocks int) {
	left := q.end - now
	if left < lowWater {
		q.ahead = min(q.ahead+growth, maxAhead)
	}
	if left < 0 {
		q.end = (now + lowWater).Truncate(blockTime)
	}
	start = q.end
	blocks = int((now + q.ahead - q.end) / blockTime)
	if blocks < least {
		return start, 0
	}
	mixed := time.Duration(blocks) * blockTime
	q.end += mixed
	q.ahead = max(q.ahead-mixed/shrinkRate, minAhead)
	return start, blocks
}
