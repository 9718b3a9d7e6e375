package input_test

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

type desk struct {
	*inputtest.Devices
	r *input.Reader
}

func newDesk() desk {
	d := desk{Devices: inputtest.New()}
	d.r = input.NewReader(d.Devices, input.DefaultBindings())
	d.r.Touch.Arrange(geom.V(640, 360), 1)
	d.frame()
	return d
}

func (d desk) frame() { d.r.Update(1.0 / 60) }

func (d desk) tap(c input.Control) {
	d.Press(c)
	d.frame()
	d.Release(c)
	d.frame()
}

func (d desk) ticks(n int) (seen []world.Buttons) {
	for range n {
		seen = append(seen, d.r.Buttons())
	}
	return seen
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

func TestKeysGoByPositionAndLabelsByLayout(t *testing.T) {
	d := newDesk()
	d.Layout = map[input.Control]string{"W": "z", "A": "q", "Q": "a", "S": "ы"}
	d.Press("W")
	d.frame()
	want(t, "move", d.r.Move(), geom.V(0, -1))
	want(t, "prompts", d.r.Fill("{move} {bell}"), text.Key("Z")+text.Key("Q")+text.Key("S")+text.Key("D")+" "+text.Key("A"))
}

func TestDiagonalsAreNoFaster(t *testing.T) {
	d := newDesk()
	d.Press("W", "D", "ArrowUp")
	d.frame()
	if m := d.r.Move(); m.Len() > 1.0001 || m.X != -m.Y || m.X < 0.7 {
		t.Errorf("moves by %v", m)
	}
}

func TestATapBetweenTicksIsNotLost(t *testing.T) {
	d := newDesk()
	d.tap("Space")
	for range 6 { // a shatter's hit-stop
		d.frame()
	}
	if got := d.ticks(2); !slices.Equal(got, []world.Buttons{world.Dash, 0}) {
		t.Errorf("the world saw %v", got)
	}
}

func TestASecondTapShowsTheWorldAReleaseFirst(t *testing.T) {
	d := newDesk()
	d.tap("Space")
	d.ticks(1)
	d.tap("Space")
	if got := d.ticks(3); !slices.Equal(got, []world.Buttons{0, world.Dash, 0}) {
		t.Errorf("the world saw %v", got)
	}
}

func TestTapsInNeighbouringFramesAllCount(t *testing.T) {
	d := newDesk()
	d.Down, d.JustPressed = []input.Control{"Space", "ArrowDown"}, []input.Control{"Space", "ArrowDown"}
	for range 2 {
		d.frame()
		want(t, "dash", d.r.Pressed(input.Dash), true)
		want(t, "menu", d.r.Menu.Y, 1)
	}
}

func TestThePressThatClosesAMenuIsNoAction(t *testing.T) {
	d := newDesk()
	d.Press("Space", "D")
	d.frame()
	d.r.Resume()
	d.frame()
	want(t, "buttons", d.r.Buttons(), 0)
	want(t, "move", d.r.Move(), geom.V(1, 0))
	d.Release("Space")
	d.frame()
	d.tap("Space")
	want(t, "buttons after a new press", d.r.Buttons(), world.Dash)
}

func TestLosingFocusInterruptsAndLeavesNoKeyStuck(t *testing.T) {
	d := newDesk()
	d.Press("D", "Tab")
	d.frame()
	d.Focused = false
	d.frame()
	want(t, "interrupted", d.r.Interrupted, true)
	d.Focused = true // the releases went to another window
	d.frame()
	want(t, "move", d.r.Move(), geom.Vec{})
	want(t, "insight", d.r.Held(input.Insight), false)
	d.Release("D")
	d.frame()
	d.Press("D")
	d.frame()
	want(t, "move after a new press", d.r.Move(), geom.V(1, 0))
}

func TestACancelledTouchReleasesEverythingAndIsNoTap(t *testing.T) {
	d := newDesk()
	d.Touch(1, geom.V(100, 200))
	d.Touch(2, d.r.Touch.Buttons[0].Centre)
	d.Press("Q")
	d.frame()
	d.Touch(1, geom.V(150, 200))
	d.Lift(2)
	d.CutOff = true
	d.frame()
	want(t, "pauses beside the debugger", d.r.MustPause(true), true)
	want(t, "a click", d.r.Pointer.Released, false)
	d.frame()
	want(t, "pauses again", d.r.MustPause(false), false)
	want(t, "move", d.r.Move(), geom.Vec{})
	want(t, "buttons", d.r.Buttons(), 0)
}

func TestLosingFocusPausesUnlessTheDebuggerIsAttached(t *testing.T) {
	d := newDesk()
	d.Press(input.MouseLeft)
	d.frame()
	d.Focused = false
	d.frame()
	want(t, "pauses", d.r.MustPause(false), true)
	want(t, "pauses beside the debugger", d.r.MustPause(true), false)
	want(t, "a click", d.r.Pointer.Released, false)
}

func TestEachUnknownPadIsReportedOnce(t *testing.T) {
	d := newDesk()
	var reported []string
	for _, name := range []string{"wheel", "wheel", "", "stick", "wheel"} {
		d.UnknownPad = name
		d.frame()
		reported = append(reported, d.r.UnknownPad)
	}
	if !slices.Equal(reported, []string{"wheel", "", "", "stick", ""}) {
		t.Errorf("reported %q", reported)
	}
}

func TestAPadWorksAfterReconnecting(t *testing.T) {
	d := newDesk()
	for range 2 {
		d.Pads = []input.Pad{{Left: geom.V(0, 1), Right: geom.V(-1, 0)}}
		d.frame()
		want(t, "move", d.r.Move(), geom.V(0, 1))
		want(t, "facing", d.r.Facing(), geom.V(-1, 0))
		want(t, "prompt", d.r.Prompt(input.Dash), text.Button("LB"))
		d.Pads = nil
		d.frame()
		want(t, "interrupted", d.r.Interrupted, true)
		want(t, "move when unplugged", d.r.Move(), geom.Vec{})
	}
}

func TestAnIdlePadNeitherMovesNorInterrupts(t *testing.T) {
	d := newDesk()
	d.Pads = []input.Pad{{Left: geom.V(0.15, 0.1)}}
	d.frame()
	want(t, "move", d.r.Move().Len(), 0)
	want(t, "device", d.r.Device, input.Keyboard)
	d.Pads = nil
	d.frame()
	want(t, "interrupted", d.r.Interrupted, false)
}

func TestANudgedMouseDoesNotTakeOverFromAPad(t *testing.T) {
	d := newDesk()
	d.tap(input.PadA)
	d.Cursor = geom.V(2, 1)
	d.frame()
	want(t, "after a nudge", d.r.Device, input.Gamepad)
	d.Cursor = geom.V(40, 1)
	d.frame()
	want(t, "after a move", d.r.Device, input.Keyboard)
}

func TestAHeldDirectionRepeatsAfterAPause(t *testing.T) {
	d := newDesk()
	d.Press("ArrowDown")
	var at []int
	for frame := range 35 {
		d.frame()
		if d.r.Menu.Y == 1 {
			at = append(at, frame)
		}
	}
	if !slices.Equal(at, []int{0, 23, 30}) {
		t.Errorf("stepped on frames %v", at)
	}
}

func TestTwoThumbsAndAButtonAtOnce(t *testing.T) {
	d := newDesk()
	d.Touch(1, geom.V(100, 200))
	d.Touch(2, geom.V(400, 150))
	d.frame()
	want(t, "a resting thumb fires", d.r.Held(input.Bolt), false)
	d.Touch(1, geom.V(400, 200)) // into the other half
	d.Touch(2, geom.V(400, 100))
	d.Touch(3, d.r.Touch.Buttons[0].Centre)
	d.frame()
	want(t, "move", d.r.Move(), geom.V(1, 0))
	want(t, "facing", d.r.Facing(), geom.V(0, -1))
	want(t, "buttons", d.r.Buttons(), world.Bolt|world.Dash)
	d.Fingers = nil
	d.frame()
	want(t, "move after lifting", d.r.Move(), geom.Vec{})
	want(t, "buttons after lifting", d.r.Buttons(), 0)
}

func TestAClickOnAPanelDoesNotFire(t *testing.T) {
	d := newDesk()
	d.r.Reserve(geom.Rect{Max: geom.V(100, 100)})
	d.Cursor = geom.V(50, 50)
	d.tap(input.MouseLeft)
	want(t, "on the panel", d.r.Buttons(), 0)
	d.Cursor = geom.V(150, 50)
	d.tap(input.MouseLeft)
	want(t, "beside it", d.r.Buttons(), world.Bolt)
}

func TestAssistBendsOnlyANearMiss(t *testing.T) {
	east, near, wide := geom.V(1, 0), geom.Dir(10).Scale(7), geom.Dir(-30).Scale(3)
	aim := func(strength float64, targets ...geom.Vec) geom.Vec {
		return input.Assist(east, slices.Values(targets), strength)
	}
	if got := aim(1, wide, near); !got.Near(geom.Dir(8).Scale(7), 0.01) {
		t.Errorf("aims at %v, want 8° and 7 tiles", got)
	}
	want(t, "a wide miss", aim(1, wide), geom.V(5, 0))
	want(t, "out of range", aim(1, near.Scale(2)), geom.V(5, 0))
	want(t, "turned off", aim(0, near), geom.V(5, 0))
}
