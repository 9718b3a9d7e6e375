//go:build !js && !windows

package audio

// reopensDevice is off because the system's sound server moves a stream to another device by itself.
const reopensDevice = false

// hasDevice can't tell without opening one.
func hasDevice() bool { return true }
