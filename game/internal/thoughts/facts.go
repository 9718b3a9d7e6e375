package thoughts

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
)

// facts are what a row's is and not may name. assets/thoughts.yaml describes them.
var facts = map[string]func(thinker) bool{
	"frozen":    held(ai.Frozen),
	"stunned":   held(ai.Stunned),
	"staggered": held(ai.Staggered),
	"chilled":   func(t thinker) bool { return t.Effects.Chill() < 1 },
	"hurt":      func(t thinker) bool { return t.Health < t.MaxHealth/2 },

	"calm":       inMood(ai.Calm),
	"searching":  inMood(ai.Puzzled),
	"returning":  inMood(ai.Returning),
	"hostile":    inMood(ai.Hostile),
	"suspicious": func(t thinker) bool { return t.Mind.Mood() == ai.Calm && t.Mind.Suspicion() > 0 },
	"hiding":     func(t thinker) bool { return t.Mind.Hiding() },
	"leash_ends": leashEnds,

	"winding_up": windingUp,
	"rushing":    func(t thinker) bool { return t.Rushing() != nil },

	"rewired":  func(t thinker) bool { return t.Rewired() },
	"disarmed": func(t thinker) bool { return t.Disarmed() },
	"cracked":  func(t thinker) bool { return t.Cracked() },
	"armoured": func(t thinker) bool { return t.Armour > 0 },
	"tempered": func(t thinker) bool { return t.Tempered },
	"turned":   func(t thinker) bool { return t.Side == entities.Mage },

	"will_hit_you": foreseen(func(t thinker, e foresight.Event) bool {
		return e.Kind == entities.Damaged && e.Source == t.ID && e.ID == entities.PlayerID
	}),
	"will_attack": foreseen(func(t thinker, e foresight.Event) bool { return e.Kind == entities.Attacked && e.ID == t.ID }),
	"will_die":    foreseen(func(t thinker, e foresight.Event) bool { return e.Kind == entities.Died && e.ID == t.ID }),
	"will_crash":  foreseen(func(t thinker, e foresight.Event) bool { return e.Kind == entities.Crashed && e.ID == t.ID }),
	"will_notice": foreseen(func(t thinker, e foresight.Event) bool { return e.Kind == entities.Noticed && e.ID == t.ID }),
}

func held(by ai.Effect) func(thinker) bool {
	return func(t thinker) bool { return t.Effects.Control() == by }
}

func inMood(mood ai.Mood) func(thinker) bool {
	return func(t thinker) bool { return t.Mind.Mood() == mood }
}

func foreseen(matches func(thinker, foresight.Event) bool) func(thinker) bool {
	return func(t thinker) bool {
		return slices.ContainsFunc(t.events(), func(e foresight.Event) bool { return matches(t, e) })
	}
}

// events returns what will happen, as far as that is known.
func (t thinker) events() []foresight.Event {
	if t.forecast == nil {
		return nil
	}
	return t.forecast.Events
}

func windingUp(t thinker) bool {
	attack, ability := t.Attack()
	return ability != nil && !attack.Released
}

func leashEnds(t thinker) bool {
	const near = 1.5 // tiles
	home, tied := t.Mind.Aggro()
	profile := t.Mind.Profile()
	return tied && !profile.Hunt && !t.Mind.UnderFire() && home.Dist(t.Pos) > profile.Leash-near
}
