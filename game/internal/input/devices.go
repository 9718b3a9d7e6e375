package input

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/rimefall/rimefall/levels/geom"
)

// Devices is the hardware. Tests put an inputtest.Devices in its place.
type Devices interface {
	// Read returns the state of every device. It is called once a frame.
	Read() State
	// KeyName returns what is printed on a key in the user's layout, or "".
	KeyName(Control) string
}

// State is the devices at one moment. Positions are in screen pixels.
type State struct {
	Down        []Control // held, or tapped since the last frame
	JustPressed []Control // those of Down that went down since the last frame, where the device can tell
	Cursor      geom.Vec
	Fingers     []Finger
	Pads        []Pad
	Focused     bool
}

// Finger is a touch on the screen.
type Finger struct {
	ID  int
	Pos geom.Vec
}

// Pad is the sticks of a connected gamepad.
type Pad struct{ Left, Right geom.Vec }

// Hardware reads the real devices, through Ebitengine.
type Hardware struct{}

// Read implements Devices.
func (Hardware) Read() State {
	s := State{Cursor: geom.V(ebiten.CursorPositionF()), Focused: ebiten.IsFocused()}
	if math.IsNaN(s.Cursor.X) { // as it is until the window has a size
		s.Cursor = geom.Vec{}
	}
	for key := range ebiten.KeyMax + 1 {
		if !eitherSide(key) {
			s.add(Control(key.String()), ebiten.IsKeyPressed(key), inpututil.IsKeyJustPressed(key))
		}
	}
	for i, c := range mouseButtons {
		button := ebiten.MouseButton(i)
		s.add(c, ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button))
	}
	for _, id := range ebiten.AppendTouchIDs(nil) {
		s.Fingers = append(s.Fingers, Finger{int(id), geom.V(ebiten.TouchPositionF(id))})
	}
	// Pads are listed afresh each frame, because one that reconnects may get another id.
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			s.addPad(id)
		}
	}
	return s
}

// add notes a control. A tap that began and ended within one frame is justPressed, but not held.
func (s *State) add(c Control, held, justPressed bool) {
	if held || justPressed {
		s.Down = append(s.Down, c)
	}
	if justPressed {
		s.JustPressed = append(s.JustPressed, c)
	}
}

func (s *State) addPad(id ebiten.GamepadID) {
	stick := func(x, y ebiten.StandardGamepadAxis) geom.Vec {
		return geom.V(ebiten.StandardGamepadAxisValue(id, x), ebiten.StandardGamepadAxisValue(id, y))
	}
	s.Pads = append(s.Pads, Pad{
		Left:  stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical),
		Right: stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical),
	})
	for i, c := range padButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(i)) {
			s.Down = append(s.Down, c)
		}
	}
}

// KeyName implements Devices.
func (Hardware) KeyName(c Control) string {
	var key ebiten.Key
	if key.UnmarshalText([]byte(c)) != nil {
		return ""
	}
	return ebiten.KeyName(key)
}
