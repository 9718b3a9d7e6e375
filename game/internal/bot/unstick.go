package bot

import "github.com/rimefall/rimefall/levels/geom"

const (
	stuckTicks  = 180 // ticks without moving; longer than a wait for a vent
	escapeTicks = 30  // ticks for which it then tries another direction
)

// unsticker gets the bot off a spot where its idea of the floor is wrong, as at a corner on ice.
type unsticker struct {
	spot   geom.Vec
	still  int // ticks on that spot
	escape geom.Vec
	left   int // ticks of the escape
}

// adjust returns the desired direction, or for a moment a random one if the bot has long stood still.
func (u *unsticker) adjust(m *situation, desired geom.Vec) geom.Vec {
	u.still += decideEvery
	if !m.me.Pos.Near(u.spot, m.me.Radius) {
		u.spot = m.me.Pos
		u.still = 0
	}
	if u.still >= stuckTicks {
		u.escape = geom.Dir(m.random.between(0, 360))
		u.left = escapeTicks
		u.still = 0
	}
	if u.left > 0 {
		u.left -= decideEvery
		return u.escape
	}
	return desired
}
