package audio

import (
	"syscall/js"
	"time"
)

// bufferFrames is 64 ms. The browser asks for more when half is left, so a frame
// of the game may keep the only thread for 32 ms. It has to be a power of two.
const bufferFrames = 2048

// prepareDevice waits for the first click, touch or key. A browser refuses sound
// until then, and complains in its console when asked.
func prepareDevice() {
	activation := js.Global().Get("navigator").Get("userActivation")
	for activation.Truthy() && !activation.Get("hasBeenActive").Bool() {
		time.Sleep(50 * time.Millisecond)
	}
}

// awaitDevice doesn't wait: oto would be ready only after yet another click or
// key, which someone with a gamepad never makes.
func awaitDevice(<-chan struct{}) {}
