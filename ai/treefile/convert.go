package treefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// args reads the parameters at v. Any key that is none of them must be one of others.
func (c *checker) args(v *value, t bt.Type, others []string) (map[string]any, bool) {
	failures, args := c.failures, map[string]any{}
	var names []string
	for _, p := range t.Params {
		names = append(names, p.Name)
		if f := v.get(p.Name); f != nil {
			if arg, ok := c.convert(p, f); ok {
				args[p.Name] = arg
			}
		} else if p.Required {
			c.report(v.place, fmt.Sprintf("%s needs the parameter %q", t.Name, p.Name), "")
		}
	}
	for _, f := range v.fields {
		if slices.Contains(names, f.key) || slices.Contains(others, f.key) {
			continue
		}
		suggestion := "it takes no parameters"
		if where, ok := misplaced[f.key]; ok {
			suggestion = where
		} else if near := nearest(f.key, slices.Concat(names, others)); near != "" && (len(names) == 0 || isNear(f.key, near)) {
			suggestion = didYouMean(near)
		} else if len(names) > 0 {
			suggestion = suggest(f.key, names)
		}
		if t.Name == subtreeType && !strings.HasPrefix(suggestion, "did you mean") && misplaced[f.key] == "" {
			suggestion = `its arguments go under "with"`
		}
		c.report(f.place, fmt.Sprintf("unknown parameter %s of %s", quote(f.key), t.Name), suggestion)
	}
	return args, c.failures == failures
}

// misplaced says where the keys belong that only some nodes have.
var misplaced = map[string]string{
	"params":     "only the root of a file has params",
	"keys":       "only the root of a file declares keys",
	"with":       "only a subtree takes arguments",
	"halt_first": "only a composite that chooses among its children can halt one first",
	"before":     "only a service runs before its node",
}

// text returns the string in a field that may be left out, or "".
func (c *checker) text(f *field) string {
	if f == nil || f.value.shape == nothing {
		return ""
	}
	converted, _ := c.convert(bt.Param{Name: f.key, Kind: bt.StringParam, Fixed: true}, f)
	text, _ := converted.(string)
	return text
}

// flag returns the bool in a field that may be left out, or false.
func (c *checker) flag(f *field) bool {
	if f == nil {
		return false
	}
	flag, ok := c.convert(bt.Param{Name: f.key, Kind: bt.BoolParam, Fixed: true}, f)
	return ok && flag.(bool)
}

// convert returns a parameter's value, or the bt.KeyRef that stands for it. It returns
// false after reporting a problem, and for a fixed parameter that a preview lacks.
func (c *checker) convert(p bt.Param, f *field) (any, bool) {
	v, failures := f.value, c.failures
	key := v.reference("key")
	if p.WordIsKey && v.shape == scalar {
		key = v
	}
	switch {
	case v.shape == nothing:
		c.report(f.place, p.Name+" has no value", "give it one, or leave it out")
		return nil, false
	case key != nil && p.Fixed:
		c.report(v.place, p.Name+" gives the tree its shape, so no key can stand for it", insteadOfKey[p.Name])
		return nil, false
	case key != nil:
		p = bt.Param{Name: "the key of " + p.Name, Kind: bt.KeyParam, Required: true}
		v = key
	}
	plain, lacking := c.plain(v, p, 0)
	if lacking != nil {
		return bt.KeyRef{Key: lacking.placeholder()}, !p.Fixed
	}
	if c.failures > failures {
		return nil, false
	}
	converted, err := p.Convert(plain)
	if err != nil {
		c.report(v.place, err.Error(), suggestValue(p, v.text))
		return nil, false
	}
	if key != nil {
		return bt.KeyRef{Key: converted.(string)}, true
	}
	return converted, true
}

var insteadOfKey = map[string]string{
	"weight":  "under a utility_selector, use score_key",
	"enabled": "put the node under a guard",
	"tree":    "put the subtrees under a switch",
}

// plain turns a value into the strings, slices and maps that bt.Param.Convert takes.
// Lacking is a missing argument that it came across.
func (c *checker) plain(v *value, p bt.Param, depth int) (plain any, lacking *value) {
	const maxDepth = 16
	cost := len(v.text)
	if depth > 0 {
		cost += itemCost
	}
	switch {
	case !c.spend(v.place, cost), c.isUnknownParam(v):
	case depth > maxDepth:
		c.report(v.place, fmt.Sprintf("the value is nested past the limit of %d", maxDepth), "")
	case v.reference("key") != nil:
		c.report(v.place, "a key can stand only for a whole parameter", "put the whole list on the blackboard")
	case v.shape == missing:
		return nil, v
	case v.shape == scalar && (p.Kind == bt.KeyParam || p.Item != nil && p.Item.Kind == bt.KeyParam) && v.text != "":
		return v.keyName(), nil
	case v.shape == scalar:
		return v.text, nil
	case v.reference("text") != nil && (p.Kind == bt.StringParam || p.Kind == bt.ListParam && p.Item == nil):
		return c.plain(v.reference("text"), p, depth+1)
	case v.shape == list:
		items := make([]any, len(v.items))
		for i, item := range v.items {
			var inner *value
			items[i], inner = c.plain(item, partOf(p, i, ""), depth+1)
			lacking = cmp.Or(lacking, inner)
		}
		return items, lacking
	case v.shape == mapping:
		fields := map[string]any{}
		for _, f := range v.fields {
			var inner *value
			fields[f.key], inner = c.plain(f.value, partOf(p, -1, f.key), depth+1)
			lacking = cmp.Or(lacking, inner)
		}
		return fields, lacking
	}
	return nil, nil
}

// partOf describes an item of a list, or a field of a record by its position or its name.
func partOf(p bt.Param, position int, name string) bt.Param {
	if p.Item != nil && position >= 0 {
		return *p.Item
	}
	if p.Item != nil {
		return partOf(*p.Item, position, name) // one item stands for a list of one
	}
	for i, f := range p.Fields {
		if i == position || f.Name == name {
			return f
		}
	}
	return p
}

func suggestValue(p bt.Param, written string) string {
	if near := nearest(written, p.Enum); near != "" && len(written) > 2 {
		return didYouMean(near)
	}
	if strings.Contains(written, ",") && (p.Kind == bt.NumberParam || p.Kind == bt.DurationParam) {
		return "write decimals with a point, and no thousands separator"
	}
	return ""
}
