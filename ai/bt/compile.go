package bt

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"unique"
)

// The limits of a tree, with its subtrees expanded. A lone leaf has depth 1.
const (
	MaxNodes = 10_000
	MaxDepth = 64
)

// Compile checks a tree and lays out the memory that each of its agents needs.
func Compile[A any](root Node[A]) (*Tree[A], error) {
	if !root.enabled() {
		return nil, errors.New("bt: the root is disabled, or all that it would run is")
	}
	t := &Tree[A]{root: &node[A]{}, source: root}
	c := compiler[A]{tree: t, keys: keyTable{byName: map[string]int{}, labels: map[string]int{}, suffixes: map[int]string{}}}
	if err := cmp.Or(c.add(t.root, root, &keyScope{}, 1), root.checkUnder(Type{})); err != nil {
		return nil, fmt.Errorf("bt: %w", err)
	}
	for _, later := range c.builds {
		later()
	}
	for _, s := range t.services {
		s.bindings = c.giveSlots(&s.part, s.bindings...)
	}
	c.layOut()
	link(t.root)
	t.keys, t.defaults = c.keys.keys, c.keys.defaults()
	t.fingerprint = fingerprint(t)
	suffixes := c.keys.suffixes
	t.outline = sync.OnceValue(func() *outline { return outlineOf(t, suffixes) })
	return t, nil
}

// MustCompile is Compile for trees written in Go, where an error is a bug: it panics.
func MustCompile[A any](root Node[A]) *Tree[A] {
	t, err := Compile(root)
	if err != nil {
		panic(err)
	}
	return t
}

// nodeError is what is wrong with one node. A loader can ask it for the node's Origin.
type nodeError struct {
	name   string
	origin Origin
	cause  error
}

func (e *nodeError) Error() string  { return e.name + ": " + e.cause.Error() }
func (e *nodeError) Unwrap() error  { return e.cause }
func (e *nodeError) Origin() Origin { return e.origin }

type compiler[A any] struct {
	tree     *Tree[A]
	keys     keyTable
	bindings int
	// builds give the nodes their behavior, parents first, once the whole shape is known.
	builds []func()
}

// add checks from, and all below it, and gives n that shape.
func (c *compiler[A]) add(n *node[A], from Node[A], scope *keyScope, depth int) error {
	t, index := c.tree, len(c.tree.nodes)
	switch {
	case from.def == nil:
		return errors.New("a Node is the zero value")
	case index == MaxNodes:
		return fmt.Errorf("the tree has more than %d nodes", MaxNodes)
	case depth > MaxDepth:
		return fmt.Errorf("the tree is more than %d nodes deep", MaxDepth)
	}
	name := cmp.Or(from.name, from.def.Name)
	from, scope, err := c.prepare(from, index, scope)
	if err != nil {
		return &nodeError{name, from.origin, err}
	}
	n.index, n.stage = uint16(index), firstNodeStage+stage(index)
	n.flag = flag{index / 64, 1 << (index % 64)}
	n.children = make([]node[A], len(from.children))
	info := c.describe(n, &from, scope)
	t.compiled = append(t.compiled, n)
	t.nodes = append(t.nodes, info)
	var ownServices []*service[A]
	c.builds = append(c.builds, func() { c.build(n, from, ownServices) })

	below, firstService := scope, len(t.services)
	if from.def.BuiltIn && from.def.Name == "subtree" {
		below = &keyScope{outer: scope, owner: index, label: cmp.Or(from.name, from.args.values.(*subtreeParams).Tree), isSubtree: true}
	}
	for i, child := range from.children {
		info.Children = append(info.Children, len(t.nodes))
		n.children[i].parent = n
		if err := c.add(&n.children[i], child, below, depth+1); err != nil {
			return err
		}
	}
	for _, s := range from.services {
		info.Services = append(info.Services, len(t.services))
		if err := c.addService(s, index, scope); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	ownServices = t.services[len(t.services)-len(from.services):]
	n.services = afterTheTree(ownServices)
	n.servicesBelow = n.services
	if from.def.Kind == CompositeKind {
		n.servicesBelow = afterTheTree(t.services[firstService:])
	}
	t.nodes[index] = info
	return nil
}

func afterTheTree[A any](services []*service[A]) []*service[A] {
	return slices.DeleteFunc(slices.Clone(services), func(s *service[A]) bool { return s.before })
}

// prepare checks a node, drops its disabled children and declares its keys. It returns
// the scope in which the node names keys.
func (c *compiler[A]) prepare(n Node[A], index int, scope *keyScope) (Node[A], *keyScope, error) {
	if err := n.check(); err != nil {
		return n, nil, err
	}
	if n.scorer.def != nil {
		if err := n.scorer.args.check(); err != nil {
			return n, nil, fmt.Errorf("scorer %s: %w", n.scorer.def.Name, err)
		}
	}
	n, err := n.withoutDisabled()
	if err != nil {
		return n, nil, err
	}
	isRoot := index == 0 || scope.isSubtree && index == scope.owner+1
	if !isRoot && len(n.keys) > 0 {
		scope = &keyScope{outer: scope, owner: index, label: cmp.Or(n.name, n.def.Name)}
	}
	return n, scope, c.keys.declare(n.keys, scope)
}

// describe names the node's keys as the blackboard does, and returns what tools may know of it.
func (c *compiler[A]) describe(n *node[A], from *Node[A], scope *keyScope) NodeInfo {
	info := NodeInfo{
		Index: int(n.index), Parent: -1, Type: from.def.Name, Name: cmp.Or(from.name, from.def.Name), Kind: from.def.Kind,
		Weight: from.weight, HaltFirst: from.haltFirst, Description: from.description, BuiltIn: from.def.BuiltIn, Origin: from.origin,
	}
	if n.parent != nil {
		info.Parent = int(n.parent.index)
	}
	from.args, info.Keys = from.args.resolved(scope)
	info.Args = from.args.list()
	if from.scorer.def != nil {
		var uses []KeyUse
		from.scorer.args, uses = from.scorer.args.resolved(scope)
		info.Score, info.ScoreArgs = from.scorer.def.Name, from.scorer.args.list()
		for _, use := range uses {
			use.Param = "score"
			info.Keys = append(info.Keys, use)
		}
	}
	if from.scoreKey != "" {
		info.ScoreKey = scope.resolve(from.scoreKey)
		info.Keys = append(info.Keys, KeyUse{Key: info.ScoreKey, Param: "score_key", Type: AnyType})
	}
	return info
}

// build gives a node its behavior, and wraps that in whatever comes before it.
func (c *compiler[A]) build(n *node[A], from Node[A], services []*service[A]) {
	t, info := c.tree, &c.tree.nodes[n.index]
	own := c.source(from.args)
	from.def.buildNode(n, own)
	info.TakesTime = n.takesTime
	n.weight = from.weight
	if info.ScoreKey != "" {
		n.scoreKey = unique.Make(info.ScoreKey)
	}
	var scorer source
	if from.scorer.def != nil {
		scorer = c.source(from.scorer.args)
		n.score = from.scorer.def.buildScorer(scorer)
	}
	c.giveSlots(&n.part, own.binding, scorer.binding)

	if n.acts != nil {
		haltBefore(n, func(above *node[A]) bool { return t.nodes[above.index].HaltFirst })
	}
	if own.binding != nil {
		readBefore(n, own.binding)
	}
	if before := slices.DeleteFunc(slices.Clone(services), func(s *service[A]) bool { return !s.before }); len(before) > 0 {
		tickBefore(n, before)
	}
	if len(n.services) > 0 && len(n.children) == 0 {
		// The shortcut calls a plain leaf directly, past the code that marks services.
		n.wrap(func(b *Brain[A], a A, resumed bool, inner runFunc[A]) Status { return inner(b, a, resumed) })
	}
}

func (c *compiler[A]) addService(from Service[A], host int, scope *keyScope) error {
	if from.def == nil {
		return errors.New("a Service is the zero value")
	}
	t, name := c.tree, cmp.Or(from.name, from.def.Name)
	if err := from.check(); err != nil {
		return fmt.Errorf("service %s: %w", name, err)
	}
	args, uses := from.args.resolved(scope)
	timing, timingUses := from.schedule.resolved(scope)
	info := ServiceInfo{
		Index: len(t.services), Node: host, Type: from.def.Name, Name: name, Args: append(args.list(), timing.list()...),
		Before: from.before, Description: from.description, Keys: append(uses, timingUses...), Origin: from.origin,
	}
	own, scheduled := c.source(args), c.source(timing)
	s := &service[A]{info: &info, before: from.before, schedule: paramsFrom[schedule](scheduled)}
	s.interval = toFlicks(s.schedule.shared.Interval)
	s.slots = slices.Clone(serviceSlots)
	s.bindings = []*binding{own.binding, scheduled.binding}
	from.def.buildService(s, own)
	s.steady = own.binding == nil && scheduled.binding == nil && s.start == nil && s.schedule.shared.Deviation <= 0
	t.stops = t.stops || s.stop != nil
	t.services = append(t.services, s)
	t.serviceInfo = append(t.serviceInfo, info)
	return nil
}

// source returns where some parameters come from.
func (c *compiler[A]) source(args *arguments) source {
	if len(args.keys) == 0 {
		return source{shared: args.values}
	}
	c.bindings++
	return source{args.values, newBinding(c.bindings-1, args)}
}

// giveSlots numbers a part's own slots, and adds one for each parameter of its
// bindings. It returns those that aren't nil.
func (c *compiler[A]) giveSlots(p *part, bindings ...*binding) (given []*binding) {
	p.firstSlot = c.tree.slots
	for i, b := range bindings {
		if b == nil {
			continue
		}
		for j := range b.params {
			b.params[j].slot = p.firstSlot + len(p.slots)
			p.slots = append(p.slots, boundSlotName(i, b.params[j].Name))
		}
		given = append(given, b)
	}
	c.tree.slots += len(p.slots)
	return given
}

// layOut gives each node and service its place in an agent's words.
func (c *compiler[A]) layOut() {
	t := c.tree
	t.words = flagWords(len(t.nodes))
	place := func(p *part, own, words int) {
		p.memory, p.state = t.words, t.words+own
		t.words += words
		t.parts = append(t.parts, p)
	}
	for _, n := range t.compiled {
		if n.fields == nil {
			n.fields = wordFields(n.size, n.kept)
		}
		place(&n.part, 0, n.size+n.kept)
	}
	for _, s := range t.services {
		s.fields = wordFields(0, serviceWords)
		for _, f := range s.layout.fields {
			f.offset += 8 * serviceWords
			f.keep = true
			s.fields = append(s.fields, f)
		}
		place(&s.part, serviceWords, serviceWords+s.layout.words)
	}
	t.wordsAreFields = !slices.ContainsFunc(t.parts, func(p *part) bool { return slices.ContainsFunc(p.fields, field.isNarrow) })
}

func flagWords(nodes int) int { return (nodes + 63) / 64 }
