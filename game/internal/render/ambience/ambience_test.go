package ambience

import "testing"

func TestNoAreaIsDarkerThanSixtyPercent(t *testing.T) {
	for area, m := range byArea {
		if c := m.Light; min(c.R, c.G, c.B) < 0.6 {
			t.Errorf("%s has the ambient light %v", area, c)
		}
	}
}
