package ui

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/game/internal/input"
)

// Item is something in a menu. A screen lists its items afresh each frame, so
// they always show the present state and fit the present window.
type Item struct {
	Label    string
	Value    string // shown at the right
	Help     string // shown while it has the focus
	Box      image.Rectangle
	Disabled bool

	Do     func()                       // on confirming or clicking
	Slider *Slider                      // moved by left and right, or dragged
	Paint  func(c Canvas, focused bool) // in place of the usual button
}

// Slider is a number in a range.
type Slider struct {
	Value, Min, Max, Step int
	Set                   func(int)
}

// Feedback is what a menu did in a frame, for the sound.
type Feedback uint8

// The kinds of feedback.
const (
	Nothing Feedback = iota
	Moved
	Confirmed
	Denied
)

// Menu moves the focus among items, wherever on the screen they are.
type Menu struct {
	Items []Item
	Focus int

	pressed bool    // the pointer went down on the focused item
	since   float64 // seconds since the focus moved
}

// Update applies one frame of navigation to m.Items.
func (m *Menu) Update(nav input.Nav, p input.Pointer, s Screen, dt float64) Feedback {
	if len(m.Items) == 0 {
		return Nothing
	}
	m.since += dt
	m.Focus = min(m.Focus, len(m.Items)-1)
	if feedback := m.point(p, s.Point(p.Pos)); feedback != Nothing || m.pressed {
		return feedback
	}
	switch it := m.Items[m.Focus]; {
	case nav.Confirm && it.Slider == nil:
		return it.activate()
	case nav.X != 0 && it.Slider != nil:
		return it.Slider.move(it.Slider.Value + nav.X*it.Slider.Step)
	case nav.Y != 0:
		return m.focus(m.neighbour(image.Pt(0, nav.Y)))
	case nav.X != 0:
		return m.focus(m.neighbour(image.Pt(nav.X, 0)))
	}
	return Nothing
}

// point acts on a release, and only of a press that began on the same item, so
// that a fire button still held from the fight chooses nothing.
func (m *Menu) point(p input.Pointer, at image.Point) Feedback {
	if it := m.Items[m.Focus]; m.pressed {
		m.pressed = p.Held
		switch track := it.track(); {
		case it.Slider != nil && at.X > track.Min.X-sliderSlack:
			share := float64(at.X-track.Min.X) / float64(track.Dx())
			steps := share * float64(it.Slider.Max-it.Slider.Min) / float64(it.Slider.Step)
			return it.Slider.move(it.Slider.Min + int(math.Round(steps))*it.Slider.Step)
		case it.Slider == nil && p.Released && at.In(it.Box):
			return it.activate()
		}
		return Nothing
	}
	for i, it := range m.Items {
		if (p.Moved || p.Pressed) && at.In(it.Box) {
			m.pressed = p.Pressed
			return m.focus(i)
		}
	}
	return Nothing
}

func (m *Menu) focus(i int) Feedback {
	if i == m.Focus {
		return Nothing
	}
	m.Focus, m.since = i, 0
	return Moved
}

// neighbour returns the nearest item in a direction or, past the last one, the
// first from the other side. Sideways it keeps to the row.
func (m *Menu) neighbour(dir image.Point) int {
	const wrap = 1 << 20 // further than anything that is really ahead
	from := m.Items[m.Focus].Box
	best, least := m.Focus, math.MaxInt
	for i, it := range m.Items {
		d := Middle(it.Box).Sub(Middle(from))
		ahead, aside := d.X*dir.X+d.Y*dir.Y, d.X*dir.Y+d.Y*dir.X
		if ahead == 0 || dir.X != 0 && aside != 0 {
			continue
		}
		if ahead < 0 {
			ahead += wrap
		}
		if cost := 16*ahead + max(aside, -aside); cost < least {
			best, least = i, cost
		}
	}
	return best
}

func (it Item) activate() Feedback {
	if it.Disabled || it.Do == nil {
		return Denied
	}
	it.Do()
	return Confirmed
}

func (s *Slider) move(to int) Feedback {
	if to = min(max(to, s.Min), s.Max); to == s.Value {
		return Nothing
	}
	s.Set(to)
	return Moved
}

// Help returns that of the item in focus.
func (m *Menu) Help() string {
	if m.Focus >= len(m.Items) {
		return ""
	}
	return m.Items[m.Focus].Help
}

// Grid places items in rows, centred on x from y down. Each is of the given
// size, and the last row is centred too if it is short. It returns items.
func Grid(items []Item, x, y, columns int, size image.Point, gap int) []Item {
	for i := range items {
		row := i / columns
		inRow := min(columns, len(items)-row*columns)
		left := x - (inRow*(size.X+gap)-gap)/2
		items[i].Box = Box(left+i%columns*(size.X+gap), y+row*(size.Y+gap), size.X, size.Y)
	}
	return items
}
