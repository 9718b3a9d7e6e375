// Package content finds what a run is made of, from names and paths as a user
// gives them: the level, the stat tables and the tree files.
package content

import (
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/rimefall/rimefall/ai/treefile"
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
	Warnings []string          // about the level, and about its trees as they were last read

	// What the level and the trees depend on, found or not, in the forms that reload.Watcher takes.
	// A change to one of TreeFiles calls for ReloadTrees, and to any other of LevelFiles for a new Load.
	LevelFiles, TreeFiles []string

	source        Source
	levelWarnings []string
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
func Known(treeDir string) levels.Known { return known(namedTrees(levels.Disk(), treeDir)) }

func known(trees treefile.Library) levels.Known {
	names := levels.Known{Trees: trees.Names()}
	for _, k := range Rules().Kinds {
		names.Kinds = append(names.Kinds, k.Name)
	}
	for _, c := range Rules().Cogs {
		names.Cogs = append(names.Cogs, c.Name)
	}
	return names
}

// Load reads and checks a level and its trees. Also with an error, the result
// says which files to watch for the fix.
func Load(s Source) (*Content, error) {
	c := &Content{source: s}
	if err := c.loadLevel(levels.Load); err != nil {
		return c, err
	}
	for _, w := range c.Level.Warnings {
		c.levelWarnings = append(c.levelWarnings, w.String())
	}
	c.Warnings = c.levelWarnings
	if err := c.ReloadTrees(); err != nil || c.Name != "" { // a test shows that the built-in levels have no warning
		return c, err
	}
	warnings, err := world.Check(c.Config(0))
	for _, w := range warnings {
		c.levelWarnings = append(c.levelWarnings, w.String())
		c.Warnings = append(c.Warnings, w.String())
	}
	return c, err
}

// loadLevel finds the level and reads it with levels.Load or levels.Check.
func (c *Content) loadLevel(load func(fs.FS, string, levels.Known) (*levels.Level, error)) error {
	var treeLog, levelLog accessLog
	disk := treeLog.watch(levels.Disk())
	defer func() { c.TreeFiles = treeLog.paths() }()
	if err := checkTreeFolder(disk, c.source.Trees); err != nil {
		return err
	}
	file, err := c.locate()
	if err != nil {
		return err
	}
	c.Level, err = load(levelLog.watch(c.source.FS), file, known(namedTrees(disk, c.source.Trees)))
	if c.Name == "" {
		c.LevelFiles = levelLog.files
		for _, folder := range levelLog.folders { // the loader lists a folder only to look for the map's project
			c.LevelFiles = append(c.LevelFiles, path.Join(folder, "*.tiled-project"))
		}
	}
	return err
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
	var names []string
	nearest := ""
	bestDistance := len(s.Level)/2 + 1
	for _, e := range levels.List() {
		if s.Level == "" || strings.EqualFold(s.Level, e.Name) {
			c.Name = e.Name
			s.FS = levels.Builtin()
			return e.Path, nil
		}
		names = append(names, e.Name)
		d := levenshtein.ComputeDistance(strings.ToLower(s.Level), e.Name)
		if d < bestDistance {
			nearest, bestDistance = e.Name, d
		}
	}
	s.FS = levels.Disk()
	_, err := fs.Stat(s.FS, s.Level)
	hasFiles := runtime.GOOS != "js"
	if hasFiles && (err == nil || path.Ext(s.Level) != "") {
		return s.Level, nil
	}
	if nearest != "" {
		return "", fmt.Errorf("no built-in level or file is named %q; did you mean %q?", s.Level, nearest)
	}
	return "", fmt.Errorf("no built-in level or file is named %q; the built-in ones are %s", s.Level, strings.Join(names, ", "))
}
