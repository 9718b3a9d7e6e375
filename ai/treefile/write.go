package treefile

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// YAML writes a tree as a file that reads back as the same tree. Parameters at
// their default are left out, and a subtree is written as its name and arguments.
// A tree that was loaded keeps its params and its disabled nodes, but no comments.
func YAML[A any](tree *bt.Tree[A]) []byte {
	var out bytes.Buffer
	rootObject(tree).writeBlock(&out, "", "")
	return out.Bytes()
}

// JSON is YAML's counterpart.
func JSON[A any](tree *bt.Tree[A]) []byte {
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(inline(rootObject(tree), true)), "", "  ") // inline writes valid JSON
	return append(out.Bytes(), '\n')
}

func rootObject[A any](tree *bt.Tree[A]) object {
	var root any
	if source, ok := tree.Nodes()[0].Origin.Source.(*loaded); ok && source.document != nil {
		root = cleaner{source.types()}.mapping(source.document, nodeKinds...)
	} else {
		root = nodeObject(tree, 0)
		root = append(keysObject(tree.Keys()), asObject(root)...)
	}
	o := asObject(root)
	return append(object{{"version", versionOf(o)}}, o...)
}

// asObject spells out a bare type.
func asObject(node any) object {
	if o, ok := node.(object); ok {
		return o
	}
	return object{{"type", node}}
}

// versionOf returns the oldest version of the format that can hold a value.
func versionOf(v any) (version int) {
	version = 1
	switch v := v.(type) {
	case object:
		for _, p := range v {
			_, isMapping := p.value.(object)
			if isMapping || slices.Contains(keysOfVersion2, p.key) {
				return 2
			}
			version = max(version, versionOf(p.value))
		}
	case children:
		for _, item := range v {
			version = max(version, versionOf(item))
		}
	case child:
		return versionOf(v.node)
	case bt.KeyRef, map[string]any, []any:
		return 2
	}
	return version
}

var keysOfVersion2 = []string{"description", "enabled", "halt_first", "before", "recheck"}

func keysObject(keys []bt.KeyInfo) object {
	var all object
	for _, k := range keys {
		o := object{{"type", string(k.Type)}}
		if strings.Contains(string(k.Type), ".") {
			o = object{} // only a registry can name a Go type
		} else if k.Default != (bt.Value{}) {
			o = append(o, pair{"default", k.Default.Written()})
		}
		if k.Doc != "" {
			o = append(o, pair{"description", k.Doc})
		}
		if k.Local && !strings.Contains(k.Name, "@") {
			o = append(o, pair{"local", true})
		}
		all = append(all, pair{k.Name, o})
	}
	if all == nil {
		return nil
	}
	return object{{"keys", all}}
}

// nodeObject returns a node of a tree that was built in Go.
func nodeObject[A any](tree *bt.Tree[A], index int) any {
	n := tree.Nodes()[index]
	o := append(heading(n.Type, n.Name, n.Description), settings(n)...)
	var services, below children
	for _, i := range n.Services {
		s := tree.Services()[i]
		services = append(services, bare(append(heading(s.Type, s.Name, s.Description), serviceSettings(s)...)))
	}
	if services != nil {
		o = append(o, pair{"services", services})
	}
	if n.Type == subtreeType {
		return o
	}
	for _, i := range n.Children {
		below = append(below, nodeObject(tree, i))
	}
	switch n.Kind {
	case bt.CompositeKind:
		o = append(o, pair{"children", below})
	case bt.DecoratorKind:
		o = append(o, pair{"child", child{below[0]}})
	}
	return bare(o)
}

// bare returns just the type of a mapping that holds nothing else.
func bare(o object) any {
	if len(o) == 1 {
		return o[0].value
	}
	return o
}

func heading(typeName, name, description string) object {
	o := object{{"type", typeName}}
	if name != typeName {
		o = append(o, pair{"name", name})
	}
	if description != "" {
		o = append(o, pair{"description", description})
	}
	return o
}

// settings returns a node's parameters, weight and score, where they are not the default.
func settings(n bt.NodeInfo) object {
	o := changed(n.Args)
	if n.HaltFirst {
		o = append(o, pair{"halt_first", true})
	}
	if n.Weight != 1 {
		o = append(o, pair{"weight", n.Weight})
	}
	if n.Score != "" {
		o = append(o, pair{"score", bare(append(object{{"type", n.Score}}, changed(n.ScoreArgs)...))})
	}
	if n.ScoreKey != "" {
		o = append(o, pair{"score_key", n.ScoreKey})
	}
	return o
}

func serviceSettings(s bt.ServiceInfo) object {
	o := changed(s.Args)
	if s.Before {
		o = append(o, pair{"before", true})
	}
	return o
}

func changed(args []bt.Arg) object {
	var o object
	for _, arg := range args {
		if !arg.IsDefault {
			o = append(o, pair{arg.Name, arg.Value})
		}
	}
	return o
}
