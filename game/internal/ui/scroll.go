package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/rimefall/rimefall/game/internal/input"
)

// In interface pixels.
const (
	dragSlack = 6 // that a press may wander before it is a drag
	wheelStep = 24
)

// glideDecay is the rate at which a flicked menu slows down, in a second.
const glideDecay = 5

// scroller moves items up and down behind a view that is too low for them.
type scroller struct {
	view   image.Rectangle
	limit  int // the greatest offset; 0 if everything fits
	offset float64
	speed  float64 // in pixels a second

	grabbed   bool // the pointer went down in the view, and is still down
	dragging  bool // and has since moved far enough to scroll
	grabbedAt image.Point
	lastY     float64
}

// Scroll moves some of the menu's items into a view. They were laid out from y = 0 down, in a
// space of some height. If that is more than the view's they scroll: by dragging, by the wheel,
// and to follow the focus.
func (m *Menu) Scroll(items []Item, height int, view image.Rectangle) {
	m.scroller.view = view
	m.scroller.limit = max(height-view.Dy(), 0)
	m.scroller.move(0)
	for i := range items {
		items[i].scrolls = m.scroller.limit > 0
		items[i].Box = items[i].Box.Add(image.Pt(0, view.Min.Y-m.scroller.shift()))
	}
}

// Scrolled returns a canvas that draws only where the menu's scrolling items show.
func (m *Menu) Scrolled(c Canvas) Canvas {
	if m.scroller.limit == 0 {
		return c
	}
	return c.Clipped(m.scroller.view)
}

// Visible returns the part of an item's box that isn't scrolled out of sight.
func (m *Menu) Visible(it Item) image.Rectangle {
	if it.scrolls {
		return it.Box.Intersect(m.scroller.view)
	}
	return it.Box
}

func (s *scroller) shift() int { return int(math.Round(s.offset)) }

func (s *scroller) move(by float64) { s.offset = min(max(s.offset+by, 0), float64(s.limit)) }

// unscrolled returns where an item is before any scrolling.
func (s *scroller) unscrolled(it Item) image.Rectangle {
	if it.scrolls {
		return it.Box.Add(image.Pt(0, s.shift()))
	}
	return it.Box
}

// reveal scrolls an item into view, with a little of its neighbour.
func (s *scroller) reveal(it Item) {
	if it.scrolls {
		peek := min(10, (s.view.Dy()-it.Box.Dy())/2)
		s.speed = 0
		s.move(float64(max(it.Box.Max.Y+peek-s.view.Max.Y, 0) - max(s.view.Min.Y+peek-it.Box.Min.Y, 0)))
	}
}

func (s *scroller) update(p input.Pointer, screen Screen, dt float64) {
	at := screen.Point(p.Pos)
	y := p.Pos.Y / float64(screen.Unit)
	switch {
	case p.Pressed:
		s.grabbed = s.limit > 0 && at.In(s.view)
		s.grabbedAt = at
		s.speed = 0
	case !p.Held:
		s.grabbed = false
		s.dragging = false
		s.move(s.speed*dt + wheelStep*p.Wheel)
		s.speed *= math.Exp(-glideDecay * dt)
	case s.dragging:
		s.move(s.lastY - y)
		s.speed = (s.speed + (s.lastY-y)/max(dt, 1e-3)) / 2
	case s.grabbed && abs(at.Y-s.grabbedAt.Y) > max(dragSlack, abs(at.X-s.grabbedAt.X)):
		s.dragging = true
		s.move(float64(s.grabbedAt.Y - at.Y))
	case abs(at.X-s.grabbedAt.X) > dragSlack: // a drag along a slider
		s.grabbed = false
	}
	s.lastY = y
}

func abs(n int) int { return max(n, -n) }

// draw shows that there is more: by a shadow at the edge that hides it, and by a bar at the right.
func (s *scroller) draw(c Canvas) {
	if s.limit == 0 {
		return
	}
	const shadow = 10
	v := s.view
	c.Faded(s.offset/shadow).Down(Box(v.Min.X, v.Min.Y, v.Dx(), shadow), Ink, color.RGBA{})
	c.Faded((float64(s.limit)-s.offset)/shadow).Down(Box(v.Min.X, v.Max.Y-shadow, v.Dx(), shadow), color.RGBA{}, Ink)
	length := v.Dy() * v.Dy() / (v.Dy() + s.limit)
	c.Fill(Box(v.Max.X-4, v.Min.Y, 2, v.Dy()), Night)
	c.Fill(Box(v.Max.X-4, v.Min.Y+(v.Dy()-length)*s.shift()/s.limit, 2, length), Ice)
}
