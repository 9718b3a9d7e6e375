// Package uitest plays the interface in tests, frame by frame, with no display.
package uitest

import (
	"image"
	"testing"
	"time"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// Driver is a test's hands on the devices of something that runs in frames.
type Driver struct {
	*inputtest.Devices
	T      testing.TB
	Update func(dt float64) // runs a frame
	Screen func() ui.Screen
}

// Frames runs n frames of a 60 Hz display.
func (d *Driver) Frames(n int) {
	for range n {
		d.Update(1.0 / 60)
	}
}

// Until runs frames, for at most a minute of the game's time, and returns how many it took.
func (d *Driver) Until(what string, done func() bool) (frames int) {
	d.T.Helper()
	for ; !done(); frames++ {
		if frames > 3600 {
			d.T.Fatalf("waited in vain for %s", what)
		}
		d.Frames(1)
	}
	return frames
}

// Soon is Until for what takes real time, such as the system telling of a saved file.
func (d *Driver) Soon(what string, done func() bool) {
	d.T.Helper()
	d.Until(what, func() bool {
		time.Sleep(5 * time.Millisecond)
		return done()
	})
}

// Tap presses a key or a button for one frame.
func (d *Driver) Tap(control input.Control) {
	d.Press(control)
	d.Frames(1)
	d.Release(control)
	d.Frames(1)
}

// Click clicks a point, in screen pixels.
func (d *Driver) Click(at geom.Vec) {
	d.Cursor = at
	d.Tap(input.MouseLeft)
}

// TapScreen touches a point, in screen pixels, for one frame.
func (d *Driver) TapScreen(at geom.Vec) {
	const finger = 9
	d.Touch(finger, at)
	d.Frames(1)
	d.Lift(finger)
	d.Frames(1)
}

// Centre returns the middle of a box of the interface, in screen pixels.
func (d *Driver) Centre(box image.Rectangle) geom.Vec { return d.Screen().Area(box).Centre() }

// Want fails the test if two values differ.
func Want[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
