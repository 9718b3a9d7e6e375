package play

import (
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/world"
)

// bellAim holds the bell back under Insight: a press aims it, so that the forecast can show what it
// would do, and letting go throws it. Letting go of Insight first puts it away.
type bellAim struct {
	state bellState
	plan  world.Input // the throw that was last previewed
	grace float64     // seconds left in which it can be thrown without Insight
}

type bellState uint8

const (
	bellFree     bellState = iota // its control throws it at once
	bellAimed                     // its control is held
	bellReleased                  // the next tick throws it
	bellPutAway                   // its control does nothing until it is let go
)

func (p *Play) aimBell(dt float64) {
	b := &p.insight.bell
	held := p.Input.Held(input.Bell)
	b.grace -= dt
	if p.insight.on {
		b.grace = bellGrace
	}
	switch b.state {
	case bellFree:
		if p.insight.on && held && p.Input.Pressed(input.Bell) && p.world.Player().Bell.Ready() {
			b.state = bellAimed
		}
	case bellAimed:
		if !held {
			b.state = bellReleased
		} else if b.grace <= 0 {
			b.state = bellPutAway
		}
	case bellPutAway:
		if !held {
			b.state = bellFree
		}
	case bellReleased:
	}
}

// apply returns the input for a tick, given the player's. A throw goes just where it was
// previewed, although the aim assist of Insight may have ended with it.
func (b *bellAim) apply(in world.Input) world.Input {
	switch b.state {
	case bellFree:
	case bellReleased:
		b.state = bellFree
		in.Buttons |= world.Bell
		in.Aim, in.Reach = b.plan.Aim, b.plan.Reach
	case bellAimed, bellPutAway:
		in.Buttons &^= world.Bell
	}
	return in
}
