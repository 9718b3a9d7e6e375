// Package replay records a run to one file, reads it back, and simulates it again.
//
// A file holds what decides the run: its level, tables, trees, seed and inputs.
// It also holds the number of its rules and a hash of the state for each second, to tell
// whether a build still comes to the same run, and small views to show when it doesn't. It never
// holds the state itself, so the format outlives changes to the simulation.
//
// Every file is read as if it were hostile, and no path in one is ever opened.
// The package doesn't import Ebitengine. docs/replays.md describes the format.
package replay
