package bot

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	maxNewError  = 5    // the most degrees that one decision adds to the aim's error
	errorKept    = 0.85 // of the error that is left at the next
	turnRate     = 0.22 // of the way to its spot that the aim turns in a tick
	firingCosine = 0.95 // the cosine of the angle from its spot within which it fires
)

// pointer is the bot's mouse. It moves like a person's: never at once, and never quite to the spot.
type pointer struct {
	spot  geom.Vec
	error float64 // degrees
}

func (p *pointer) point(m *situation, spot geom.Vec) {
	p.error = float64(p.error*errorKept) + m.random.between(-maxNewError, maxNewError)
	p.spot = m.me.Pos.Add(spot.Sub(m.me.Pos).Rotate(p.error))
}

// follow returns the offset from the player to the pointer for this tick.
func (p *pointer) follow(me *entities.Player) geom.Vec {
	want := p.spot.Sub(me.Pos)
	turn := geom.V(me.Aim.Dot(want), me.Aim.Cross(want)).Angle()
	return me.Aim.Rotate(float64(turn * turnRate)).Scale(max(want.Len(), 1))
}

func (p *pointer) onTarget(me *entities.Player) bool {
	return me.Aim.Dot(me.Pos.To(p.spot)) >= firingCosine
}
