//go:build !js

package audio

import "time"

// driver opens the system's default sound device.
type driver interface {
	hasDevice() bool
	open(*mixer) (output, error)
}

// output is a device that is playing the mix.
type output interface {
	lost() bool
	stop()
}

const (
	checkEvery   = time.Second
	maxRetryWait = time.Minute
)

// keepPlaying plays m as soon as there is a device. With reopen it starts over whenever
// the device is lost or fails to open. Without, it then returns.
func keepPlaying(m *mixer, d driver, reopen bool) {
	retryWait := checkEvery
	for {
		for !d.hasDevice() {
			time.Sleep(checkEvery)
		}
		out, err := d.open(m)
		if err == nil {
			for !out.lost() {
				time.Sleep(checkEvery)
			}
			out.stop()
			m.disconnect()
			retryWait = checkEvery
		}
		if !reopen {
			return
		}
		time.Sleep(retryWait)
		retryWait = min(2*retryWait, maxRetryWait)
	}
}

// disconnect drops the effects, and refuses new ones until a device reads the mix again.
func (m *mixer) disconnect() {
	m.locked(func() {
		m.connected = false
		m.voices.playing = nil
	})
}
