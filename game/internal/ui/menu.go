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

	scrolls bool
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
	// InOrder makes up and down follow the order of the items, not their places.
	// It is for sliders in columns, where left and right are taken.
	InOrder bool

	pressed  bool    // the pointer went down on the focused item
	since    float64 // seconds since the focus moved
	scroller scroller
}

// Update applies one frame of navigation to m.Items.
func (m *Menu) Update(nav input.Nav, p input.Pointer, s Screen, dt float64) Feedback {
	if len(m.Items) == 0 {
		return Nothing
	}
	m.since += dt
	m.Focus = min(m.Focus, len(m.Items)-1)
	m.scroller.update(p, s, dt)
	if m.scroller.dragging {
		m.pressed = false
		return Nothing
	}
	feedback := m.point(p, s.Point(p.Pos))
	if feedback != Nothing || m.pressed {
		return feedback
	}
	it := m.Items[m.Focus]
	switch {
	case nav.Confirm && it.Slider == nil:
		return it.activate()
	case nav.X != 0 && it.Slider != nil:
		return it.Slider.move(it.Slider.Value + nav.X*it.Slider.Step)
	case nav.Y != 0 && m.InOrder:
		return m.stepTo((m.Focus + nav.Y + len(m.Items)) % len(m.Items))
	case nav.Y != 0:
		return m.stepTo(m.neighbour(image.Pt(0, nav.Y)))
	case nav.X != 0:
		return m.stepTo(m.neighbour(image.Pt(nav.X, 0)))
	}
	return Nothing
}

// stepTo moves the focus as a key does, and scrolls to it.
func (m *Menu) stepTo(i int) Feedback {
	m.scroller.reveal(m.Items[i])
	return m.focus(i)
}

// point acts on a release, and only of a press that began on the same item, so
// that a fire button still held from the fight chooses nothing.
func (m *Menu) point(p input.Pointer, at image.Point) Feedback {
	it := m.Items[m.Focus]
	if m.pressed {
		m.pressed = p.Held
		track := it.track()
		switch {
		case m.scroller.grabbed: // it may yet turn out to be a scroll
		case it.Slider != nil && at.X > track.Min.X-sliderSlack:
			share := float64(at.X-track.Min.X) / float64(track.Dx())
			steps := share * float64(it.Slider.Max-it.Slider.Min) / float64(it.Slider.Step)
			return it.Slider.move(it.Slider.Min + int(math.Round(steps))*it.Slider.Step)
		case it.Slider == nil && p.Released && at.In(m.Visible(it)):
			return it.activate()
		}
		return Nothing
	}
	for i, it := range m.Items {
		if (p.Moved || p.Pressed) && at.In(m.Visible(it)) {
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
	m.Focus = i
	m.since = 0
	return Moved
}

// neighbour returns the nearest item in a direction or, past the last one, the
// first from the other side. Sideways it keeps to the row.
func (m *Menu) neighbour(dir image.Point) int {
	const wrap = 1 << 20 // further than anything that is really ahead
	from := m.scroller.unscrolled(m.Items[m.Focus])
	best := m.Focus
	least := math.MaxInt
	for i, it := range m.Items {
		d := Middle(m.scroller.unscrolled(it)).Sub(Middle(from))
		ahead := d.X*dir.X + d.Y*dir.Y
		aside := d.X*dir.Y + d.Y*dir.X
		if ahead == 0 || dir.X != 0 && aside != 0 {
			continue
		}
		if ahead < 0 {
			ahead += wrap
		}
		if cost := 16*ahead + abs(aside); cost < least {
			best = i
			least = cost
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
	to = min(max(to, s.Min), s.Max)
	if to == s.Value {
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

// Columns is Grid with the items running down each column in turn.
func Columns(items []Item, x, y, columns int, size image.Point, gap int) {
	rows := (len(items) + columns - 1) / columns
	left := x - (columns*(size.X+gap)-gap)/2
	for i := range items {
		items[i].Box = Box(left+i/rows*(size.X+gap), y+i%rows*(size.Y+gap), size.X, size.Y)
	}
}
