package replay

import "github.com/rimefall/rimefall/game/internal/worldview"

// ViewReader looks up the views of a recording, and caches the last few seconds
// that it unpacked. It is not safe for concurrent use.
type ViewReader struct {
	recording *Recording
	decoder   decoder
	cache     map[int][]worldview.View // by second
}

// Views returns a new reader of the recording's views.
func (r *Recording) Views() *ViewReader {
	return &ViewReader{recording: r, cache: map[int][]worldview.View{}}
}

// At returns the last view at or before a tick, or the first. Don't change it.
func (r *ViewReader) At(tick int) worldview.View {
	latest := min(secondOf(max(tick, 0)), len(r.recording.seconds)-1)
	for n := latest; n > 0; n-- {
		views := r.second(n)
		for i := len(views) - 1; i >= 0; i-- {
			if views[i].Tick <= tick {
				return views[i]
			}
		}
	}
	return r.second(0)[0]
}

func (r *ViewReader) second(n int) []worldview.View {
	const cachedSeconds = 8
	if r.cache[n] != nil {
		return r.cache[n]
	}
	if len(r.cache) == cachedSeconds {
		clear(r.cache)
	}
	commandsLeft := maxCommands
	baseTick := max(n-1, 0) * ticksPerSecond
	r.decoder.open(r.recording.seconds[n]) // Read has decoded it once, so it can't fail
	r.cache[n] = decodeSecond(&r.decoder, baseTick, &commandsLeft).views
	return r.cache[n]
}
