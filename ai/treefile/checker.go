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
	keyTypes map[string]bt.KeyType // of the keys that the registry and the files so far declare
	params   []string              // of the file that is being built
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
	return c.within(c.expanded <= maxExpanded, at, "the tree is past the limit of 16 MiB, with aliases, subtrees and arguments expanded")
}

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

// typeOf finds the type of the node, service or scorer at v.
func (c *checker) typeOf(v *value, kinds ...bt.Kind) (bt.Type, bool) {
	role, word := "node", typeWord(v)
	if len(kinds) == 1 {
		role = string(kinds[0])
	}
	if c.isUnknownParam(word) {
		return bt.Type{}, false
	}
	if word.shape != scalar {
		c.reportNoType(v, role)
		return bt.Type{}, false
	}
	if !c.spend(word.place, len(word.text)) {
		return bt.Type{}, false
	}
	if t, ok := findType(c.types, v, kinds...); ok {
		return t, true
	}
	written := strings.TrimSpace(word.text)
	suggestion := suggest(written, namesOf(c.types, kinds...))
	switch {
	case role == "scorer":
		suggestion = cmp.Or(suggestion, "use score_key for a blackboard value, or weight for a constant")
	case match(written, namesOf(c.types, bt.ServiceKind)) != "":
		suggestion = `it is a service: put it in a node's "services"`
	case match(written, namesOf(c.types, nodeKinds...)) != "":
		suggestion = `it is a node: put it in "children"`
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
