// Package ai is the enemies' minds: their senses, behaviors and services, and
// the executor that runs them.
//
// One idea carries it: the tree decides what an enemy does, and services do
// what must happen meanwhile. Moving is a decision and shooting is a side
// effect, so an enemy fires at full stride and no movement behavior holds a
// line of attack code. [BasicEnemy] shows it in one expression, and
// [Agent.Tick] is the executor.
//
// Every node, service and scorer has a constructor. Those with several parameters
// start from the defaults, which edits change:
//
//	Flee(func(p *FleeParams) { p.Cower = true })
//
// A behavior of your own is written with the same methods as the built-in ones:
// [Agent.Target], [Agent.Move], [Agent.Walk] and the others that
// docs/extending.md lists.
//
// The package knows no world. It sees one enemy through [Body] and the level
// through [Surroundings]. Distances are in tiles, times in seconds and angles
// in degrees.
package ai
