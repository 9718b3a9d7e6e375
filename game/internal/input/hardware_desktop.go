//go:build !js

package input

import "github.com/hajimehoshi/ebiten/v2"

// wheelNotch is what Ebitengine reports for one notch of the wheel.
const wheelNotch = 1

// TouchFirst reports whether the main way to point is a finger. Touch works only in a browser.
func TouchFirst() bool { return false }

// Read implements Devices.
func (Hardware) Read(Bindings) State { return readEbitengine() }

// KeyName implements Devices.
func (Hardware) KeyName(c Control) string {
	var key ebiten.Key
	if key.UnmarshalText([]byte(c)) != nil {
		return ""
	}
	return ebiten.KeyName(key)
}
