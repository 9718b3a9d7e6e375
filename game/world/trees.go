package world

import (
	"maps"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/entities"
)

// treeLibrary is the tree files of a run, and the compiled trees that its enemies
// may run. It never changes: a reload makes a new one.
type treeLibrary struct {
	files    treefile.Set
	compiled map[string]*ai.Tree // by the key of the file
	cogs     wiringCache
}

// compileTrees compiles the tree of every kind, and of every enemy and spawner in the level that has its own.
func (w *World) compileTrees(files treefile.Set) (*treeLibrary, error) {
	var wanted []string
	for _, k := range w.rules.Kinds {
		wanted = append(wanted, k.Tree)
	}
	for _, e := range w.level.Enemies {
		wanted = append(wanted, e.Tree)
	}
	for _, s := range w.level.Spawners {
		wanted = append(wanted, s.Tree)
	}
	library := &treeLibrary{files: files, compiled: map[string]*ai.Tree{}}
	for _, key := range wanted {
		if key == "" || library.compiled[key] != nil {
			continue
		}
		tree, err := treefile.ParseIn(w.registry, files, key)
		if err != nil {
			return nil, err
		}
		library.compiled[key] = tree
	}
	return library, w.parseCogs(library)
}

// TreeFiles returns the text of every tree file of the run as it stands, by name or path.
func (w *World) TreeFiles() map[string]string { return maps.Clone(w.trees.files) }

// changeTrees takes in changed files, and moves every enemy to its new tree.
func (w *World) changeTrees(changed map[string]string, move func(*ai.Agent, *ai.Tree)) error {
	library, err := w.compileTrees(overlay(w.TreeFiles(), changed))
	if err != nil {
		return err
	}
	wirings := make([]*entities.Wiring, len(w.enemies))
	for i, e := range w.enemies {
		wirings[i], err = library.wire(w.rules, w.planOf(e))
		if err != nil {
			return err
		}
	}
	w.trees = library
	w.cogTimers = true
	for i, e := range w.enemies {
		move(&e.Mind, wirings[i].Tree)
		w.setWiring(e, wirings[i])
	}
	return nil
}

func swapIfChanged(mind *ai.Agent, tree *ai.Tree) {
	if tree.Fingerprint() != mind.Brain().Tree().Fingerprint() {
		mind.Swap(tree)
	}
}
