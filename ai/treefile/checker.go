package treefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

const (
	maxProblems = 100
	// maxExpanded bounds the bytes of a tree once its aliases are expanded. The node
	// limit alone would let each node repeat a huge name or list of services.
	maxExpanded = 16 * MaxBytes
	serviceCost = maxExpanded / (2 * bt.MaxNodes)
	itemCost    = 64
)

// checker holds a document's values against the registry's types and the limits,
// and collects what is wrong.
type checker struct {
	types    []bt.Type
	problems Problems
	failures int // counts repeats too, which problems leaves out
	nodes    int
	expanded int
	gaveUp   bool
}

func (c *checker) report(at place, cause, suggestion string) { c.add(*at.problem(cause, suggestion)) }

func (c *checker) add(p Problem) {
	c.failures++
	if c.gaveUp || slices.Contains(c.problems, p) {
		return
	}
	if len(c.problems) == maxProblems {
		p.Cause, p.Suggestion, c.gaveUp = fmt.Sprintf("stopped after %d problems", maxProblems), "", true
	}
	c.problems = append(c.problems, p)
}

// within reports whether to go on, and gives up for good once a limit is passed.
func (c *checker) within(limit bool, at place, cause string) bool {
	if !limit || c.gaveUp {
		c.report(at, cause, "")
		c.gaveUp = true
	}
	return !c.gaveUp
}

func (c *checker) count(v *value, depth int) bool {
	c.nodes++
	return c.within(c.nodes <= bt.MaxNodes, v.place, tooManyNodes) && c.within(depth <= bt.MaxDepth, v.place, tooDeep)
}

func (c *checker) spend(at place, bytes int) bool {
	c.expanded += bytes
	return c.within(c.expanded <= maxExpanded, at, "the tree is past the limit of 16 MiB, with aliases and subtrees expanded")
}

var (
	maxWeight    = 1e9
	versionParam = bt.Param{Name: "version", Kind: bt.IntParam, Min: new(1.0), Doc: "The version of the file format."}
	weightParam  = bt.Param{
		Name: "weight", Kind: bt.NumberParam, Default: 1.0, Min: new(0.0), Max: &maxWeight,
		Doc: "Under a random composite, its share of the draws; under a utility_selector, a factor of its score.",
	}
)

func (c *checker) checkVersion(root *value) bool {
	f := root.get("version")
	if f == nil {
		return true
	}
	version, ok := c.convert(versionParam, f)
	if ok && version.(int) > formatVersion {
		c.report(f.value.place, fmt.Sprintf("the file has version %d, and this program reads up to %d", version, formatVersion), "update the program")
		return false
	}
	return ok
}

// nodeKeys lists what a node's mapping may hold besides its parameters.
func nodeKeys(isRoot bool) []string {
	keys := []string{"type", "name", "children", "child", "services", "weight", "score", "score_key"}
	if isRoot {
		keys = append(keys, "version", "$schema")
	}
	return keys
}

var nodeKinds = []bt.Kind{bt.CompositeKind, bt.DecoratorKind, bt.LeafKind}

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

// typeOf finds the type of the node or service at v.
func (c *checker) typeOf(v *value, isService bool) (bt.Type, bool) {
	role, kinds, otherKinds := "node", nodeKinds, []bt.Kind{bt.ServiceKind}
	misplaced := `it is a service: put it in a composite's "services"`
	if isService {
		role, kinds, otherKinds = "service", otherKinds, kinds
		misplaced = `it is a node: put it in "children"`
	}
	word := v
	if f := v.get("type"); f != nil {
		word = f.value
	}
	if word.shape != scalar {
		c.reportNoType(v, role)
		return bt.Type{}, false
	}
	if !c.spend(word.place, len(word.text)) {
		return bt.Type{}, false
	}
	written, names := strings.TrimSpace(word.text), namesOf(c.types, kinds...)
	name := match(written, names)
	for _, t := range c.types {
		if t.Name == name && slices.Contains(kinds, t.Kind) {
			return t, true
		}
	}
	suggestion := misplaced
	if match(written, namesOf(c.types, otherKinds...)) == "" {
		suggestion = suggest(written, names)
	}
	c.report(word.place, fmt.Sprintf("unknown %s %s", role, quote(written)), suggestion)
	return bt.Type{}, false
}

func (c *checker) reportNoType(v *value, role string) {
	if v.shape == list {
		c.report(v.place, "expected a "+role+", not a list", "put the list in the children of a sequence or a selector")
		return
	}
	suggestion := `write "type: NAME"`
	for _, f := range v.fields {
		if name := match(f.key, namesOf(c.types, append(nodeKinds, bt.ServiceKind)...)); name != "" {
			suggestion = fmt.Sprintf(`write "type: %s", with its parameters beside it`, name)
		} else if f.key != "type" && isNear(f.key, "type") {
			suggestion = fmt.Sprintf(`did you mean "type" for %s?`, quote(f.key))
		}
	}
	c.report(v.place, "the "+role+" has no type", suggestion)
}

// children returns the values of a node's children, and checks their number.
func (c *checker) children(v *value, t bt.Type, known bool) []*value {
	one, many := v.get("child"), v.get("children")
	if one != nil && many != nil {
		c.report(one.place, `the node has both "child" and "children"`, "keep one")
	}
	at, items := v.place, []*value(nil)
	if f := cmp.Or(many, one); f != nil {
		at, items = f.place, f.value.asList()
	}
	switch {
	case !known:
	case t.Name == subtreeType && len(items) > 0:
		c.report(at, "a subtree has no child of its own", `name its file with "tree"`)
	case t.Name == subtreeType:
	case t.Kind == bt.LeafKind && len(items) > 0:
		c.report(at, t.Name+" is a leaf, and cannot have children", "put it and them in a sequence")
	case t.Kind == bt.CompositeKind && len(items) == 0:
		c.report(at, t.Name+" has no children", `list at least one under "children"`)
	case t.Kind == bt.DecoratorKind && len(items) == 0:
		c.report(at, t.Name+" has no child", `give it one under "child"`)
	case t.Kind == bt.DecoratorKind && len(items) > 1:
		c.report(at, fmt.Sprintf("%s takes one child, not %d", t.Name, len(items)), "wrap them in a sequence")
	}
	return items
}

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
		if near := nearest(f.key, slices.Concat(names, others)); near != "" && (len(names) == 0 || isNear(f.key, near)) {
			suggestion = didYouMean(near)
		} else if len(names) > 0 {
			suggestion = suggest(f.key, names)
		}
		c.report(f.place, fmt.Sprintf("unknown parameter %s of %s", quote(f.key), t.Name), suggestion)
	}
	return args, c.failures == failures
}

// text returns the string under a key, or "".
func (c *checker) text(v *value, key string) string {
	if f := v.get(key); f != nil && f.value.shape != nothing {
		if text, ok := c.convert(bt.Param{Name: key, Kind: bt.StringParam}, f); ok {
			return text.(string)
		}
	}
	return ""
}

func (c *checker) convert(p bt.Param, f *field) (any, bool) {
	v := f.value
	var raw any // a mapping stays nil, which no parameter takes
	cost := len(v.text)
	switch v.shape {
	case nothing:
		c.report(f.place, p.Name+" has no value", "give it one, or leave it out")
		return nil, false
	case scalar:
		raw = v.text
	case list:
		items := make([]any, len(v.items))
		for i, item := range v.items {
			cost += itemCost + len(item.text)
			if item.shape == scalar {
				items[i] = item.text
			}
		}
		raw = items
	}
	if !c.spend(f.place, cost) {
		return nil, false
	}
	converted, err := p.Convert(raw)
	if err != nil {
		c.report(v.place, err.Error(), suggestValue(p, v.text))
	}
	return converted, err == nil
}

func suggestValue(p bt.Param, written string) string {
	if near := nearest(written, p.Enum); near != "" && len(written) > 2 {
		return didYouMean(near)
	}
	if dotted := strings.Replace(written, ",", ".", 1); dotted != written && p.Kind == bt.NumberParam {
		return "write decimals with a point, and no thousands separator"
	}
	return ""
}
