package entities

import "github.com/rimefall/rimefall/levels/geom"

// Event is something that happened in a tick, for the picture, the sound and the score.
type Event struct {
	Kind    EventKind
	ID      int     // of the entity that it happened to, or that did it
	Faction Faction // of that entity
	Pos     geom.Vec
	Dir     geom.Vec
	Amount  float64
	Name    string
	Enemy   *Kind    // when the entity is an enemy
	Ability *Ability // when it is about an enemy's attack
	Source  int      // for Damaged and Died: the id of the player, the enemy or the barrel that did it, or 0
}

// EventKind says what happened. The comments say what an Event's other fields hold.
type EventKind uint8

// The events.
const (
	BoltCast   EventKind = iota // Dir; Name is the projectile's sprite
	NovaCast                    // Amount is the radius
	BellThrown                  // Dir
	BellRang                    // Amount is the radius of the stun
	Dashed                      // Dir
	Recharged                   // Name is that of a PlayerAbility
	NotReady                    // Name, as for Recharged: it was pressed too early
	Upgraded                    // Name is the upgrade's id

	Damaged   // Amount; Dir is the push; Name is "ice" if it was frozen
	Died      // Dir is the push; Name is "ice" if it was shattered
	Healed    // Amount
	Chilled   // Amount is the stacks
	Froze     //
	Thawed    //
	Shattered // Amount is its place in the chain, from 1
	Stunned   //
	Staggered //
	Resisted  // a stun or freeze didn't land
	Impact    // a projectile met a wall; Dir is the wall's normal; Name is its sprite
	Quenched  // a projectile was wiped out, or ran out; Name is its sprite

	Noticed  // an enemy saw its target; Name is "enemy" unless that is the player
	Searched // it began to search
	GaveUp   // it set off home
	WoundUp  // Ability
	Attacked // Ability; Dir; for a slam Pos is its centre. One for each volley.
	Crashed  // a rush met a wall; Dir
	Mended   // an enemy repaired the one at Pos + Dir
	Shouted  // Amount is how far it carries
	Alarmed  // Amount is how far it carries
	Phased   // a boss changed; Amount is the new phase, from 1

	Marked      // an enemy is about to appear
	Spawned     //
	WaveStarted // Amount is its number
	DoorOpened  //
	DoorShut    //
	DoorLocked  // the player came to a door without its key
	PickedUp    // Name is the item
	BarrelBurst // Amount is the radius; Name is "fire" or "frost"
	VentWarned  //
	VentErupted //
	Won         //

	// In the events about a cog, Name is the cog's.

	CogPulled   //
	CogFitted   //
	CogWorn     //
	CogUsed     // the worn one acted; Dir; Ability, unless it healed
	CogWornOut  //
	CogDropped  // from a full hand, for another that is worn, or from an enemy with no room
	CogBurntOut //
	Refitted    // a disarmed enemy has its weapons back from the one at Pos + Dir
	Cracked     // bolts would have killed a frozen enemy
	ArmourHit   // Amount is what is left; Dir is the push
	ArmourBroke // Dir is the push
	Infighting  // an enemy hurt this one, also with a barrel; Amount; Name is "kill" if it died
	Rebuilt     // an enemy is rebuilding the wreck at Pos + Dir
	Taunted     // those within Amount of some caller have turned on this enemy

	Sidestepped // an enemy will hop to Pos + Dir in Amount seconds

	Countered // a boss has its weapons back, and has fitted itself the cog Name

	// EventKinds is the number of kinds.
	EventKinds
)
