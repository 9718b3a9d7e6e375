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

func library(dir string) treefile.Library {
	if dir == "" {
		return BuiltinTrees()
	}
	return treefile.Layers(treefile.Dir(levels.Disk(), dir), BuiltinTrees())
}

func checkFolder(dir string) error {
	if dir == "" {
		return nil
	}
	if _, err := fs.ReadDir(levels.Disk(), dir); err != nil {
		return fmt.Errorf("the folder of trees can't be read: %w", err)
	}
	return nil
}

// ReloadTrees reads the tree files again. On an error Trees stays as it was.
func (c *Content) ReloadTrees() error {
	trees := treefile.Set(assets.Trees())
	var problems []error
	c.TreeFiles = nil
	for _, root := range c.rootTrees() {
		named := library(c.source.Trees)
		if text, isFile := c.Level.Sources[root]; isFile && !treefile.IsFileName(root) {
			// The map names a file with an unusual extension, which Collect would take for a tree's name.
			named = treefile.Layers(treefile.Set{root: string(text)}.Library(root), named)
		}
		keys, err := treefile.Collect(Registry(), trees, root, c.source.FS, named)
		for _, key := range append(keys, root) {
			if treefile.IsFileName(key) {
				c.TreeFiles = append(c.TreeFiles, key)
			}
		}
		isRepeat := func(earlier error) bool { return earlier.Error() == err.Error() }
		if err != nil && !slices.ContainsFunc(problems, isRepeat) {
			problems = append(problems, err)
		}
	}
	if c.source.Trees != "" {
		c.TreeFiles = append(c.TreeFiles, c.source.Trees)
	}
	if len(problems) > 0 {
		return errors.Join(problems...)
	}
	c.Trees = trees
	return nil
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
	for _, k := range Rules().Kinds {
		add(k.Tree)
	}
	for _, e := range c.Level.Enemies {
		add(e.Tree)
	}
	return roots
}
