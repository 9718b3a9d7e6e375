package entities

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
)

// ChillRules tune chill and freezing. Times are in seconds.
type ChillRules struct {
	Stacks []float64 // the multiplier at each stack; one more freezes
	Freeze float64   // that a freeze lasts
	Hold   float64   // from the last stack until one melts
	Melt   float64   // for each further stack
}

// minChill is the multiplier below which no chill goes: it slows, and never stops.
const minChill = 0.2

// Effects are the chill and the hard effects on a body. The timers count ticks of world time.
type Effects struct {
	Stacks                     int
	Frozen, Stunned, Staggered int
	Resist                     int // while it runs, no new stun or freeze lands

	footing         int32 // while it runs, the player can't stagger it again
	meltIn          int32 // until a stack melts
	stackMultiplier float64
	clock           int           // ticks since the body was made
	timedChills     *[]timedChill // replaced and never changed, so copies of Effects may share it
}

// timedChill is a chill with a multiplier and an end of its own, which never builds up to a freeze.
type timedChill struct {
	multiplier float64
	until      int
}

// Set returns all the effects that are on the body.
func (fx *Effects) Set() ai.EffectSet {
	var set ai.EffectSet
	add := func(effect ai.Effect, on bool) {
		if on {
			set = set.With(effect)
		}
	}
	add(ai.Chilled, fx.Chill() < 1)
	add(ai.Frozen, fx.Frozen > 0)
	add(ai.Stunned, fx.Stunned > 0)
	add(ai.Staggered, fx.Staggered > 0)
	return set
}

// Control returns the hard effect that shows, or ai.Free.
func (fx *Effects) Control() ai.Effect {
	switch {
	case fx.Frozen > 0:
		return ai.Frozen
	case fx.Stunned > 0:
		return ai.Stunned
	case fx.Staggered > 0:
		return ai.Staggered
	}
	return ai.Free
}

// Chill returns the multiplier of the strongest chill, or 1 if there is none.
func (fx *Effects) Chill() float64 {
	m := 1.0
	if fx.Stacks > 0 {
		m = max(fx.stackMultiplier, minChill)
	}
	for _, s := range fx.chills() {
		if s.until > fx.clock {
			m = min(m, max(s.multiplier, minChill))
		}
	}
	return m
}

// thaw ends a freeze and melts all stacks, and reports whether there was any ice.
func (fx *Effects) thaw() bool {
	iced := fx.Frozen > 0 || fx.Stacks > 0
	if fx.Stunned == 0 {
		fx.Resist = max(fx.Resist-fx.Frozen, 0) // resistance counts from the real end
	}
	fx.Frozen = 0
	fx.Stacks = 0
	fx.meltIn = 0
	return iced
}

// chill adds stacks, and returns what came of it.
func (fx *Effects) chill(stacks int, rules *ChillRules, c constitution) EventKind {
	fx.Stacks += stacks
	outcome := Chilled
	if fx.Stacks > len(rules.Stacks) {
		// Resist already runs during a stun, but protects only after it, unless the body
		// is of a kind that shakes off hard effects early.
		if fx.Resist == 0 || fx.Stunned > 0 && c.grip >= 1 {
			fx.Stacks = 0
			fx.meltIn = 0
			fx.Frozen = Ticks(rules.Freeze * c.grip)
			fx.Resist = max(fx.Resist, fx.Frozen+Ticks(c.resist))
			return Froze
		}
		fx.Stacks = len(rules.Stacks)
		outcome = Resisted
	}
	fx.meltIn = int32(Ticks(rules.Hold))
	fx.stackMultiplier = rules.Stacks[fx.Stacks-1]
	return outcome
}

func (fx *Effects) chills() []timedChill {
	if fx.timedChills == nil {
		return nil
	}
	return *fx.timedChills
}

func (fx *Effects) addTimedChill(multiplier float64, ticks int) {
	live := slices.DeleteFunc(slices.Clone(fx.chills()), func(s timedChill) bool { return s.until <= fx.clock })
	fx.timedChills = new(append(live, timedChill{multiplier, fx.clock + ticks}))
}

// ageEffects runs the timers of the body's effects for one tick.
func (b *Body) ageEffects(rules *ChillRules, a Arena) {
	fx := &b.Effects
	fx.clock++
	countDown(&fx.Stunned)
	countDown(&fx.Staggered)
	countDown(&fx.Resist)
	countDown(&fx.footing)
	melted := countDown(&fx.meltIn)
	if melted {
		fx.Stacks--
		if fx.Stacks > 0 {
			fx.meltIn = int32(Ticks(rules.Melt))
			fx.stackMultiplier = rules.Stacks[fx.Stacks-1]
		}
	}
	thawed := countDown(&fx.Frozen)
	if thawed {
		a.Emit(b.event(Thawed, 0))
	}
}
