package treefile

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// object is a mapping as a file holds it, with its keys in order. A value is an object,
// children, a child, or what a bt.Arg holds.
type object []pair

type pair struct {
	key   string
	value any
}

type (
	children []any              // nodes or services, which get a line each
	child    struct{ node any } // of a decorator
)

// isFlat reports whether a node holds no other, and so fits on a line.
func isFlat(node any) bool {
	o, _ := node.(object)
	return !slices.ContainsFunc(o, func(p pair) bool {
		switch p.value.(type) {
		case children, child:
			return true
		}
		return false
	})
}

// writeBlock writes one key a line. The first line starts with lead, the others with indent.
func (o object) writeBlock(out *bytes.Buffer, lead, indent string) {
	for _, p := range o {
		out.WriteString(lead + inline(p.key, false) + ":")
		lead = indent
		items, isList := p.value.(children)
		only, isChild := p.value.(child)
		keys, _ := p.value.(object)
		switch {
		case isList:
			out.WriteString("\n")
			for _, item := range items {
				if isFlat(item) {
					out.WriteString(indent + "  - " + inline(item, false) + "\n")
				} else {
					item.(object).writeBlock(out, indent+"  - ", indent+"    ")
				}
			}
		case isChild && !isFlat(only.node):
			out.WriteString("\n")
			only.node.(object).writeBlock(out, indent+"  ", indent+"  ")
		case p.key == "keys" && len(keys) > 0:
			out.WriteString("\n")
			keys.writeBlock(out, indent+"  ", indent+"  ")
		default:
			out.WriteString(" " + inline(p.value, false) + "\n")
		}
	}
}

var (
	plainWord = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_./]*$`)
	yamlWord  = regexp.MustCompile(`(?i)^(null|true|false|yes|no|on|off|y|n)$`)
)

// inline writes a value on one line: as JSON, or as YAML with fewer quotes.
func inline(v any, asJSON bool) string {
	switch v := v.(type) {
	case object:
		parts := make([]string, len(v))
		for i, p := range v {
			key := inline(p.key, asJSON)
			if p.key == "y" && !asJSON {
				key = p.key // of a point
			}
			parts[i] = key + ": " + inline(p.value, asJSON)
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case map[string]any:
		var o object
		for _, key := range slices.Sorted(maps.Keys(v)) {
			o = append(o, pair{key, v[key]})
		}
		return inline(o, asJSON)
	case bt.KeyRef:
		if strings.HasPrefix(v.Key, placeholderPrefix) {
			return v.Key
		}
		return inline(object{{"key", v.Key}}, asJSON)
	case bt.Value:
		return inline(v.String(), asJSON) // of a program's own type, which no file can hold
	case child:
		return inline(v.node, asJSON)
	case children:
		return inlineList(v, asJSON)
	case []any:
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
	_ = encoder.Encode(v) // what is left is null, a string, a bool or a finite number
	return strings.TrimSuffix(out.String(), "\n")
}

func inlineList[T any](items []T, asJSON bool) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = inline(item, asJSON)
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
