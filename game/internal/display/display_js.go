package display

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

var document = js.Global().Get("document")

// CanFullscreen reports whether SetFullscreen can work here. It can't on an
// iPhone, or in a frame that isn't allowed to.
func CanFullscreen() bool { return document.Get("fullscreenEnabled").Truthy() }

var ignoreRefusal = js.FuncOf(func(js.Value, []js.Value) any { return nil })

// SetFullscreen enters or leaves fullscreen, if the browser agrees. It asks for the
// whole page: Ebitengine asks for the canvas, but goes on sizing the game by the body.
func SetFullscreen(on bool) {
	if !CanFullscreen() || on == ebiten.IsFullscreen() {
		return
	}
	if on {
		document.Get("documentElement").Call("requestFullscreen").Call("catch", ignoreRefusal)
	} else {
		document.Call("exitFullscreen").Call("catch", ignoreRefusal)
	}
}

// ratioChange is the browser's pixel ratio, divided by the one that Ebitengine read at the start.
//
// Ebitengine never reads it again, and gives the canvas the body's size times that first
// ratio. So after a zoom, or a move to another monitor, the page's style sheet enlarges the
// body by this factor and shrinks the canvas's picture by it. The canvas then covers the
// same area as before, with one pixel for each of the display's.
var ratioChange = 1.0

// Measure takes the size that Ebitengine gives to Layout. It returns the size in
// CSS pixels, and the number of the display's pixels to one of those.
func Measure(layoutWidth, layoutHeight float64) (width, height, ratio float64) {
	firstRatio := ebiten.Monitor().DeviceScaleFactor()
	width = layoutWidth / ratioChange
	height = layoutHeight / ratioChange
	ratio = firstRatio * ratioChange

	change := js.Global().Get("devicePixelRatio").Float() / firstRatio
	if change != ratioChange {
		setRatioChange(change)
	}
	return width, height, ratio
}

// setRatioChange takes effect after this frame. It tells Ebitengine to size the canvas again,
// because a zoom and its correction cancel out, and leave the browser no resize to report.
func setRatioChange(change float64) {
	ratioChange = change
	document.Get("documentElement").Get("style").Call("setProperty", "--ratio-change", change)
	window := js.Global()
	resize := window.Get("dispatchEvent").Call("bind", window, window.Get("Event").New("resize"))
	window.Call("setTimeout", resize)
}

// PointerScale returns the factor that turns Ebitengine's positions of the mouse and fingers into screen pixels.
func PointerScale() float64 { return ratioChange }
