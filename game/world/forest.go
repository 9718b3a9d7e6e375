package world

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/treefile"
)

// forest is the tree files of a run, and those of them that an enemy may run,
// compiled. It never changes: a reload makes a new one.
type forest struct {
	files map[string]string
	trees map[string]*ai.Tree
}

func (w *World) newForest(files map[string]string) (*forest, error) {
	var wanted []string
	for _, k := range w.rules.Kinds {
		wanted = append(wanted, k.Tree)
	}
	for _, e := range w.level.Enemies {
		wanted = append(wanted, e.Tree)
	}
	f, registry := &forest{files, map[string]*ai.Tree{}}, w.registry
	for _, name := range wanted {
		if name == "" || f.trees[name] != nil {
			continue
		}
		if _, ok := files[name]; !ok {
			return nil, fmt.Errorf("unknown tree %q", name)
		}
		tree, _, err := treefile.Parse(registry, f.file(name), f.library(name))
		if err != nil {
			return nil, err
		}
		f.trees[name] = tree
	}
	return f, nil
}

func (f *forest) file(key string) treefile.File {
	file := treefile.File{Path: key, Data: []byte(f.files[key])}
	if !treefile.IsFileName(key) {
		file.Path += ".yaml"
	}
	return file
}

// library is where a tree finds its subtrees: beside its own file, and then by name.
func (f *forest) library(of string) treefile.Library {
	var beside, named treefile.Files
	for _, key := range slices.Sorted(maps.Keys(f.files)) {
		if !treefile.IsFileName(key) {
			named = append(named, f.file(key))
		} else if treefile.IsFileName(of) && path.Dir(key) == path.Dir(of) {
			beside = append(beside, f.file(key))
		}
	}
	return treefile.Layers(beside, named)
}

// TreeFiles returns the text of every tree file of the run as it stands, by name or path.
func (w *World) TreeFiles() map[string]string { return maps.Clone(w.forest.files) }

// replant takes in changed files. Enemies whose tree comes out the same aren't disturbed.
func (w *World) replant(changed map[string]string) error {
	f, err := w.newForest(overlay(w.TreeFiles(), changed))
	if err != nil {
		return err
	}
	w.forest = f
	for _, e := range w.enemies {
		if tree := f.trees[e.Tree]; tree.Fingerprint() != e.Mind.Brain().Tree().Fingerprint() {
			e.Mind.Swap(tree)
		}
	}
	return nil
}
