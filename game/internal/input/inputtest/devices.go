// Package inputtest has devices for tests to press, with no display.
package inputtest

import (
	"slices"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/levels/geom"
)

// Devices is an input.Devices whose state a test sets.
type Devices struct {
	input.State
	Layout map[input.Control]string // what is printed on the keys
}

// New returns idle devices in a window that has the focus.
func New() *Devices { return &Devices{State: input.State{Focused: true}} }

// Read implements input.Devices.
func (d *Devices) Read(input.Bindings) input.State {
	s := d.State
	d.CutOff = false
	s.Down = slices.Clone(s.Down)
	s.Fingers = slices.Clone(s.Fingers)
	s.Pads = slices.Clone(s.Pads)
	return s
}

// KeyName implements input.Devices.
func (d *Devices) KeyName(c input.Control) string { return d.Layout[c] }

// Press holds controls down.
func (d *Devices) Press(controls ...input.Control) { d.Down = append(d.Down, controls...) }

// Release lets controls go.
func (d *Devices) Release(controls ...input.Control) {
	d.Down = slices.DeleteFunc(d.Down, func(c input.Control) bool { return slices.Contains(controls, c) })
}

// Touch puts a finger on the screen, or moves it.
func (d *Devices) Touch(id int, at geom.Vec) {
	d.Lift(id)
	d.Fingers = append(d.Fingers, input.Finger{ID: id, Pos: at})
}

// Lift takes a finger off the screen.
func (d *Devices) Lift(id int) {
	d.Fingers = slices.DeleteFunc(d.Fingers, func(f input.Finger) bool { return f.ID == id })
}
