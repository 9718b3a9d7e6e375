package treefile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// Warnings lists, up to a hundred, what is allowed but most likely a mistake:
//
//   - a key that is read, but that nothing declares or writes;
//   - a key whose declared type is not the one that a parameter needs;
//   - a reactive sequence in which a child that takes time comes before another.
//
// Those of a tree that was built in Go have no Path, and name the node instead.
func Warnings[A any](tree *bt.Tree[A]) Problems {
	w := warner{known: map[string]bt.KeyType{}}
	for _, k := range tree.Keys() {
		w.known[k.Name] = k.Type
	}
	eachKeyUse(tree, func(_ string, _ bt.Origin, use bt.KeyUse) {
		if _, ok := w.known[use.Key]; use.Writes && !ok {
			w.known[use.Key] = bt.AnyType
		}
	})
	eachKeyUse(tree, w.checkKey)
	for _, n := range tree.Nodes() {
		if n.BuiltIn && n.Type == "sequence" {
			w.checkSequence(tree.Nodes(), n)
		}
	}
	return w.warnings
}

type warner struct {
	known    map[string]bt.KeyType // the keys that are declared or written
	warnings Problems
}

func eachKeyUse[A any](tree *bt.Tree[A], visit func(name string, origin bt.Origin, use bt.KeyUse)) {
	for _, n := range tree.Nodes() {
		for _, use := range n.Keys {
			visit(n.Name, n.Origin, use)
		}
		for _, i := range n.Services {
			s := tree.Services()[i]
			for _, use := range s.Keys {
				visit(s.Name, s.Origin, use)
			}
		}
	}
}

func (w *warner) warn(name string, at place, cause, suggestion string) {
	if at.path == "" {
		cause = name + ": " + cause
	}
	if p := *at.problem(cause, suggestion); len(w.warnings) < maxProblems && !slices.Contains(w.warnings, p) {
		w.warnings = append(w.warnings, p)
	}
}

func (w *warner) checkKey(name string, origin bt.Origin, use bt.KeyUse) {
	if strings.HasPrefix(use.Key, placeholderPrefix) || len(w.warnings) == maxProblems {
		return
	}
	at := placeOf(origin, use.Param)
	declared, known := w.known[use.Key]
	if !declared.Agrees(use.Type) {
		w.warn(name, at, fmt.Sprintf("the key %s is a %s, and %s needs a %s", quote(withoutSuffix(use.Key)), declared, use.Param, use.Type), "")
	}
	if known {
		return
	}
	var names []string
	for _, key := range slices.Sorted(maps.Keys(w.known)) {
		names = append(names, withoutSuffix(key))
	}
	suggestion := `if Go code writes it, declare it under "keys"`
	if near := nearest(use.Key, names); near == use.Key {
		suggestion = "another file has a local key of that name, which it can pass on as an argument"
	} else if near != "" {
		suggestion = didYouMean(near)
	}
	w.warn(name, at, fmt.Sprintf("the key %s is read, but nothing declares or writes it", quote(use.Key)), suggestion)
}

// withoutSuffix returns a local key's name as its file has it.
func withoutSuffix(key string) string {
	name, _, _ := strings.Cut(key, "@")
	return name
}

func (w *warner) checkSequence(nodes []bt.NodeInfo, sequence bt.NodeInfo) {
	for _, i := range sequence.Children[:len(sequence.Children)-1] {
		if child := nodes[i]; takesTime(nodes, child) {
			cause := fmt.Sprintf("%s takes time, and the sequence starts it again whenever it ends, which halts what follows", quote(child.Name))
			w.warn(sequence.Name, placeOf(child.Origin, ""), cause, "use memory_sequence")
			return
		}
	}
}

// takesTime reports whether a branch has a node that runs anew each time that it is reached.
func takesTime(nodes []bt.NodeInfo, n bt.NodeInfo) bool {
	if n.BuiltIn && (n.Type == "throttle" || n.Type == "cooldown" || n.Type == "limit") {
		return false // these are the ways to keep a child from starting again
	}
	return n.TakesTime || slices.ContainsFunc(n.Children, func(i int) bool { return takesTime(nodes, nodes[i]) })
}

// Locate returns a Problem that points at a parameter of a loaded node or service, or
// with no such parameter at the node. It is for a program's own checks of a tree.
func Locate(origin bt.Origin, param, cause, suggestion string) Problem {
	return *placeOf(origin, param).problem(cause, suggestion)
}

// LocateItem is Locate for one item of a parameter that is a list.
func LocateItem(origin bt.Origin, param string, index int, cause, suggestion string) Problem {
	if source, ok := origin.Source.(*loaded); ok {
		if f := source.value.get(param); f != nil && index >= 0 && index < len(f.value.items) {
			return *f.value.items[index].problem(cause, suggestion)
		}
	}
	return Locate(origin, param, cause, suggestion)
}

func placeOf(origin bt.Origin, param string) place {
	if source, ok := origin.Source.(*loaded); ok {
		if f := source.value.get(param); f != nil {
			if key := f.value.reference("key"); key != nil {
				return key.place
			}
			return f.value.place
		}
	}
	return place{origin.File, origin.Line, origin.Column}
}
