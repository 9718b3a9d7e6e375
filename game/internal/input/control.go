// Package input turns keyboards, mice, gamepads and touch screens into the
// player's actions and into menu navigation. It knows no scene and no camera.
package input

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Control is a key, a mouse button or a pad button, by the name it has in the
// settings file. A key is named for its position on a US keyboard, so "W" is
// the same place on every layout.
type Control string

// The controls that have a fixed meaning, or are no keys.
const (
	MouseLeft    Control = "MouseLeft"
	MouseRight   Control = "MouseRight"
	MouseMiddle  Control = "MouseMiddle"
	MouseBack    Control = "MouseBack"
	MouseForward Control = "MouseForward"

	PadA     Control = "PadA"
	PadB     Control = "PadB"
	PadStart Control = "PadStart"
	PadUp    Control = "PadUp"
	PadDown  Control = "PadDown"
	PadLeft  Control = "PadLeft"
	PadRight Control = "PadRight"

	Escape     Control = "Escape"
	Meter      Control = "F3"
	Fullscreen Control = "F11"
)

var mouseButtons = [...]Control{
	ebiten.MouseButtonLeft:   MouseLeft,
	ebiten.MouseButtonMiddle: MouseMiddle,
	ebiten.MouseButtonRight:  MouseRight,
	ebiten.MouseButton3:      MouseBack,
	ebiten.MouseButton4:      MouseForward,
}

var padButtons = [...]Control{
	ebiten.StandardGamepadButtonRightBottom:      PadA,
	ebiten.StandardGamepadButtonRightRight:       PadB,
	ebiten.StandardGamepadButtonRightLeft:        "PadX",
	ebiten.StandardGamepadButtonRightTop:         "PadY",
	ebiten.StandardGamepadButtonFrontTopLeft:     "PadLB",
	ebiten.StandardGamepadButtonFrontTopRight:    "PadRB",
	ebiten.StandardGamepadButtonFrontBottomLeft:  "PadLT",
	ebiten.StandardGamepadButtonFrontBottomRight: "PadRT",
	ebiten.StandardGamepadButtonCenterLeft:       "PadBack",
	ebiten.StandardGamepadButtonCenterRight:      PadStart,
	ebiten.StandardGamepadButtonLeftStick:        "PadL3",
	ebiten.StandardGamepadButtonRightStick:       "PadR3",
	ebiten.StandardGamepadButtonLeftTop:          PadUp,
	ebiten.StandardGamepadButtonLeftBottom:       PadDown,
	ebiten.StandardGamepadButtonLeftLeft:         PadLeft,
	ebiten.StandardGamepadButtonLeftRight:        PadRight,
}

func (c Control) onPad() bool   { return slices.Contains(padButtons[:], c) }
func (c Control) onMouse() bool { return slices.Contains(mouseButtons[:], c) }

// reserved controls can't be bound, so there is always a way to the menus.
func (c Control) reserved() bool {
	return c == Escape || c == PadStart || c == Fullscreen || c == Meter
}

// parseControl finds a control by its name in any letter case.
func parseControl(name string) (Control, bool) {
	for _, c := range slices.Concat(mouseButtons[:], padButtons[:]) {
		if strings.EqualFold(name, string(c)) {
			return c, true
		}
	}
	var key ebiten.Key
	if key.UnmarshalText([]byte(name)) != nil || eitherSide(key) {
		return "", false
	}
	return Control(key.String()), true
}

// eitherSide reports whether key stands for two, as Shift does for ShiftLeft and ShiftRight.
func eitherSide(key ebiten.Key) bool {
	return key == ebiten.KeyShift || key == ebiten.KeyControl || key == ebiten.KeyAlt || key == ebiten.KeyMeta
}
