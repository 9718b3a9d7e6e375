//go:build !js

package display

import "github.com/hajimehoshi/ebiten/v2"

// CanFullscreen reports whether SetFullscreen can work here.
func CanFullscreen() bool { return true }

// SetFullscreen enters or leaves fullscreen.
func SetFullscreen(on bool) { ebiten.SetFullscreen(on) }

// Measure takes the size that Ebitengine gives to Layout. It returns the size in
// device-independent pixels, and the number of the display's pixels to one of those.
func Measure(layoutWidth, layoutHeight float64) (width, height, ratio float64) {
	return layoutWidth, layoutHeight, ebiten.Monitor().DeviceScaleFactor()
}

// PointerScale returns the factor that turns Ebitengine's positions of the mouse and fingers into screen pixels.
func PointerScale() float64 { return 1 }
