package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Squad is the parent of its members' blackboards: what one sees, all know.
type Squad = bt.Blackboard

// NewSquad returns a squad that has seen nothing.
func NewSquad() *Squad {
	s := &Squad{}
	s.Grow(memories)
	return s
}

// Each member has a clock of its own, so sightings are numbered instead of timed.
var (
	sightingKey  = bt.NewPointKey[geom.Vec]("sighting")
	sightingsKey = bt.NewIntKey("sightings")
)

const reportEvery = 0.5 // seconds

func (a *Agent) join(squad *Squad) { a.board().SetParent(squad) }

func (a *Agent) tellSquad(target geom.Vec) {
	squad, now := a.board().Parent(), a.brain.Now()
	if squad == nil || now < a.senses.toldSquad+reportEvery {
		return
	}
	count, _ := sightingsKey.Get(squad)
	a.senses.toldSquad, a.senses.squadNews = now, count+1
	sightingKey.Set(squad, target)
	sightingsKey.Set(squad, count+1)
}

func (a *Agent) listenToSquad() {
	squad := a.board().Parent()
	if squad == nil {
		return
	}
	if count, _ := sightingsKey.Get(squad); count != a.senses.squadNews {
		a.senses.squadNews = count
		sighting, _ := sightingKey.Get(squad)
		a.Hear(a.Pos, sighting)
	}
}

// Turns keep a fight fair: only so many agents attack at once.
type Turns struct {
	Ranged, Melee int // how many may

	ranged, melee int // how many do
}

// Turn is the kind of turn that an attack needs. The empty one needs none.
type Turn string

// The kinds of turn.
const (
	Ranged Turn = "ranged"
	Melee  Turn = "melee"
)

// Clear frees all turns. Call it before each tick, and then Count every agent:
// derived afresh like that, a turn can't be lost with an agent that dies.
func (t *Turns) Clear() { t.ranged, t.melee = 0, 0 }

// Count takes the turn that an agent's attack holds, if any.
func (t *Turns) Count(a *Agent) {
	if a.weapon.busy {
		t.take(a.profile.Abilities[a.weapon.attack.Ability].Turn)
	}
}

func (t *Turns) take(kind Turn) {
	switch kind {
	case Ranged:
		t.ranged++
	case Melee:
		t.melee++
	}
}

func (t *Turns) free(kind Turn) bool {
	return kind == "" || kind == Ranged && t.ranged < t.Ranged || kind == Melee && t.melee < t.Melee
}
