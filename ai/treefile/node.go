package treefile

import (
	"cmp"
	"fmt"

	"github.com/rimefall/rimefall/ai/bt"
)

// node builds the node at v. The parent is nil for a file's root.
func (l *loader[A]) node(v *value, parent *bt.Type, depth int) (node bt.Node[A], ok bool) {
	if !l.count(v, depth) {
		return node, false
	}
	failures := l.failures
	if !l.isEnabled(v, nodeKinds) {
		return node.Disabled(), l.failures == failures
	}
	if word := typeWord(v); word.shape == missing {
		return placeholder[A](word), true
	}
	t, known := l.typeOf(v, nodeKinds...)
	var children []bt.Node[A]
	for _, item := range l.children(v, t, known) {
		// A child that failed stays as a zero Node, so that its parent can be checked.
		child, _ := l.node(item, &t, depth+1)
		children = append(children, child)
	}
	services := l.services(v)
	if !known {
		return node, false
	}
	args, ok := l.args(v, t, nodeKeys(t, parent == nil))
	switch f := v.get("tree"); {
	case t.Name != subtreeType || f == nil:
	case f.value.shape == missing:
		args["tree"] = f.value.placeholder()
		children = []bt.Node[A]{placeholder[A](f.value)}
	case args["tree"] != nil:
		children = []bt.Node[A]{l.subtree(v, args["tree"].(string), depth+1)}
	}
	if t.BuiltIn && t.Name == "switch" && args["cases"] == nil && ok {
		args["cases"] = placeholderCases(len(children))
	}
	if ok && (len(children) > 0) == (t.Kind != bt.LeafKind) && (len(children) < 2 || t.Kind == bt.CompositeKind) {
		var err error
		if node, err = l.registry.Node(t.Name, args, children...); err != nil {
			l.report(v.place, t.Name+": "+err.Error(), "")
		}
	}
	node = node.Named(l.text(v.get("name"))).Described(l.text(v.option("description", t))).With(services...)
	if canHaltFirst(t) && l.flag(v.option("halt_first", t)) {
		node = node.HaltFirst()
	}
	node = l.ranked(node, v, parent).From(v.origin(&loaded{value: v}))
	if l.failures > failures {
		return bt.Node[A]{}, false
	}
	return node, true
}

// ranked gives a node the weight and the score that its parent goes by.
func (l *loader[A]) ranked(node bt.Node[A], v *value, parent *bt.Type) bt.Node[A] {
	if parent != nil && parent.Name == "" {
		return node // the parent's type is unknown, and already reported
	}
	if f := v.get("weight"); f != nil {
		if parent == nil || !parent.Weighted {
			l.report(f.place, "only the child of a random composite or a utility_selector has a weight", "remove it")
		} else if weight, ok := l.convert(weightParam, f); ok {
			node = node.Weighted(weight.(float64))
		}
	}
	for _, key := range []string{"score", "score_key"} {
		if f := v.get(key); f != nil && (parent == nil || !parent.Scored) {
			l.report(f.place, "only the child of a utility_selector has a "+key, "remove it")
			return node
		}
	}
	if f := v.get("score"); f != nil && !f.value.isBlank() && typeWord(f.value).shape != missing {
		node = node.Scored(l.scorer(f.value))
	}
	if f := v.get("score_key"); f != nil && !f.value.isBlank() {
		if key, ok := l.convert(scoreKeyParam, f); ok {
			node = node.ScoredByKey(key.(string))
		}
	}
	return node
}

func (l *loader[A]) scorer(v *value) (scorer bt.Scorer[A]) {
	t, ok := l.typeOf(v, bt.ScorerKind)
	if !ok {
		return scorer
	}
	args, ok := l.args(v, t, []string{"type"})
	if !ok {
		return scorer
	}
	scorer, err := l.registry.ScorerWith(t.Name, args)
	if err != nil {
		l.report(v.place, t.Name+": "+err.Error(), "")
	}
	return scorer
}

func (l *loader[A]) services(host *value) (services []bt.Service[A]) {
	f := host.get("services")
	if f == nil {
		return nil
	}
	for _, v := range f.value.asList() {
		if !l.spend(v.place, serviceCost) {
			break
		}
		if !l.isEnabled(v, serviceKinds) || typeWord(v).shape == missing {
			continue
		}
		t, ok := l.typeOf(v, bt.ServiceKind)
		if !ok {
			continue
		}
		args, ok := l.args(v, t, serviceKeys)
		if !ok {
			continue
		}
		service, err := l.registry.Service(t.Name, args)
		if err != nil {
			l.report(v.place, t.Name+": "+err.Error(), "")
		}
		if l.flag(v.option("before", t)) {
			service = service.Before()
		}
		service = service.Named(l.text(v.get("name"))).Described(l.text(v.option("description", t)))
		services = append(services, service.From(v.origin(&loaded{value: v})))
	}
	return services
}

// isEnabled reports whether a node or a service goes into the tree. One that doesn't
// is not checked, so a branch can be switched off while it is broken.
func (c *checker) isEnabled(v *value, kinds []bt.Kind) bool {
	t, _ := findType(c.types, v, kinds...)
	f := v.option("enabled", t)
	if f == nil {
		return true
	}
	enabled, ok := c.convert(enabledParam, f)
	if !ok || enabled.(bool) {
		return true
	}
	c.measure(v)
	return false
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
