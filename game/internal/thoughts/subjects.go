package thoughts

import (
	"cmp"
	"math"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// subject is what a thought is about.
type subject struct {
	name string
	at   geom.Vec
}

// subjects are what a row's about may name. Each reports whether there is one. assets/thoughts.yaml describes them.
var subjects = map[string]func(thinker) (subject, bool){
	"near_key":     keyWithin(6),
	"key":          keyWithin(math.Inf(1)),
	"barrel":       barrelInReach(false),
	"frost_barrel": barrelInReach(true),
	"grudge":       grudge,
	"foe":          foe,
	"victim":       victim,
	"shooter":      shooter,
	"running_cog":  runningCog,
	"fitted_cog":   fittedCog,
	"quirk":        quirk,
	"rare_cog":     rareCog,
}

func keyWithin(tiles float64) func(thinker) (subject, bool) {
	return func(t thinker) (nearest subject, found bool) {
		least := tiles
		for _, p := range t.world.Pickups() {
			if distance := t.Pos.Dist(p.Pos); p.Item == levels.KeyItem && distance < least {
				nearest, found = subject{at: p.Pos}, true
				least = distance
			}
		}
		return nearest, found
	}
}

// barrelInReach finds the nearest barrel whose burst would catch the thinker.
func barrelInReach(frost bool) func(thinker) (subject, bool) {
	return func(t thinker) (nearest subject, found bool) {
		least := t.world.Rules().Hazards.BarrelRadius + t.Radius
		for _, b := range t.world.Barrels() {
			distance := t.Pos.Dist(b.Pos)
			if b.Frost == frost && distance < least && t.world.Surroundings().Walls.Sees(b.Pos, t.Pos) {
				nearest, found = subject{at: b.Pos}, true
				least = distance
			}
		}
		return nearest, found
	}
}

// otherEnemy returns a living enemy as a subject, unless it is the thinker.
func (t thinker) otherEnemy(id int) (subject, bool) {
	e := t.world.Enemy(id)
	if e == nil || e == t.Enemy {
		return subject{}, false
	}
	return subject{NameOf(e.Kind), e.Pos}, true
}

// NameOf returns what a kind is called in the middle of a sentence, after "the".
func NameOf(kind *entities.Kind) string {
	return strings.TrimPrefix(strings.ToLower(cmp.Or(kind.Title, kind.Name)), "the ")
}

func grudge(t thinker) (subject, bool) {
	id, bears := t.Mind.Grudge()
	if !bears {
		return subject{}, false
	}
	return t.otherEnemy(id)
}

func foe(t thinker) (subject, bool) {
	if t.Mind.Mood() != ai.Hostile {
		return subject{}, false
	}
	return t.otherEnemy(t.Mind.Foe().ID)
}

func victim(t thinker) (subject, bool) {
	for _, e := range t.events() {
		if e.Kind == entities.Damaged && e.Source == t.ID && e.Enemy != nil && e.ID != t.ID {
			return t.otherEnemy(e.ID)
		}
	}
	return subject{}, false
}

// shooter finds the next other enemy to hit the player, if its attack is yet to come.
func shooter(t thinker) (subject, bool) {
	attackers := map[int]bool{}
	for _, e := range t.events() {
		switch {
		case e.Kind == entities.Attacked:
			attackers[e.ID] = true
		case e.Kind == entities.Damaged && e.ID == entities.PlayerID && attackers[e.Source]:
			return t.otherEnemy(e.Source)
		}
	}
	return subject{}, false
}

// runningCog finds the fitted cog whose branch is running. Its name is the cog's own thought.
func runningCog(t thinker) (subject, bool) {
	behavior := t.Mind.Behavior()
	if !t.IsFitted(behavior) {
		return subject{}, false
	}
	return t.cogThought(behavior)
}

// fittedCog finds the cog that was fitted last. Its name is the cog's own thought.
func fittedCog(t thinker) (subject, bool) {
	wiring := t.Wiring()
	if wiring == nil || len(wiring.Fitted) == 0 {
		return subject{}, false
	}
	return t.cogThought(wiring.Fitted[len(wiring.Fitted)-1])
}

// quirk finds the enemy's quirk. Its name is that cog's own thought.
func quirk(t thinker) (subject, bool) {
	if t.Quirk() == "" {
		return subject{}, false
	}
	return t.cogThought(t.Quirk())
}

func (t thinker) cogThought(name string) (subject, bool) {
	thought := t.world.Rules().Cog(name).Thought
	return subject{thought, t.Pos}, thought != ""
}

// rareCog finds a rare cog that the player didn't put there.
func rareCog(t thinker) (subject, bool) {
	for _, name := range t.Cogs() {
		if cog := t.world.Rules().Cog(name); cog.Rare && !t.IsFitted(name) {
			return subject{cog.Verb, t.Pos}, true
		}
	}
	return subject{}, false
}
