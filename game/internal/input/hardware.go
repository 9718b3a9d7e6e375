package input

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/rimefall/rimefall/game/internal/display"
	"github.com/rimefall/rimefall/levels/geom"
)

// Hardware reads the real devices, through Ebitengine.
type Hardware struct{}

// readEbitengine returns the devices as Ebitengine sees them.
func readEbitengine() State {
	scale := display.PointerScale()
	s := State{Cursor: geom.V(ebiten.CursorPositionF()).Scale(scale), Focused: ebiten.IsFocused()}
	if math.IsNaN(s.Cursor.X) { // as it is until the window has a size
		s.Cursor = geom.Vec{}
	}
	_, wheelUp := ebiten.Wheel()
	s.Wheel = -wheelUp / wheelNotch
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
		s.Fingers = append(s.Fingers, Finger{int(id), geom.V(ebiten.TouchPositionF(id)).Scale(scale)})
	}
	// Pads are listed afresh each frame, because one that reconnects may get another id.
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			s.addPad(id)
		} else if len(inpututil.AppendJustPressedGamepadButtons(id, nil)) > 0 {
			// Some mice and keyboards pose as pads too, so it counts only once it is used.
			s.UnknownPad = ebiten.GamepadName(id)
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
