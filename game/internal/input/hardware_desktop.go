//go:build !js

package input

import "github.com/hajimehoshi/ebiten/v2"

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
