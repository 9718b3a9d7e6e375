package bot

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	tremor = 5    // the most degrees that one decision adds to the aim's error
	settle = 0.85 // of the error that is left at the next
	swing  = 0.22 // of the way to its spot that the aim turns in a tick
	snug   = 0.95 // the cosine of the angle from its spot within which it fires
)

// hand moves the pointer: never at once, and never quite to the spot.
type hand struct {
	spot  geom.Vec
	error float64 // degrees
}

func (h *hand) point(m *moment, spot geom.Vec) {
	h.error = float64(h.error*settle) + m.dice.between(-tremor, tremor)
	h.spot = m.me.Pos.Add(spot.Sub(m.me.Pos).Rotate(h.error))
}

// follow returns the offset from the player to the pointer for this tick.
func (h *hand) follow(me *entities.Player) geom.Vec {
	want := h.spot.Sub(me.Pos)
	turn := geom.V(me.Aim.Dot(want), me.Aim.Cross(want)).Angle()
	return me.Aim.Rotate(float64(turn * swing)).Scale(max(want.Len(), 1))
}

func (h *hand) onTarget(me *entities.Player) bool { return me.Aim.Dot(me.Pos.To(h.spot)) >= snug }
