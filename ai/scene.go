package ai

import "github.com/rimefall/rimefall/levels/geom"

// Side is whom a body fights for.
type Side uint8

// The sides. An agent with NoSide counts as the foundry's.
const (
	NoSide Side = iota // barrels
	MageSide
	FoundrySide
)

// Scene is the bodies and shots round the agents, as they were when the tick began.
// A slice that it returns is good until the next call.
type Scene interface {
	// Body returns the living body with an id.
	Body(id int) (Other, bool)
	// Bodies returns the living bodies that reach into a circle, by id, walls or not.
	Bodies(centre geom.Vec, radius float64) []Other
	// OnSide is Bodies for one side alone, and is quick where that side has few.
	OnSide(side Side, centre geom.Vec, radius float64) []Other
	// Shots returns the projectiles in a circle.
	Shots(centre geom.Vec, radius float64) []Shot
	// Wrecks returns the fallen in a circle that can still be rebuilt. They have only a Pos.
	Wrecks(centre geom.Vec, radius float64) []Other
	// Ringing returns the place in a circle where a bell or an alarm has just rung, if any. It has only a Pos.
	Ringing(centre geom.Vec, radius float64) []Other
	// Slippery reports whether there is ice on the floor at a point.
	Slippery(at geom.Vec) bool
}

// Other is a body as an agent sees it: the player, an enemy or a barrel.
type Other struct {
	ID       int
	Side     Side
	Pos, Vel geom.Vec
	Radius   float64
	Health   float64  // the share that is left
	Control  Effect   // the hard effect that holds it, or Free
	Tree     *Tree    // nil unless it is an enemy
	Aim      geom.Vec // zero unless it is the player
	Refits   bool     // it gives the disarmed their weapons back
}

// Shot is a projectile in flight.
type Shot struct {
	Pos, Vel geom.Vec
	Radius   float64
	Side     Side // of whoever fired it
}
