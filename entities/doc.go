// Package entities is what lives in the world: the player, enemies,
// projectiles, the effects on them, and the tables that they are made from.
//
// An entity is plain data plus its own rules. It knows nothing of collisions or
// of the others: what it does to them goes through the Arena. Distances are in
// tiles; tables hold seconds, and running timers count ticks.
package entities
