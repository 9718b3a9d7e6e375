package entities

import "github.com/rimefall/rimefall/levels/geom"

// pressBuffer is the ticks for which an early press waits for its ability.
const pressBuffer = 6

// Recharge is the cooldown of one of the player's abilities, in ticks.
type Recharge struct {
	Left, Total int

	buffered int
	held     bool
}

// Ready reports whether the ability can be used.
func (r Recharge) Ready() bool { return r.Left == 0 }

func (r *Recharge) start(seconds float64) {
	r.Total = max(Ticks(seconds), 1)
	r.Left, r.buffered = r.Total, 0
}

// triggered runs one ability's cooldown and button for a tick, and reports
// whether to use it. One without a name recharges without a word.
func (p *Player) triggered(r *Recharge, name string, held, able bool) bool {
	if countDown(&r.Left) && name != "" {
		p.tell(Recharged, geom.Vec{}, 0, name)
	}
	countDown(&r.buffered)
	if held && !r.held {
		r.buffered = pressBuffer + 1
		if r.Left > pressBuffer && name != "" {
			p.tell(NotReady, geom.Vec{}, 0, name)
		}
	}
	r.held = held
	return able && r.Ready() && (held || r.buffered > 0)
}
