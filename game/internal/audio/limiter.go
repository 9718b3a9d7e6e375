package audio

const (
	ceiling        = .89  // 1 dB below full scale
	limiterRelease = .025 // of the way back to full gain in each block: about 160 ms
)

// limiter keeps the mix under the ceiling without distorting it. It holds one
// block back, so that it can turn down smoothly before a peak arrives.
type limiter struct {
	held    block
	allowed float32 // the most gain that the held block can take
	gain    float32
}

func (l *limiter) apply(b *block) {
	var peak float32 = ceiling
	for _, frame := range b {
		for _, x := range frame {
			if x < 0 {
				x = -x
			}
			if x > peak {
				peak = x
			}
		}
	}
	allowed := ceiling / peak
	gain := min(l.gain+(1-l.gain)*limiterRelease, l.allowed, allowed)

	var out block
	out.add(&l.held, l.gain, gain)
	l.held = *b
	l.allowed = allowed
	l.gain = gain
	*b = out
}
