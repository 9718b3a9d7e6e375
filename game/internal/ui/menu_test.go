package ui

import (
	"image"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/levels/geom"
)

var plain = Fit(640, 360, 1)

func TestFocusFollowsTheLayoutAndWraps(t *testing.T) {
	// 0 1 2
	// 3 4 5
	//   6
	m := Menu{Items: Grid(make([]Item, 7), 300, 0, 3, image.Pt(100, 20), 4)}
	for i, step := range []struct{ x, y, want int }{
		{1, 0, 1}, {1, 0, 2}, {1, 0, 0}, {0, 1, 3}, {0, 1, 6}, {1, 0, 6}, {0, 1, 1}, {0, -1, 6}, {0, -1, 4},
	} {
		if m.Update(input.Nav{X: step.x, Y: step.y}, input.Pointer{}, plain, 0); m.Focus != step.want {
			t.Fatalf("step %d: the focus is on %d, want %d", i, m.Focus, step.want)
		}
	}
}

func TestAClickIsAPressAndAReleaseOnOneItem(t *testing.T) {
	clicks := 0
	m := Menu{Items: []Item{{Box: Box(0, 0, 100, 20), Do: func() { clicks++ }}}}
	on, off := geom.V(50, 10), geom.V(50, 90)
	for i, step := range []struct {
		p    input.Pointer
		want int
	}{
		{input.Pointer{Pos: on, Held: true, Moved: true}, 0}, // held since before the menu opened
		{input.Pointer{Pos: on, Released: true}, 0},
		{input.Pointer{Pos: on, Held: true, Pressed: true}, 0},
		{input.Pointer{Pos: off, Released: true}, 0},
		{input.Pointer{Pos: on, Held: true, Pressed: true}, 0},
		{input.Pointer{Pos: on, Released: true}, 1},
	} {
		if m.Update(input.Nav{}, step.p, plain, 0); clicks != step.want {
			t.Fatalf("step %d: %d clicks, want %d", i, clicks, step.want)
		}
	}
}

func TestASliderIsDraggedInStepsAndKeepsToItsRange(t *testing.T) {
	s := &Slider{Value: 100, Min: 50, Max: 150, Step: 10}
	s.Set = func(v int) { s.Value = v }
	m := Menu{Items: []Item{{Box: Box(0, 0, 250, 20), Slider: s}}}
	m.Update(input.Nav{}, input.Pointer{Pos: geom.V(20, 10), Held: true, Pressed: true}, plain, 0)
	for _, step := range [][2]int{{20, 100}, {129, 70}, {600, 150}} { // the track runs from 108 to 208
		m.Update(input.Nav{}, input.Pointer{Pos: geom.V(float64(step[0]), 10), Held: true}, plain, 0)
		if s.Value != step[1] {
			t.Errorf("at x = %d it is %d, want %d", step[0], s.Value, step[1])
		}
	}
}

func TestAQuickClickMovesASlider(t *testing.T) {
	got := 0
	m := Menu{Items: []Item{{Box: Box(0, 0, 250, 20), Slider: &Slider{Max: 100, Step: 10, Set: func(v int) {
		got = v
	}}}}}
	m.Update(input.Nav{}, input.Pointer{Pos: geom.V(138, 10), Held: true, Pressed: true}, plain, 0)
	m.Update(input.Nav{}, input.Pointer{Pos: geom.V(138, 10), Released: true}, plain, 0)
	if got != 30 {
		t.Errorf("it is %d, want 30", got)
	}
}
