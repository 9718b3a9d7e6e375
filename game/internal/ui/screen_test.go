package ui

import "testing"

func TestFit(t *testing.T) {
	for _, c := range []struct {
		width, height, ratio float64
		unit, w, h, button   int
	}{
		{1280, 720, 1, 2, 640, 360, 20},
		{1536, 864, 1.25, 3, 640, 360, 20},
		{1111, 777, 1, 2, 555, 388, 20},
		{800, 600, 1.25, 2, 500, 375, 20},
		{3840, 2160, 1, 6, 640, 360, 20},
		{390, 844, 3, 4, 292, 633, 33},
		{800, 280, 2, 3, 533, 186, 30},
		{800, 280, 1, 1, 800, 280, 44},
		{375, 553, 2, 3, 250, 368, 30},
		{568, 260, 2.625, 3, 497, 227, 39},
		{568, 260, 3.0000001, 4, 426, 195, 33},
		{0, 0, 1, 1, 1, 1, 44},
	} {
		s := Fit(c.width, c.height, c.ratio)
		if s.Unit != c.unit || s.W != c.w || s.H != c.h || s.Pressable(20) != c.button {
			t.Errorf("got %+v with buttons of %d, want %+v", s, s.Pressable(20), c)
		}
	}
}

func TestATabletHasButtonsForAFinger(t *testing.T) {
	mouse := Fit(1024, 768, 2).Pressable(20)
	finger := FitTouch(1024, 768, 2).Pressable(20)
	if mouse != 20 || finger != 30 {
		t.Errorf("buttons are %d high for a mouse and %d for a finger, want 20 and 30", mouse, finger)
	}
}
