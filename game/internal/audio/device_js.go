package audio

import (
	"encoding/binary"
	"math"
	"syscall/js"
	"time"

	"github.com/rimefall/rimefall/assets"
)

const (
	feedEvery = 8 * ms
	minBlocks = 3 // in a piece, since each costs a dozen calls into JavaScript
)

// connect plays m through Web Audio, in pieces that are scheduled end to end.
// oto's buffer has a fixed size there, which either lags on a fast machine or
// runs dry on a slow one.
func connect(m *mixer) {
	class := js.Global().Get("AudioContext")
	if !class.Truthy() {
		return
	}
	// JavaScript's exceptions arrive as panics, and none is worth ending the game for.
	defer func() { _ = recover() }()

	awaitFirstInput()
	ignoreSilentSwitch()
	context := class.New(map[string]any{"sampleRate": assets.SampleRate})
	resumeOnInput(context)
	m.next() // the first block is by far the slowest, so it is mixed before any is due
	document := js.Global().Get("document")
	for queue := newQueue(); ; time.Sleep(feedEvery) {
		if context.Get("state").String() != "running" || document.Get("hidden").Bool() {
			continue
		}
		now := time.Duration(context.Get("currentTime").Float() * float64(time.Second))
		if start, blocks := queue.refill(now, minBlocks); blocks > 0 {
			schedule(context, m, start, blocks)
		}
	}
}

// ignoreSilentSwitch has iOS treat the game's sound like a video's, which the silent switch doesn't mute.
func ignoreSilentSwitch() {
	if session := js.Global().Get("navigator").Get("audioSession"); session.Truthy() {
		session.Set("type", "playback")
	}
}

// awaitFirstInput waits for a click, touch or key. A browser refuses sound until
// then, and complains in its console when asked.
func awaitFirstInput() {
	activation := js.Global().Get("navigator").Get("userActivation")
	for activation.Truthy() && !activation.Get("hasBeenActive").Bool() {
		time.Sleep(50 * ms)
	}
}

// resumeOnInput is for browsers that start sound only from within an input's
// handler, or stop it for a phone call.
func resumeOnInput(context js.Value) {
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		if context.Get("state").String() != "running" {
			context.Call("resume")
		}
		return nil
	})
	for _, event := range []string{"keydown", "mouseup", "touchend"} {
		js.Global().Call("addEventListener", event, resume, true)
	}
}

// sides holds a piece's left and right samples as bytes, and is reused.
var sides [2][]byte

func schedule(context js.Value, m *mixer, start time.Duration, blocks int) {
	left := sides[0][:0]
	right := sides[1][:0]
	for range blocks {
		for _, frame := range m.next() {
			left = binary.LittleEndian.AppendUint32(left, math.Float32bits(frame[0]))
			right = binary.LittleEndian.AppendUint32(right, math.Float32bits(frame[1]))
		}
	}
	sides = [2][]byte{left, right}

	piece := context.Call("createBuffer", len(sides), blocks*blockFrames, assets.SampleRate)
	for channel, samples := range sides {
		floats := piece.Call("getChannelData", channel)
		js.CopyBytesToJS(js.Global().Get("Uint8Array").New(floats.Get("buffer"), floats.Get("byteOffset")), samples)
	}
	source := context.Call("createBufferSource")
	source.Set("buffer", piece)
	source.Call("connect", context.Get("destination"))
	source.Call("start", start.Seconds())
	// A piece that starts late must not play over the next. The spare frame allows for rounding.
	source.Call("stop", start.Seconds()+float64(blocks*blockFrames+1)/assets.SampleRate)
}
