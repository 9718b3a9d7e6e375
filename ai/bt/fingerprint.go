package bt

import (
	"fmt"
	"hash/fnv"
	"io"
	"slices"
)

// fingerprint hashes what decides how a tree runs. Saved brains hold it, so a tree
// that uses no later feature must keep the hash that version 1 of the format gave it.
// Whatever came later is written only where it is used.
func fingerprint[A any](t *Tree[A]) uint64 {
	h := fnv.New64a()
	for i, n := range t.nodes {
		runFields := slices.DeleteFunc(slices.Clone(t.parts[i].fields), func(f field) bool { return f.keep })
		fmt.Fprintf(h, "%d %q %q %v %q %q %d;", n.Parent, n.Type, n.Name, n.Weight, n.Score, n.ScoreKey, len(runFields))
		writeNodeArgs(h, &n)
	}
	for _, s := range t.serviceInfo {
		fmt.Fprintf(h, "%d %q %q;", s.Node, s.Type, s.Name)
		writeServiceArgs(h, &s)
	}
	for _, e := range t.defaults {
		fmt.Fprintf(h, "key %q=%#v;", e.name.Value(), hashable(e.value.Written()))
	}
	return h.Sum64()
}

func writeNodeArgs(w io.Writer, n *NodeInfo) {
	writeArgs(w, slices.DeleteFunc(slices.Clone(n.Args), func(arg Arg) bool {
		return n.BuiltIn && arg.Name == "recheck" && arg.IsDefault
	}))
	writeArgs(w, n.ScoreArgs)
	if n.HaltFirst {
		fmt.Fprint(w, "halt first;")
	}
}

func writeServiceArgs(w io.Writer, s *ServiceInfo) {
	writeArgs(w, s.Args)
	if s.Before {
		fmt.Fprint(w, "before;")
	}
}

func writeArgs(w io.Writer, args []Arg) {
	for _, arg := range args {
		fmt.Fprintf(w, "%s=%#v;", arg.Name, hashable(arg.Value))
	}
}

// hashable returns an Arg's value in a form that prints the same in every process.
func hashable(value any) any {
	switch value := value.(type) {
	case Value:
		return value.String() // of a program's own type
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = hashable(item)
		}
		return items
	case map[string]any:
		if text, ok := value["text"]; ok && len(value) == 1 {
			return text
		}
	}
	return value
}
