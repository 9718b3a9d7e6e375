package treefile

import (
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// What a file may say of a node or a service, besides its type's parameters.
var (
	firstVersion = 1.0
	minWeight    = 0.0
	maxWeight    = 1e9
	versionParam = bt.Param{Name: "version", Kind: bt.IntParam, Min: &firstVersion, Fixed: true, Doc: "The version of the file format."}
	weightParam  = bt.Param{
		Name: "weight", Kind: bt.NumberParam, Default: 1.0, Min: &minWeight, Max: &maxWeight, Fixed: true,
		Doc: "Under a random composite, its share of the draws; under a utility_selector, a factor of its score.",
	}
	scoreKeyParam = bt.Param{
		Name: "score_key", Kind: bt.KeyParam, Default: "", Fixed: true,
		Doc: "Under a utility_selector, a blackboard number that is a factor of its score.",
	}
	nameParam        = bt.Param{Name: "name", Kind: bt.StringParam, Default: "", Fixed: true, Doc: "What traces and debuggers call it."}
	descriptionParam = bt.Param{Name: "description", Kind: bt.StringParam, Default: "", Fixed: true, Doc: "What it is for. Tools show it."}
	enabledParam     = bt.Param{Name: "enabled", Kind: bt.BoolParam, Default: true, Fixed: true, Doc: "With false it is left out of the tree, and stays in the file."}
	haltFirstParam   = bt.Param{
		Name: "halt_first", Kind: bt.BoolParam, Default: false, Fixed: true,
		Doc: "Halt the running child before an action is entered in another, so that one can release what the other acquires.",
	}
	beforeParam = bt.Param{
		Name: "before", Kind: bt.BoolParam, Default: false, Fixed: true,
		Doc: "Tick just before its node, whenever the tree reaches that, and not after the tree.",
	}
)

var (
	nodeKinds    = []bt.Kind{bt.CompositeKind, bt.DecoratorKind, bt.LeafKind}
	serviceKinds = []bt.Kind{bt.ServiceKind}
	serviceKeys  = []string{"type", "name", "description", "enabled", "before"}
)

// nodeKeys lists what a node's mapping may hold besides its parameters.
func nodeKeys(t bt.Type, isRoot bool) []string {
	keys := []string{"type", "name", "children", "child", "services", "weight", "score", "score_key", "description", "enabled"}
	if canHaltFirst(t) {
		keys = append(keys, "halt_first")
	}
	if t.Name == subtreeType {
		keys = append(keys, "with")
	}
	if isRoot {
		keys = append(keys, "version", "$schema", "params", "keys")
	}
	return keys
}

func canHaltFirst(t bt.Type) bool { return t.Kind == bt.CompositeKind && !t.Concurrent }

func hasParam(t bt.Type, name string) bool {
	return slices.ContainsFunc(t.Params, func(p bt.Param) bool { return p.Name == name })
}

// option returns the field with a key, unless the type has a parameter of that name.
// That wins, so the format can gain keys and break no program.
func (v *value) option(key string, t bt.Type) *field {
	if hasParam(t, key) {
		return nil
	}
	return v.get(key)
}

func namesOf(types []bt.Type, kinds ...bt.Kind) []string {
	var names []string
	for _, t := range types {
		if slices.Contains(kinds, t.Kind) {
			names = append(names, t.Name)
		}
	}
	return names
}

// match returns the choice that word is, in any letter case, or "".
func match(word string, choices []string) string {
	if slices.Contains(choices, word) {
		return word
	}
	if i := slices.IndexFunc(choices, func(c string) bool { return strings.EqualFold(c, word) }); i >= 0 {
		return choices[i]
	}
	return ""
}

// typeWord returns the value that names the type of the node, service or scorer at v.
func typeWord(v *value) *value {
	if f := v.get("type"); f != nil {
		return f.value
	}
	return v
}

// findType finds the type that v names, in any letter case.
func findType(types []bt.Type, v *value, kinds ...bt.Kind) (found bt.Type, ok bool) {
	word := typeWord(v)
	written := strings.TrimSpace(word.text)
	for _, t := range types {
		switch {
		case word.shape != scalar || !slices.Contains(kinds, t.Kind):
		case t.Name == written:
			return t, true
		case !ok && strings.EqualFold(t.Name, written):
			found, ok = t, true
		}
	}
	return found, ok
}
