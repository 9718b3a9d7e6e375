// Package content finds what a run is made of, from names and paths as a user
// gives them: the level, the stat tables and the tree files.
package content

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// Source says where a run's content is.
type Source struct {
	Mod   *mod.Mod // nil for the built-in content
	Level string   // a level's name, or a map's path; empty for the first level
	FS    fs.FS    // that holds the map; nil for the computer's files
	Trees string   // a folder on the computer whose tree files replace or add to the built-in ones
}

// Content is a level with its trees.
type Content struct {
	Mod      *mod.Mod
	Name     string // of one of the mod's levels; empty for any other map
	Level    *levels.Level
	Trees    map[string]string // for world.Config, or for the command world.Trees
	Warnings []string          // about the level, and about its trees as they were last read

	// What the level and the trees depend on, found or not, in the forms that reload.Watcher takes.
	// A change to one of TreeFiles calls for ReloadTrees, and to any other of LevelFiles for a new Load.
	LevelFiles, TreeFiles []string

	source        Source
	isBuiltIn     bool // the level, and all that it is played with
	levelWarnings []string
}

// Rules returns the built-in stat tables.
func Rules() *entities.Rules { return mod.BuiltIn().Rules }

// Known returns the kinds and trees that a map may name with no mod, given a folder of trees or none.
func Known(treeDir string) levels.Known {
	return newContent(Source{Trees: treeDir}).known(levels.Disk())
}

func newContent(s Source) *Content {
	return &Content{source: s, Mod: cmp.Or(s.Mod, mod.BuiltIn())}
}

func (c *Content) known(disk fs.FS) levels.Known {
	names := c.Mod.Known()
	names.Trees = c.namedTrees(disk).Names()
	return names
}

// Load reads and checks a level and its trees. Also with an error, the result
// says which files to watch for the fix.
func Load(s Source) (*Content, error) {
	c := newContent(s)
	err := c.load()
	for i, w := range c.Warnings {
		c.Warnings[i] = c.Mod.Locate(w)
	}
	if err != nil && !c.Mod.IsBuiltIn() {
		err = locatedError{err, c.Mod}
	}
	return c, err
}

// locatedError is an error whose text has the path of the mod that it is about.
type locatedError struct {
	error
	mod *mod.Mod
}

func (e locatedError) Error() string { return e.mod.Locate(e.error.Error()) }
func (e locatedError) Unwrap() error { return e.error }

func (c *Content) load() error {
	if err := c.loadLevel(levels.Load); err != nil {
		return err
	}
	c.Mod.Look.AddTo(c.Level)
	for _, w := range c.Level.Warnings {
		c.levelWarnings = append(c.levelWarnings, w.String())
	}
	c.Warnings = slices.Clone(c.levelWarnings)
	if err := c.ReloadTrees(); err != nil || c.isBuiltIn { // a test shows that the built-in levels have no warning
		return err
	}
	warnings, err := world.Check(c.Config(0))
	for _, w := range warnings {
		c.levelWarnings = append(c.levelWarnings, w.String())
		c.Warnings = append(c.Warnings, w.String())
	}
	return err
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
	c.Level, err = load(levelLog.watch(c.source.FS), file, c.known(disk))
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
	return world.Config{Level: c.Level, Seed: seed, Tables: maps.Clone(c.Mod.Tables), Trees: c.Trees}
}

// locate returns the map's path, and settles which file system it is in.
func (c *Content) locate() (string, error) {
	s := &c.source
	if s.FS != nil {
		return s.Level, nil
	}
	if level, ok := c.findNamed(); ok {
		c.Name = level.Name
		c.isBuiltIn = level.BuiltIn && c.Mod.IsBuiltIn()
		s.FS = level.Files
		return level.Path, nil
	}
	names := c.Mod.LevelNames()
	nearest := ""
	bestDistance := len(s.Level)/2 + 1
	for _, name := range names {
		d := levenshtein.ComputeDistance(strings.ToLower(s.Level), name)
		if d < bestDistance {
			nearest, bestDistance = name, d
		}
	}
	s.FS = levels.Disk()
	_, err := fs.Stat(s.FS, s.Level)
	hasFiles := runtime.GOOS != "js"
	if hasFiles && (err == nil || path.Ext(s.Level) != "") {
		return s.Level, nil
	}
	if !c.Mod.IsBuiltIn() {
		return "", fmt.Errorf("no level or file is named %q; with this mod the levels are %s", s.Level, strings.Join(names, ", "))
	}
	if nearest != "" {
		return "", fmt.Errorf("no built-in level or file is named %q; did you mean %q?", s.Level, nearest)
	}
	return "", fmt.Errorf("no built-in level or file is named %q; the built-in ones are %s", s.Level, strings.Join(names, ", "))
}

// findNamed returns the level of the mod that the source means: by its name, or by its file in the mod's folder.
func (c *Content) findNamed() (mod.Level, bool) {
	name := cmp.Or(c.source.Level, c.Mod.Campaign[0])
	level, ok := c.Mod.Level(name)
	if !ok || strings.EqualFold(name, level.Name) {
		return level, ok
	}
	given, err := os.Stat(name)
	if err != nil {
		return level, !level.BuiltIn && strings.HasSuffix("/"+level.Path, "/"+strings.ToLower(filepath.ToSlash(name)))
	}
	own, err := os.Stat(path.Join(c.Mod.Path, level.Path))
	return level, !level.BuiltIn && err == nil && os.SameFile(given, own)
}
