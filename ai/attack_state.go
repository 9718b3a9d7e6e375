package ai

import "github.com/rimefall/rimefall/ai/bt"

// AttackState is how an attack stands. Programs decide by it; the text of a
// status is only for showing.
type AttackState uint8

// The states of an attack, from the furthest from firing to the nearest.
const (
	NoAttackState AttackState = iota // the status says nothing about an attack
	AttackHeld                       // a hard effect has stopped it
	AttackNoTarget
	AttackOutOfRange
	AttackCooldown
	AttackChilled // on cooldown, and slowed
	AttackWaitingTurn
	AttackWindingUp
	AttackFired
)

var attackStates = [...]struct {
	key    string
	status bt.Reason
}{
	AttackHeld:        {key: "held"},
	AttackNoTarget:    {"target", noTarget},
	AttackOutOfRange:  {"range", outOfRange},
	AttackCooldown:    {"cooldown", cooldown},
	AttackChilled:     {"chilled", chilled},
	AttackWaitingTurn: {"turn", waitingTurn},
	AttackWindingUp:   {"windup", windingUp},
	AttackFired:       {"fired", fired},
}

// AttackStateOf returns the state that a status stands for. The status may be the
// attack service's, or the reason that the leaf attack or can_attack gave.
func AttackStateOf(status bt.Reason) AttackState {
	if status.IsZero() {
		return NoAttackState
	}
	for state, row := range attackStates {
		if status.Is(row.status) {
			return AttackState(state)
		}
	}
	for _, effect := range effects {
		if status.Is(effect.status) {
			return AttackHeld
		}
	}
	return NoAttackState
}

// Rank orders the states: 0 is AttackFired, and a greater rank is further from firing.
func (s AttackState) Rank() int { return int(AttackFired - s) }

// String returns a key that never changes: "fired", "windup", "turn", "chilled",
// "cooldown", "range", "target" or "held", and "" for NoAttackState.
func (s AttackState) String() string { return attackStates[s].key }

// Status returns the status that shows the state, with any number in it at 0.
// AttackHeld has none of its own: each hard effect has one.
func (s AttackState) Status() bt.Reason { return attackStates[s].status }
