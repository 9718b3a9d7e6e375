package content

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/levels"
)

// Registry returns the nodes and services that the game's tree files may name.
func Registry() *bt.Registry[*ai.Agent] { return ai.Registry() }

// BuiltinTrees returns the built-in trees, for tree files to name as subtrees.
func BuiltinTrees() treefile.Files {
	var files treefile.Files
	texts := treefile.Set(assets.Trees())
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		files = append(files, texts.File(name))
	}
	return files
}

// namedTrees returns the trees that need no path: those of a folder, if there is one, and then the mod's.
func (c *Content) namedTrees(disk fs.FS) treefile.Library {
	if c.source.Trees == "" {
		return c.Mod.Trees
	}
	return treefile.Layers(treefile.Dir(disk, c.source.Trees), c.Mod.Trees)
}

// checkTreeFolder returns an error if a folder of trees was given and can't be read.
func checkTreeFolder(disk fs.FS, dir string) error {
	if dir == "" {
		return nil
	}
	if _, err := fs.ReadDir(disk, dir); err != nil {
		return fmt.Errorf("the folder of trees can't be read: %w", err)
	}
	return nil
}

// ReloadTrees reads the tree files again. On an error Trees and Warnings stay as they were.
func (c *Content) ReloadTrees() error {
	r := c.readTrees(c.rootTrees(), c.Level.Sources)
	if len(r.errors) > 0 {
		return errors.Join(r.errors...)
	}
	c.Trees = r.texts
	if !c.isBuiltIn || c.source.Trees != "" {
		c.Warnings = slices.Clone(c.levelWarnings)
		for _, w := range r.warnings(c.Level) {
			c.Warnings = append(c.Warnings, w.String())
		}
	}
	return nil
}

// treeReading is the outcome of reading some trees with their subtrees.
type treeReading struct {
	mod    *mod.Mod
	texts  treefile.Set
	named  treefile.Library
	valid  []string // the roots that compiled
	errors []error
}

// readTrees reads trees by name or path, and sets TreeFiles. Sources are the files that the map names.
func (c *Content) readTrees(roots []string, sources levels.Bundle) *treeReading {
	var log accessLog
	files := c.source.FS
	if c.Name == "" { // a mod is watched as a whole
		files = log.watch(files)
	}
	r := &treeReading{mod: c.Mod, texts: c.Mod.TreeTexts(), named: c.namedTrees(log.watch(levels.Disk()))}
	for _, root := range roots {
		named := r.named
		if _, isFile := sources[root]; isFile && !treefile.IsFileName(root) {
			// The map names a file with an unusual extension, which Collect would take for a tree's name.
			if file, err := treefile.Read(files, root); err == nil {
				named = treefile.Layers(treefile.Set{root: string(file.Data)}.Library(root), named)
			}
		}
		_, err := treefile.Collect(Registry(), r.texts, root, files, named)
		isRepeat := func(earlier error) bool { return earlier.Error() == err.Error() }
		switch {
		case err == nil:
			r.valid = append(r.valid, root)
		case c.Mod.Err() != nil && !treefile.IsFileName(root): // it is among the mod's own problems
		case !slices.ContainsFunc(r.errors, isRepeat):
			r.errors = append(r.errors, err)
		}
	}
	c.TreeFiles = log.paths()
	return r
}

// rootTrees lists the trees that the level's enemies may run, each once: those of all kinds, and those that the map names.
func (c *Content) rootTrees() (roots []string) {
	seen := map[string]bool{"": true}
	add := func(tree string) {
		if !seen[tree] {
			seen[tree] = true
			roots = append(roots, tree)
		}
	}
	for _, k := range c.Mod.Rules.Kinds {
		add(k.Tree)
	}
	for _, e := range c.Level.Enemies {
		add(e.Tree)
	}
	for _, s := range c.Level.Spawners {
		add(s.Tree)
	}
	return roots
}

// ReloadMod reads the mod again, for ReloadTrees to take its trees from. It refuses one whose tables have changed.
func (c *Content) ReloadMod() error {
	m, err := mod.Open(c.Mod.Path)
	switch {
	case err != nil:
		return err
	case !maps.Equal(m.Tables, c.Mod.Tables):
		return errors.New("the mod's tables have changed; start again to use them")
	}
	c.Mod = m
	return nil
}
