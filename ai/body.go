package ai

import (
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// Body is an enemy as its mind commands it. Moving is not here: the body reads
// Agent.Velocity after each tick.
type Body interface {
	// Strike carries out one volley of an attack.
	Strike(Attack)
	// Heal gives the enemy a share of its full health back.
	Heal(share float64)
	// Mend thaws and repairs the neediest ally within reach, and reports whether there was one.
	Mend(reach, health float64) bool
	// Shout tells the allies within reach where the target is.
	Shout(target geom.Vec, reach float64)
	// Alarm rings the alarm at a place.
	Alarm(at, target geom.Vec)
	// Show lets the player know of a change of mind.
	Show(Cue)
}

// SidestepTeller is a Body that can show the tell of a sidestep.
type SidestepTeller interface {
	// TellSidestep shows that the enemy will hop to a place in some seconds.
	TellSidestep(to geom.Vec, seconds float64)
}

// AllyCaller is a Body that can call its allies without a show when none needs calling.
type AllyCaller interface {
	// CallAllies is Shout, but the player learns of it only if it rouses somebody.
	CallAllies(target geom.Vec, reach float64)
}

// Cue is a change of mind that the player should be told of.
type Cue uint8

// The cues.
const (
	Noticed Cue = iota
	Searching
	GaveUp
	WindingUp
)

// Feeling is the state of the body at the start of a tick.
type Feeling struct {
	Pos     geom.Vec
	Health  float64 // the share that is left
	Chill   float64 // the multiplier, 1 with no chill
	Control Effect  // the hard effect that holds it, or Free
	Side    Side
	ID      int
}

// setFeeling is *f = *to. That would read in wide loads what the caller has just written in narrow
// stores, which stalls the processor for a fiftieth of a horde's tick.
func (f *Feeling) setFeeling(to *Feeling) {
	f.Pos.X, f.Pos.Y, f.Health, f.Chill = to.Pos.X, to.Pos.Y, to.Health, to.Chill
	f.Control, f.Side, f.ID = to.Control, to.Side, to.ID
}

// Effect returns the effect that shows: the hard one, else Chilled, else Free.
func (f Feeling) Effect() Effect {
	if f.Control == Free && f.Chill < 1 {
		return Chilled
	}
	return f.Control
}

// Surroundings are what the agents of a level share. Each goroutine that ticks agents needs its own.
type Surroundings struct {
	Walls   *geom.Grid // blocks sight
	Paths   *nav.Map
	Hazards Hazards
	Target  Target // the player, whom the foundry's side is after unless it has a better foe
	Alarms  []geom.Vec
	Pace    float64 // scales every weapon's clock: 1 on normal difficulty

	Scene   Scene // if nil, there is nobody but Target
	Divided bool  // some agent is on the mage's side

	Places *PlaceWatch // if not nil, it records one agent's place queries

	// TurnsByTarget hands out the attack turns. If it is nil, agents take theirs from Turns as they tick.
	TurnsByTarget *TurnsByTarget
	Turns         Turns
}

// Traits are the stats that a mind works with.
type Traits struct {
	Radius, Speed float64
	Sight         float64
	FOV           float64 // the whole angle that it sees while calm
	Leash         float64 // how far it follows from its aggro position
	Distance      float64 // from the target, at which it likes to stay
}

// Profile is what an agent is created with. Agents may share one, and never change it.
type Profile struct {
	Traits
	Abilities []Ability // at most MaxAbilities
	Facing    geom.Vec  // at its post; length 1
	Patrol    []geom.Vec
	Loop      bool // the patrol goes round and round, not back and forth
	Hunt      bool // it always knows where the target is, and has no leash
}
