package world

import (
	"maps"
	"sync/atomic"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
)

// parsedFiles is the tables and the trees of a Config, read and compiled. It never changes, so worlds can share it.
type parsedFiles struct {
	tables   map[string]string
	rules    *entities.Rules
	registry *bt.Registry[*ai.Agent]
	trees    compiledTrees
}

// lastParsed spares a retry, or the next level, reading the same files again.
var lastParsed atomic.Pointer[parsedFiles]

// parsedFilesOf reads the tables and the trees of a Config, unless they are those of the last one.
// A Config with its own Registry always gets its own, as that may have changed since.
func parsedFilesOf(c Config) (*parsedFiles, error) {
	tables, trees := overlay(assets.Tables(), c.Tables), overlay(assets.Trees(), c.Trees)
	if c.Registry != nil {
		return parseFiles(tables, trees, c.Registry)
	}
	if last := lastParsed.Load(); last != nil && maps.Equal(last.tables, tables) && maps.Equal(last.trees.files, trees) {
		return last, nil
	}
	read, err := parseFiles(tables, trees, ai.Registry())
	if err == nil {
		lastParsed.Store(read)
	}
	return read, err
}

func parseFiles(tables, trees map[string]string, registry *bt.Registry[*ai.Agent]) (*parsedFiles, error) {
	rules, err := entities.ParseRules(tables)
	if err != nil {
		return nil, err
	}
	set, err := compileTrees(rules, registry, trees)
	if err != nil {
		return nil, err
	}
	return &parsedFiles{tables, rules, registry, set}, nil
}

// overlay adds the files of top to base, replacing those of the same name, and returns base.
func overlay(base, top map[string]string) map[string]string {
	maps.Copy(base, top)
	return base
}
