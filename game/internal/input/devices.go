package input

import "github.com/rimefall/rimefall/levels/geom"

// Devices is the hardware. Tests put an inputtest.Devices in its place.
type Devices interface {
	// Read returns the state of every device. It is called once a frame.
	// The bindings tell a browser which keys the game needs for itself.
	Read(Bindings) State
	// KeyName returns what is printed on a key in the user's layout, or "".
	KeyName(Control) string
}

// State is the devices at one moment. Positions are in screen pixels.
type State struct {
	Down        []Control // held, or tapped since the last frame
	JustPressed []Control // those of Down that went down since the last frame, where the device can tell
	Cursor      geom.Vec
	Wheel       float64 // notches since the last frame; positive is down the page
	Fingers     []Finger
	Pads        []Pad
	Focused     bool
	// CutOff is set once after the system took the controls away: it hid the page, or cancelled a touch.
	CutOff bool
	// UnknownPad is the name of a pad that has no standard layout, when a button of it goes down.
	UnknownPad string
}

// Finger is a touch on the screen.
type Finger struct {
	ID  int
	Pos geom.Vec
}

// Pad is the sticks of a connected gamepad.
type Pad struct{ Left, Right geom.Vec }
