package entities

import "github.com/rimefall/rimefall/levels/geom"

// pressBuffer is the ticks for which an early press waits for its ability.
const pressBuffer = 6

// Recharge is the cooldown of one of the player's abilities, in ticks.
type Recharge struct {
	Left, Total int

	buffered int  // ticks for which the last press still counts
	held     bool // the button, in the last tick
}

// Ready reports whether the ability can be used.
func (r Recharge) Ready() bool { return r.Left == 0 }

func (r *Recharge) start(seconds float64) {
	r.Total = max(Ticks(seconds), 1)
	r.Left = r.Total
	r.buffered = 0
}

// stepRecharge runs an ability's cooldown and button for one tick. It reports
// whether the ability is both ready and asked for.
func (p *Player) stepRecharge(a *PlayerAbility, held bool) bool {
	r := a.recharge(p)
	justRecharged := countDown(&r.Left)
	if justRecharged && !a.Primary {
		p.emit(Recharged, geom.Vec{}, 0, a.Name)
	}
	countDown(&r.buffered)
	if held && !r.held {
		r.buffered = pressBuffer + 1
		if r.Left > pressBuffer && !a.Primary {
			p.emit(NotReady, geom.Vec{}, 0, a.Name)
		}
	}
	r.held = held
	return r.Ready() && (held || r.buffered > 0)
}
