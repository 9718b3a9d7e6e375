package ui

import (
	"image"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/levels/geom"
)

// longMenu is ten rows of 30 pixels behind a view of 100. Odd rows are sliders.
type longMenu struct {
	Menu
	chosen []int
	value  int
}

func (m *longMenu) step(nav input.Nav, p input.Pointer) {
	m.Items = make([]Item, 10)
	for i := range m.Items {
		m.Items[i].Do = func() { m.chosen = append(m.chosen, i) }
		if i%2 == 1 {
			m.Items[i].Slider = &Slider{Value: m.value, Max: 100, Step: 10, Set: func(v int) { m.value = v }}
		}
	}
	m.Scroll(Grid(m.Items, 125, 0, 1, image.Pt(250, 30), 0), 300, Box(0, 50, 250, 100))
	m.Update(nav, p, plain, 1.0/60)
}

// stroke presses at the first point, moves through the others, and lets go.
func (m *longMenu) stroke(points ...geom.Vec) {
	for i, at := range points {
		m.step(input.Nav{}, input.Pointer{Pos: at, Pressed: i == 0, Held: true, Moved: true})
	}
	m.step(input.Nav{}, input.Pointer{Pos: points[len(points)-1], Released: true})
}

func TestADragScrollsOrMovesASliderButNeverBoth(t *testing.T) {
	for name, c := range map[string]struct {
		points                 []geom.Vec
		offset, value, choices int
	}{
		"a tap":                 {[]geom.Vec{{X: 160, Y: 60}, {X: 162, Y: 63}}, 0, 0, 1},
		"up from a button":      {[]geom.Vec{{X: 160, Y: 135}, {X: 160, Y: 115}}, 20, 0, 0},
		"up from a slider":      {[]geom.Vec{{X: 160, Y: 100}, {X: 163, Y: 60}}, 40, 0, 0},
		"along a slider":        {[]geom.Vec{{X: 130, Y: 95}, {X: 160, Y: 97}, {X: 160, Y: 60}}, 0, 50, 0},
		"a tap on a slider":     {[]geom.Vec{{X: 140, Y: 95}}, 0, 30, 0},
		"past the end":          {[]geom.Vec{{X: 160, Y: 140}, {X: 160, Y: -900}}, 200, 0, 0},
		"on a row out of sight": {[]geom.Vec{{X: 160, Y: 185}}, 0, 0, 0},
	} {
		var m longMenu
		m.stroke(c.points...)
		if m.scroller.shift() != c.offset || m.value != c.value || len(m.chosen) != c.choices {
			t.Errorf("%s: scrolled by %d, set %d and chose %v, want %+v",
				name, m.scroller.shift(), m.value, m.chosen, c)
		}
	}
}

func TestTheWheelAndTheKeysScroll(t *testing.T) {
	var m longMenu
	m.step(input.Nav{}, input.Pointer{Wheel: 2})
	if m.scroller.shift() != 48 {
		t.Errorf("two notches scroll by %d, want 48", m.scroller.shift())
	}
	m.step(input.Nav{Y: -1}, input.Pointer{})
	if m.Focus != 9 || m.scroller.shift() != 200 {
		t.Errorf("up from the top goes to item %d at %d, want 9 at 200", m.Focus, m.scroller.shift())
	}
}
