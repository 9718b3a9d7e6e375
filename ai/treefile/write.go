package treefile

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// YAML writes a tree as a file that reads back as the same tree. Parameters at
// their default are left out, and a subtree is written as its name.
func YAML[A any](tree *bt.Tree[A]) []byte {
	var out bytes.Buffer
	document(tree).writeBlock(&out, "", "")
	return out.Bytes()
}

// JSON is YAML's counterpart.
func JSON[A any](tree *bt.Tree[A]) []byte {
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(inline(document(tree), true)), "", "  ") // inline writes valid JSON
	return append(out.Bytes(), '\n')
}

// object is a node or a service as a file holds it, with its keys in order. A
// value is an object, an []object, or what a bt.Arg holds.
type object []pair

type pair struct {
	key   string
	value any
}

func document[A any](tree *bt.Tree[A]) object {
	return append(object{{"version", formatVersion}}, nodeObject(tree, 0)...)
}

func nodeObject[A any](tree *bt.Tree[A], index int) object {
	n := tree.Nodes()[index]
	o := append(heading(n.Type, n.Name), settings(n)...)
	var services, children []object
	for _, i := range n.Services {
		s := tree.Services()[i]
		services = append(services, append(heading(s.Type, s.Name), changed(s.Args)...))
	}
	if services != nil {
		o = append(o, pair{"services", services})
	}
	if n.Type == subtreeType {
		return o
	}
	for _, i := range n.Children {
		children = append(children, nodeObject(tree, i))
	}
	switch n.Kind {
	case bt.CompositeKind:
		o = append(o, pair{"children", children})
	case bt.DecoratorKind:
		o = append(o, pair{"child", children[0]})
	}
	return o
}

func heading(typeName, name string) object {
	if name == typeName {
		return object{{"type", typeName}}
	}
	return object{{"type", typeName}, {"name", name}}
}

// settings returns a node's parameters, weight and score, where they are not the default.
func settings(n bt.NodeInfo) object {
	o := changed(n.Args)
	if n.Weight != 1 {
		o = append(o, pair{"weight", n.Weight})
	}
	if n.Score != "" {
		o = append(o, pair{"score", n.Score})
	}
	if n.ScoreKey != "" {
		o = append(o, pair{"score_key", n.ScoreKey})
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

// isFlat reports whether the object holds no other, and so fits on a line.
func (o object) isFlat() bool {
	switch o[len(o)-1].value.(type) {
	case object, []object:
		return false
	}
	return true
}

// writeBlock writes one key a line. The first line starts with lead, the others with indent.
func (o object) writeBlock(out *bytes.Buffer, lead, indent string) {
	for _, p := range o {
		out.WriteString(lead + p.key + ":")
		lead = indent
		if items, ok := p.value.([]object); ok {
			out.WriteString("\n")
			for _, item := range items {
				if item.isFlat() {
					out.WriteString(indent + "  - " + inline(item, false) + "\n")
				} else {
					item.writeBlock(out, indent+"  - ", indent+"    ")
				}
			}
		} else if child, ok := p.value.(object); ok && !child.isFlat() {
			out.WriteString("\n")
			child.writeBlock(out, indent+"  ", indent+"  ")
		} else {
			out.WriteString(" " + inline(p.value, false) + "\n")
		}
	}
}

var (
	plainWord = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_.]*$`)
	yamlWord  = regexp.MustCompile(`(?i)^(null|true|false|yes|no|on|off|y|n)$`)
)

// inline writes a value on one line: as JSON, or as YAML with fewer quotes.
func inline(v any, asJSON bool) string {
	var parts []string
	switch v := v.(type) {
	case object:
		if len(v) == 1 {
			return inline(v[0].value, asJSON) // a bare type
		}
		for _, p := range v {
			parts = append(parts, inline(p.key, asJSON)+": "+inline(p.value, asJSON))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case []object:
		return inlineList(v, asJSON)
	case []string:
		return inlineList(v, asJSON)
	case string:
		if !asJSON && plainWord.MatchString(v) && !yamlWord.MatchString(v) {
			return v
		}
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // a compiled tree holds only strings, bools and finite numbers
	return strings.TrimSuffix(out.String(), "\n")
}

func inlineList[T any](items []T, asJSON bool) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = inline(item, asJSON)
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
