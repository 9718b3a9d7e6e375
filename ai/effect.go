package ai

import (
	"fmt"

	"github.com/rimefall/rimefall/ai/bt"
)

// Effect is something that a hit leaves on a body. Chill is soft: it slows the
// body down. The others are hard: they stop everything.
type Effect = Control

// Control is the older name of [Effect], under which its methods are listed.
type Control uint8

// The effects. Their numbers are part of a world's hash.
const (
	Free Effect = iota // no effect
	Staggered
	Stunned
	Frozen
	Chilled
)

var effects = [...]struct {
	state  string    // what a body under it is
	name   string    // what a command calls it
	bit    EffectSet // replays store it
	status bt.Reason // what services report while a hard effect holds them
}{
	Free:      {state: "free"},
	Staggered: {"staggered", "stagger", 8, heldByStagger},
	Stunned:   {"stunned", "stun", 4, heldByStun},
	Frozen:    {"frozen", "freeze", 2, heldByFreeze},
	Chilled:   {state: "chilled", name: "chill", bit: 1},
}

// byPrecedence lists the effects in the order in which one hides the next.
var byPrecedence = [...]Effect{Frozen, Stunned, Staggered, Chilled}

// ParseEffect returns the effect with a Name.
func ParseEffect(name string) (Effect, error) {
	for _, e := range byPrecedence {
		if e.Name() == name {
			return e, nil
		}
	}
	return Free, fmt.Errorf("unknown effect %q: the effects are chill, freeze, stun and stagger", name)
}

// String returns what a body under the effect is, such as "frozen".
func (e Effect) String() string { return effects[e].state }

// Name returns what commands and flags call the effect, such as "freeze". Free has no name.
func (e Effect) Name() string { return effects[e].name }

// Hard reports whether the effect stops the tree, the services and the senses.
func (e Effect) Hard() bool { return e != Free && e != Chilled }

// Interrupts reports whether the effect halts what was running when it lands.
// A freeze doesn't: it only pauses.
func (e Effect) Interrupts() bool { return e == Stunned || e == Staggered }

// EffectSet is the effects that are on a body at once. Its bits may be stored:
// 1 is Chilled, 2 Frozen, 4 Stunned and 8 Staggered.
type EffectSet uint8

// With returns the set with an effect added.
func (s EffectSet) With(e Effect) EffectSet { return s | effects[e].bit }

// Has reports whether an effect is in the set.
func (s EffectSet) Has(e Effect) bool { return s&effects[e].bit != 0 }

// Strongest returns the effect that shows: the first of Frozen, Stunned, Staggered
// and Chilled that is in the set, or else Free.
func (s EffectSet) Strongest() Effect {
	for _, e := range byPrecedence {
		if s.Has(e) {
			return e
		}
	}
	return Free
}
