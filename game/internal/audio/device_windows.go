package audio

import "syscall"

// reopensDevice is on because unplugging the only headphones ends the stream for good.
const reopensDevice = true

var waveOutGetNumDevs = syscall.NewLazyDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// hasDevice reports whether anything could play sound. With no device, oto
// would report no error and play into nothing for ever.
func hasDevice() bool {
	if waveOutGetNumDevs.Find() != nil {
		return true // let oto try
	}
	count, _, _ := waveOutGetNumDevs.Call()
	return uint32(count) > 0
}
