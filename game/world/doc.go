// Package world is the simulation. Step advances it by one tick, and the same
// level, seed and inputs give the same state, bit for bit, on every CPU.
//
// It knows no screen, camera, device, wall clock or global random source.
// Whatever draws or plays it reads its state and events, and changes nothing.
package world
