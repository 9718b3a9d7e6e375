package world

import (
	"maps"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/entities"
)

// compiledTrees is some tree files, and what has been compiled from them. It never changes.
type compiledTrees struct {
	files    treefile.Set
	compiled map[string]*ai.Tree  // by the key of the file
	pieces   map[string]cogPieces // by the cog's name
	disarmed []ai.Node            // the branch of a disarmed enemy, if the table has one
}

// treeLibrary is the trees that the enemies of one run may have. A reload makes a new one.
type treeLibrary struct {
	compiledTrees
	cogs wiringCache
}

// compileTrees compiles the tree of every kind, and the pieces of every cog.
func compileTrees(rules *entities.Rules, registry *bt.Registry[*ai.Agent], files treefile.Set) (compiledTrees, error) {
	set := compiledTrees{files: files, compiled: map[string]*ai.Tree{}}
	for _, k := range rules.Kinds {
		if err := set.compile(registry, k.Tree); err != nil {
			return set, err
		}
	}
	err := set.parseCogs(rules, registry)
	return set, err
}

func (s *compiledTrees) compile(registry *bt.Registry[*ai.Agent], key string) (err error) {
	if key != "" && s.compiled[key] == nil {
		s.compiled[key], err = treefile.ParseIn(registry, s.files, key)
	}
	return err
}

// newTreeLibrary adds to a copy of a set the trees of the level's enemies and spawners that have their own.
func (w *World) newTreeLibrary(set compiledTrees) (*treeLibrary, error) {
	set.compiled = maps.Clone(set.compiled)
	for _, e := range w.level.Enemies {
		if err := set.compile(w.registry, e.Tree); err != nil {
			return nil, err
		}
	}
	for _, s := range w.level.Spawners {
		if err := set.compile(w.registry, s.Tree); err != nil {
			return nil, err
		}
	}
	return &treeLibrary{set, wiringCache{wirings: map[wiringKey]*entities.Wiring{}, minds: map[mindKey]*cogMind{}}}, nil
}

// TreeFiles returns the text of every tree file of the run as it stands, by name or path.
func (w *World) TreeFiles() map[string]string { return maps.Clone(w.trees.files) }

// changeTrees takes in changed files, and moves every enemy to its new tree.
func (w *World) changeTrees(changed map[string]string, move func(*ai.Agent, *ai.Tree)) error {
	set, err := compileTrees(w.rules, w.registry, overlay(w.TreeFiles(), changed))
	if err != nil {
		return err
	}
	library, err := w.newTreeLibrary(set)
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
