package replay

// Reel looks up the views of a recording, and keeps the last that it unpacked. It is not safe for concurrent use.
type Reel struct {
	recording *Recording
	decoder   decoder
	unpacked  map[int][]View // by second
}

// Reel returns a new reel of the recording's views.
func (r *Recording) Reel() *Reel { return &Reel{recording: r, unpacked: map[int][]View{}} }

// At returns the last view at or before a tick, or the first. Don't change it.
func (r *Reel) At(tick int) View {
	for n := min(secondOf(max(tick, 0)), len(r.recording.seconds)-1); n > 0; n-- {
		views := r.second(n)
		for i := len(views) - 1; i >= 0; i-- {
			if views[i].Tick <= tick {
				return views[i]
			}
		}
	}
	return r.second(0)[0]
}

func (r *Reel) second(n int) []View {
	const kept = 8
	if r.unpacked[n] == nil {
		if len(r.unpacked) == kept {
			clear(r.unpacked)
		}
		allowance := mostCommands
		r.decoder.open(r.recording.seconds[n]) // Read has decoded it once, so it can't fail
		r.unpacked[n] = decodeSecond(&r.decoder, max(n-1, 0)*secondTicks, &allowance).views
	}
	return r.unpacked[n]
}
