package bot

import "github.com/rimefall/rimefall/levels/geom"

const (
	snagged = 180 // ticks without moving; longer than a wait for a vent
	wriggle = 30  // ticks for which it then tries another direction
)

// snag gets the bot off a spot where its idea of the floor is wrong, as at a corner on ice.
type snag struct {
	spot   geom.Vec
	still  int // ticks on that spot
	escape geom.Vec
	left   int // ticks of the escape
}

// free returns the wish, or for a moment some other direction if the wish has long led nowhere.
func (s *snag) free(m *moment, wish geom.Vec) geom.Vec {
	if s.still += glanceEvery; !m.me.Pos.Near(s.spot, m.me.Radius) {
		s.spot, s.still = m.me.Pos, 0
	}
	if s.still >= snagged {
		s.escape, s.left, s.still = geom.Dir(m.dice.between(0, 360)), wriggle, 0
	}
	if s.left > 0 {
		s.left -= glanceEvery
		return s.escape
	}
	return wish
}
