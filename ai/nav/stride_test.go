package nav

import (
	"testing"

	"github.com/rimefall/rimefall/levels/geom"
)

// turnsInFiveSeconds has a fast body go to and fro over some tiles, as far as its stride allows.
func turnsInFiveSeconds(tiles float64, neighbour bool) (turns int) {
	const dt = 1.0 / 60
	var s Stride
	step, walked := geom.V(6*dt, 0), 0.0
	if neighbour {
		crowd := NewCrowd(step)
		crowd.Add(geom.V(-1, 0), 0)
		s.Steer(&crowd, step)
	}
	for range 300 {
		if !s.Allows(step, dt) {
			continue
		}
		s.Took(step)
		walked += step.Len()
		if walked >= tiles {
			step, walked = step.Scale(-1), 0
			turns++
		}
	}
	return turns
}

func TestAStrideLimitsHowOftenABodyTurnsBack(t *testing.T) {
	for _, c := range []struct {
		tiles       float64
		neighbour   bool
		least, most int
	}{
		{0.15, false, 9, 12},
		{0.85, false, 33, 33}, // it never waits
		{0.85, true, 15, 18},
		{1.95, true, 15, 15}, // it never waits
	} {
		if got := turnsInFiveSeconds(c.tiles, c.neighbour); got < c.least || got > c.most {
			t.Errorf("over %v tiles, with a neighbour %v, it turned %d times, want %d to %d", c.tiles, c.neighbour, got, c.least, c.most)
		}
	}
}
