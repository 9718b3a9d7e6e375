package space

import (
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Jostle tells each collider's Crowd of its neighbours. Going cell by cell
// meets each pair once, and each cell while it is in the cache.
func (s *Space) Jostle() {
	for i, bodies := range s.census {
		if bodies < 2 {
			continue
		}
		x, y := i%s.width, i/s.width
		here := s.found[:0]
		for _, shape := range s.cells.Cell(x, y).Shapes {
			if c := colliderOf(shape); c != nil {
				here = append(here, c)
			}
		}
		for n, a := range here {
			for _, b := range here[:n] {
				if a.Pos.Near(b.Pos, a.Radius+b.Radius+nav.Elbow) && a.span.firstShared(b.span, int16(x), int16(y)) {
					jostle(a, b)
				}
			}
		}
		s.found = here
	}
}

func jostle(a, b *Collider) {
	if a.Faction != b.Faction {
		a.Touchy, b.Touchy = true, true
		return
	}
	apart := a.Pos.Sub(b.Pos)
	if apart.IsZero() {
		// Any way will do, as long as it is the same for either order of the two.
		apart = geom.Dir(float64((a.Body.ID + b.Body.ID) * 137)).Scale(Slack * float64(min(max(a.Body.ID-b.Body.ID, -1), 1)))
	}
	dist := apart.Len()
	away, gap := apart.Scale(1/dist), dist-(a.Radius+b.Radius)
	// The small make way for the large.
	if 2*b.Radius >= a.Radius {
		a.Crowd.Add(away, gap)
	}
	if 2*a.Radius >= b.Radius {
		b.Crowd.Add(away.Scale(-1), gap)
	}
}
