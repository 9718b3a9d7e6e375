package content

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
)

// warnings returns those of the trees that compiled and, given a level, those about how its objects use them.
func (r *treeReading) warnings(level *levels.Level) []levels.Problem {
	k := treeUseChecker{rules: r.mod.Rules, trees: map[string]*ai.Tree{}, checked: map[treeUse]bool{}}
	for _, root := range r.valid {
		tree, err := treefile.ParseIn(Registry(), r.texts, root)
		if err != nil {
			continue // world.New reports it
		}
		k.trees[root] = tree
		for _, p := range slices.Concat(treefile.Warnings(tree), BriefTagWarnings(r.mod.Rules, tree)) {
			w := levels.Place{File: r.pathOf(p.Path), Line: p.Line}.Warning("%s", p.Message())
			if !slices.Contains(k.warnings, w) {
				k.warnings = append(k.warnings, w)
			}
		}
	}
	for kind, at := range r.mod.OwnKinds() { // the Lab may spawn any
		k.checkUse(at, treeUse{kind: kind})
	}
	if level != nil {
		k.raisesAlarm = false
		clear(k.checked)
		k.checkLevel(level)
	}
	return k.warnings
}

// pathOf returns the path by which the user knows a file of the set: a named tree's is in the folder of trees.
func (r *treeReading) pathOf(inSet string) string {
	if _, isPath := r.texts[inSet]; !isPath {
		if file, err := r.named.File(strings.TrimSuffix(inSet, ".yaml")); err == nil {
			return file.Path
		}
	}
	return inSet
}

// treeUseChecker finds what a level asks of its enemies that their trees never do.
type treeUseChecker struct {
	rules       *entities.Rules
	trees       map[string]*ai.Tree // by name or path
	checked     map[treeUse]bool
	raisesAlarm bool // some enemy's tree can
	warnings    []levels.Problem
}

// treeUse is one way in which a level uses a tree. Many enemies may share it, and the first gets the warning.
type treeUse struct {
	kind, tree string
	hasPatrol  bool
}

func (k *treeUseChecker) checkLevel(level *levels.Level) {
	for i, e := range level.Enemies {
		k.checkUse(level.Places.Enemies[i], treeUse{e.Kind, e.Tree, len(e.Patrol.Points) > 0})
	}
	if level.Mode == levels.Horde {
		for _, share := range k.rules.Horde.Kinds {
			k.checkUse(level.Places.Map, treeUse{kind: share.Kind})
		}
		return
	}
	for i, s := range level.Spawners {
		k.checkUse(level.Places.Spawners[i], treeUse{kind: s.Kind, tree: s.Tree})
	}
	for i, s := range level.Spawners {
		if s.Alarm && !k.raisesAlarm {
			k.warn(level.Places.Spawners[i], "the spawner waits for an alarm, and no enemy's tree has raise_alarm, so it never starts; add a watcher")
		}
	}
}

func (k *treeUseChecker) checkUse(at levels.Place, use treeUse) {
	if k.checked[use] {
		return
	}
	k.checked[use] = true
	kind := k.rules.Kind(use.kind)
	if kind == nil { // a mod with that error is still checked for others
		return
	}
	name := cmp.Or(use.tree, kind.Tree)
	tree := k.trees[name]
	if tree == nil {
		k.raisesAlarm = true // it is broken, and may do anything once it is fixed
		return
	}
	k.raisesAlarm = k.raisesAlarm || hasNode(tree, "raise_alarm")
	for _, tags := range unusableAttacks(tree, kind) {
		k.warn(at, "the tree %s %s", name, describeUnusable(tags, kind))
	}
	if use.hasPatrol && !hasNode(tree, "patrol") {
		k.warn(at, "the %s's patrol is ignored, since the tree %s has no patrol node", kind.Name, name)
	}
	for _, a := range kind.Abilities {
		if a.Form == entities.Summon {
			k.checkUse(at, treeUse{kind: a.Kind})
		}
	}
}

func (k *treeUseChecker) warn(at levels.Place, format string, args ...any) {
	k.warnings = append(k.warnings, at.Warning(format, args...))
}

func hasNode(tree *ai.Tree, typeName string) bool {
	return slices.ContainsFunc(tree.Nodes(), func(n bt.NodeInfo) bool { return n.Type == typeName })
}
