package world

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels"
)

// Config is everything that a run starts from. With the inputs, it decides the run.
type Config struct {
	Level      *levels.Level
	Seed       uint64
	Difficulty string   // "easy", "normal" or "hard"; normal if empty
	Upgrades   []string // ids of those that the player has already
	Script     Script

	// Workers is how many goroutines the enemies think and move on. It never changes the run.
	// With 0, a crowd uses every processor and a small world stays on one.
	Workers int `json:"-"`

	// Tables and Trees hold the text of files, by name, that replace or add to the
	// built-in ones. A tree that a level names by its path goes under that path.
	Tables, Trees map[string]string

	// Registry is what the tree files may name; ai.Registry() if nil. To run your own
	// behaviors, add them to an ai.Registry(). Don't change it once a world has it.
	// Several enemies may think at once, so a node must change nothing but its own agent.
	Registry *bt.Registry[*ai.Agent] `json:"-"`
}

// Script replaces the player with a stand-in for studying enemies, which never
// attacks, makes noise, is hurt or pushed, or ends the level.
type Script string

// The scripts. With none, Input controls the player.
const (
	Still Script = "still" // stands where it starts
	Route Script = "route" // walks once through the points of the player's route, then stands
)
