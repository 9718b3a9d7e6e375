package treefile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

var (
	keyTypeNames = []string{
		string(bt.BoolType), string(bt.NumberType), string(bt.TextType), string(bt.PointType), string(bt.ListType), string(bt.AnyType),
	}
	keyTypeSynonyms = map[string]bt.KeyType{
		"boolean": bt.BoolType, "int": bt.NumberType, "integer": bt.NumberType, "float": bt.NumberType, "string": bt.TextType,
	}
	keyFields = []string{"type", "default", "local", "description"}
)

// declaredKeys reads the keys that the root of a file declares.
func (c *checker) declaredKeys(root *value, isSubtree bool) (keys []bt.KeyInfo) {
	t, _ := findType(c.types, root, nodeKinds...)
	for _, f := range c.entries(root.option("keys", t), "a name and a mapping such as {type: number, default: 0}") {
		failures, v := c.failures, f.value
		c.measure(v)
		k := bt.KeyInfo{Name: f.written, Type: c.keyType(v), Doc: c.text(v.get("description")), Local: c.flag(v.get("local"))}
		if given := v.get("default"); given != nil && given.value.shape != nothing {
			k.Default = c.keyDefault(k, given)
		}
		for _, other := range v.fields {
			if !slices.Contains(keyFields, other.key) {
				c.report(other.place, fmt.Sprintf("unknown field %s of a key", quote(other.key)), suggest(other.key, keyFields))
			}
		}
		if k.Type == bt.AnyType {
			k.Type = k.Default.Type()
		}
		switch known := c.keyTypes[k.Name]; {
		case k.Name == "":
			c.report(f.place, "the key has no name", "")
		case k.Local && isSubtree:
		case !known.Agrees(k.Type):
			c.report(f.place, fmt.Sprintf("the key %s is a %s here, and a %s elsewhere", quote(k.Name), k.Type, known), "rename one, or make this one local")
		case k.Type != bt.AnyType:
			c.keyTypes[k.Name] = k.Type
		}
		if c.failures == failures {
			keys = append(keys, k)
		}
	}
	return keys
}

// keyType reads a declaration's type, which may stand alone in place of the mapping.
func (c *checker) keyType(declaration *value) bt.KeyType {
	word := typeWord(declaration)
	if word.shape == list {
		c.report(word.place, "expected a key's type, not a list", "write {type: list, default: [...]}")
	}
	if word.shape != scalar {
		return bt.AnyType
	}
	choices := slices.Clone(keyTypeNames)
	for _, own := range slices.Sorted(maps.Values(c.keyTypes)) {
		if own != "" && !slices.Contains(choices, string(own)) {
			choices = append(choices, string(own))
		}
	}
	written := strings.TrimSpace(word.text)
	if name := match(written, choices); name != "" {
		return bt.KeyType(name)
	}
	if t, ok := keyTypeSynonyms[strings.ToLower(written)]; ok {
		return t
	}
	c.report(word.place, "unknown type of key "+quote(written), suggest(written, choices))
	return bt.AnyType
}

// keyDefault reads a default as its key's type has it, so that a text key's 12 is text.
func (c *checker) keyDefault(k bt.KeyInfo, f *field) bt.Value {
	p := bt.Param{Name: "default", Kind: bt.ValueParam, Fixed: true}
	switch k.Type {
	case bt.BoolType:
		p.Kind = bt.BoolParam
	case bt.NumberType:
		p.Kind = bt.NumberParam
	case bt.TextType:
		p.Kind = bt.StringParam
	case bt.PointType:
		p.Kind = bt.RecordParam
		p.Fields = []bt.Param{{Name: "x", Kind: bt.NumberParam, Required: true}, {Name: "y", Kind: bt.NumberParam, Required: true}}
	case bt.ListType:
		p.Kind, p.Item = bt.ListParam, &bt.Param{Name: "default", Kind: bt.ValueParam}
	}
	converted, ok := c.convert(p, f)
	if !ok {
		return bt.Value{}
	}
	if k.Type == bt.TextType {
		return bt.Text(converted.(string))
	}
	v, _ := bt.ParseValue(p.Name, converted) // it has been converted once
	if !k.Type.Agrees(v.Type()) {
		c.report(f.place, fmt.Sprintf("a file can't give a default for a %s", k.Type), "declare the key in Go")
	}
	return v
}
