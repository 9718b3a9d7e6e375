package treefile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// A file's params are filled in before its nodes are built, by putting the caller's
// values in the place of each {param: NAME}. A value keeps the place where it was
// written, so an error in an argument points at the caller.

// reference returns NAME if v is {word: NAME}, or nil.
func (v *value) reference(word string) *value {
	if len(v.fields) == 1 && v.fields[0].key == word {
		return v.fields[0].value
	}
	return nil
}

// withArguments returns the root of a file with its params filled in from a subtree
// node, which may be nil. In a preview, the tree's own file may lack them.
func (c *checker) withArguments(s *source, caller *value, preview bool) *value {
	given := c.givenArguments(caller)
	t, _ := findType(c.types, s.root, nodeKinds...)
	declared := c.entries(s.root.option("params", t), "a name and its default, or null if it is required")
	c.params = nil
	arguments := map[string]*value{}
	for _, p := range declared {
		c.params = append(c.params, p.key)
		c.measure(p.value)
		arguments[p.key] = p.value
		if i := slices.IndexFunc(given, func(f field) bool { return f.key == p.key }); i >= 0 {
			arguments[p.key] = c.passedDown(given[i].value)
		}
		if arguments[p.key].shape != nothing {
			continue
		}
		arguments[p.key] = &value{place: p.place, shape: missing, text: p.key}
		if caller != nil {
			c.report(caller.place, fmt.Sprintf("%s needs the argument %s", s.Name(), quote(p.key)), `give it under "with"`)
		} else if !preview {
			c.report(p.place, "the tree needs the argument "+quote(p.key), "give it a default, or use this file as a subtree")
		}
	}
	for _, f := range given {
		if !slices.Contains(c.params, f.key) {
			c.report(f.place, fmt.Sprintf("unknown argument %s of %s", quote(f.key), s.Name()), c.suggestParam(f.key))
		}
	}
	if len(arguments) == 0 {
		return s.root
	}
	return c.copy(s.root, func(v *value) *value {
		if name := v.reference("param"); name != nil {
			return arguments[strings.ToLower(strings.TrimSpace(name.text))]
		}
		return nil
	})
}

func (c *checker) givenArguments(caller *value) []field {
	if caller == nil {
		return nil
	}
	given := slices.Clone(c.entries(caller.get("with"), "a name and its value"))
	for i, f := range given {
		// A {param: NAME} that is still here is one that the caller's file doesn't have.
		given[i].value = c.copy(f.value, func(v *value) *value {
			if !c.isUnknownParam(v) {
				return nil
			}
			return &value{place: v.place, shape: missing}
		})
	}
	return given
}

// entries returns the fields of a mapping that may be left out.
func (c *checker) entries(f *field, each string) []field {
	if f == nil {
		return nil
	}
	if f.value.shape != mapping && f.value.shape != nothing {
		c.report(f.value.place, f.key+" must be a mapping", "each entry is "+each)
	}
	return f.value.fields
}

// isUnknownParam reports a {param: NAME} for which nothing was filled in.
func (c *checker) isUnknownParam(v *value) bool {
	name := v.reference("param")
	if name != nil {
		c.report(name.place, "unknown param "+quote(name.text), c.suggestParam(name.text))
	}
	return name != nil
}

func (c *checker) suggestParam(name string) string {
	if len(c.params) == 0 {
		return `the file declares none under "params"`
	}
	return suggest(name, c.params)
}

// copy returns a deep copy of v, in which replace has put any other values. Its size,
// with that of those values, counts toward the limit.
func (c *checker) copy(v *value, replace func(*value) *value) *value {
	if other := replace(v); other != nil {
		c.measure(other)
		return other
	}
	if !c.spend(v.place, itemCost+len(v.text)) {
		return &value{place: v.place}
	}
	copied := *v
	copied.items, copied.fields = slices.Clone(v.items), slices.Clone(v.fields)
	for i, item := range v.items {
		copied.items[i] = c.copy(item, replace)
	}
	for i, f := range v.fields {
		copied.fields[i].value = c.copy(f.value, replace)
	}
	return &copied
}

// measure counts the size of a value, with its aliases expanded, toward the limit.
func (c *checker) measure(v *value) {
	if !c.spend(v.place, itemCost+len(v.text)) {
		return
	}
	for _, item := range v.items {
		c.measure(item)
	}
	for _, f := range v.fields {
		c.spend(f.place, len(f.key))
		c.measure(f.value)
	}
}

// passedDown marks a copy of an argument as written one file further out, so that a
// key that it names is the caller's.
func (c *checker) passedDown(argument *value) *value {
	return c.copy(argument, func(v *value) *value {
		if v.shape != scalar {
			return nil
		}
		marked := *v
		marked.filesOut++
		return &marked
	})
}

// keyName returns the name of the key that a scalar names.
func (v *value) keyName() string {
	name := v.text
	for range v.filesOut {
		name = bt.CallerKey(name)
	}
	return name
}

// placeholderPrefix starts the text that stands for a missing argument in a preview.
const placeholderPrefix = "{param: "

func (v *value) placeholder() string { return placeholderPrefix + v.text + "}" }

func placeholder[A any](v *value) bt.Node[A] { return bt.Script[A]("F").Named(v.placeholder()) }

func placeholderCases(children int) []any {
	cases := make([]any, children)
	for i := range cases {
		cases[i] = fmt.Sprint("case ", i+1)
	}
	return cases
}
