package world

import "github.com/rimefall/rimefall/levels/geom"

// Command changes the world from outside the game's rules: an upgrade, a Lab
// action or an edited tree. It enters through Step, so that a replay holds it.
type Command struct {
	Do      Verb              `json:"do"`
	Name    string            `json:"name,omitempty"`
	Enemy   int               `json:"enemy,omitempty"` // an enemy's id; 0 means all of them
	At      geom.Vec          `json:"at,omitzero"`
	Seconds float64           `json:"seconds,omitempty"`
	Amount  float64           `json:"amount,omitempty"`
	Files   map[string]string `json:"files,omitempty"`
}

// Verb says what a Command does.
type Verb string

// The verbs, and the fields that each one reads.
const (
	Upgrade   Verb = "upgrade"   // gives the player the upgrade Name
	Spawn     Verb = "spawn"     // adds an enemy of kind Name at At; it hunts if Amount is not 0
	Remove    Verb = "remove"    // takes Enemy away
	Afflict   Verb = "effect"    // puts the effect Name on Enemy for Seconds, whatever its resistance; Amount is chill's multiplier
	Invisible Verb = "invisible" // hides the player from enemies, or with Amount 0 shows them again
	Trees     Verb = "trees"     // replaces or adds the tree Files, by name, and starts the trees that changed afresh
	Reload    Verb = "reload"    // is Trees, but every node and service that is still there keeps its state

	// The verbs about the cog Name. World.Allowed says why one would be refused. With an Amount
	// other than 0 the enemy need not be frozen or in reach, nor the cog carried.
	Pull Verb = "pull" // takes it from Enemy into the hand
	Fit  Verb = "fit"  // puts it from the hand into Enemy
	Wear Verb = "wear" // puts it on, from the hand if Enemy is 0, and else straight from Enemy
	Give Verb = "give" // puts it into the hand from nowhere

	ChangeSide Verb = "side" // makes Enemy fight for the side Name: "mage" or "foundry"
)
