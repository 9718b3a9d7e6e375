//go:build !js

package audio

// bufferFrames is 40 ms.
const bufferFrames = 1280

func awaitDevice(ready <-chan struct{}) { <-ready }
