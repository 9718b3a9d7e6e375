// Package content finds what a run is made of, from names and paths as a user
// gives them: the level, the stat tables and the tree files.
package content

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// Source says where a run's content is.
type Source struct {
	Level string // a built-in level's name, or a map's path; empty for the first level
	FS    fs.FS  // that holds the map; nil for the computer's files
	Trees string // a folder on the computer whose tree files replace or add to the built-in ones
}

// Content is a level with its trees.
type Content struct {
	Name     string // of a built-in level; empty for a user's map
	Level    *levels.Level
	Trees    map[string]string // for world.Config, or for the command world.Trees
	Warnings []string

	// The user's files that were read, to watch for changes.
	LevelFiles, TreeFiles []string

	source Source
}

// Rules returns the built-in stat tables, which a test shows to be valid.
var Rules = sync.OnceValue(func() *entities.Rules {
	rules, err := entities.ParseRules(assets.Tables())
	if err != nil {
		panic(err)
	}
	return rules
})

// Known returns the kinds and trees that a map may name, given a folder of trees or none.
func Known(treeDir string) levels.Known {
	known := levels.Known{Trees: library(treeDir).Names()}
	for _, k := range Rules().Kinds {
		known.Kinds = append(known.Kinds, k.Name)
	}
	return known
}

// Load reads and checks a level and its trees. Also with an error, the result
// says which files to watch for the fix.
func Load(s Source) (*Content, error) {
	c := &Content{source: s}
	if err := checkFolder(s.Trees); err != nil {
		return c, err
	}
	file, err := c.locate()
	if err != nil {
		return c, err
	}
	c.Level, err = levels.Load(c.source.FS, file, Known(s.Trees))
	if broken, ok := errors.AsType[*levels.Error](err); ok {
		c.LevelFiles = broken.Files
	}
	if err != nil {
		return c, err
	}
	if c.Name == "" {
		c.LevelFiles = c.Level.Files
	}
	for _, w := range c.Level.Warnings {
		c.Warnings = append(c.Warnings, w.String())
	}
	return c, c.ReloadTrees()
}

// Config returns the start of a run on normal difficulty, with no upgrades.
func (c *Content) Config(seed uint64) world.Config {
	return world.Config{Level: c.Level, Seed: seed, Trees: c.Trees}
}

// locate returns the map's path, and settles which file system it is in.
func (c *Content) locate() (string, error) {
	s := &c.source
	if s.FS != nil {
		return s.Level, nil
	}
	nearest := ""
	bestDistance := len(s.Level)/2 + 1
	for _, e := range levels.List() {
		if s.Level == "" || strings.EqualFold(s.Level, e.Name) {
			c.Name = e.Name
			s.FS = levels.Builtin()
			return e.Path, nil
		}
		d := levenshtein.ComputeDistance(strings.ToLower(s.Level), e.Name)
		if d < bestDistance {
			nearest, bestDistance = e.Name, d
		}
	}
	s.FS = levels.Disk()
	if _, err := fs.Stat(s.FS, s.Level); err == nil || path.Ext(s.Level) != "" {
		return s.Level, nil
	}
	if nearest != "" {
		return "", fmt.Errorf("no built-in level or file is named %q; did you mean %q?", s.Level, nearest)
	}
	return "", fmt.Errorf("no built-in level or file is named %q; \"rimefall levels\" lists the built-in ones", s.Level)
}
