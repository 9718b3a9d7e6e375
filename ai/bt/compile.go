package bt

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"unique"
)

// The limits of a tree, with its subtrees expanded. A lone leaf has depth 1.
const (
	MaxNodes = 10_000
	MaxDepth = 64
)

// Compile checks a tree and lays out the memory that each of its agents needs.
func Compile[A any](root Node[A]) (*Tree[A], error) {
	t := &Tree[A]{root: &node[A]{}}
	c := compiler[A]{tree: t}
	if err := cmp.Or(c.add(t.root, root, -1, 1), root.checkUnder(Type{})); err != nil {
		return nil, fmt.Errorf("bt: %w", err)
	}
	c.layOut()
	link(t.root)
	t.fingerprint = c.fingerprint()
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

type compiler[A any] struct {
	tree  *Tree[A]
	nodes []*node[A]
}

// add compiles from, and all below it, into n.
func (c *compiler[A]) add(n *node[A], from Node[A], parent, depth int) error {
	t, index := c.tree, len(c.nodes)
	switch {
	case from.def == nil:
		return errors.New("a Node is the zero value")
	case index == MaxNodes:
		return fmt.Errorf("the tree has more than %d nodes", MaxNodes)
	case depth > MaxDepth:
		return fmt.Errorf("the tree is more than %d nodes deep", MaxDepth)
	}
	name := cmp.Or(from.name, from.def.Name)
	if err := from.check(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	info := NodeInfo{
		Index: index, Parent: parent, Type: from.def.Name, Name: name, Kind: from.def.Kind,
		Args: from.def.params.args(from.params), Weight: from.weight, ScoreKey: from.scoreKey,
	}
	*n = node[A]{
		index: uint16(index), flag: flag{index / 64, 1 << (index % 64)},
		children: make([]node[A], len(from.children)), weight: from.weight,
	}
	if from.scorer.def != nil {
		info.Score, n.score = from.scorer.def.Name, from.scorer.def.score
	}
	if from.scoreKey != "" {
		n.scoreKey = unique.Make(from.scoreKey)
	}
	c.nodes, t.nodes = append(c.nodes, n), append(t.nodes, info)

	first := len(t.services)
	for i, child := range from.children {
		info.Children = append(info.Children, len(c.nodes))
		if err := c.add(&n.children[i], child, index, depth+1); err != nil {
			return err
		}
		n.children[i].parent = n
	}
	own := len(t.services)
	for _, s := range from.services {
		info.Services = append(info.Services, len(t.services))
		if err := c.addService(s, index); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if from.def.Kind == CompositeKind {
		n.services, n.servicesBelow = t.services[own:], t.services[first:]
	}
	t.nodes[index] = info
	from.def.build(n, from.params)
	return nil
}

func (c *compiler[A]) addService(s Service[A], host int) error {
	if s.def == nil {
		return errors.New("a Service is the zero value")
	}
	t, name := c.tree, cmp.Or(s.name, s.def.Name)
	if err := s.check(); err != nil {
		return fmt.Errorf("service %s: %w", name, err)
	}
	t.serviceInfo = append(t.serviceInfo, ServiceInfo{
		Index: len(t.services), Node: host, Type: s.def.Name, Name: name, Args: s.args(),
	})
	t.services = append(t.services, &service[A]{Service: s, host: host, interval: toFlicks(s.schedule.Interval)})
	return nil
}

// layOut gives each node and service its place in an agent's words.
func (c *compiler[A]) layOut() {
	t := c.tree
	t.words = (len(c.nodes) + 63) / 64
	for _, n := range c.nodes {
		n.memory = t.words
		t.words += n.size + n.kept
	}
	for _, s := range t.services {
		s.memory = t.words
		t.words += serviceWords
	}
}

func (c *compiler[A]) fingerprint() uint64 {
	h := fnv.New64a()
	for i, n := range c.tree.nodes {
		fmt.Fprintf(h, "%d %q %q %v %q %q %d;", n.Parent, n.Type, n.Name, n.Weight, n.Score, n.ScoreKey, c.nodes[i].size)
		writeArgs(h, n.Args)
	}
	for _, s := range c.tree.serviceInfo {
		fmt.Fprintf(h, "%d %q %q;", s.Node, s.Type, s.Name)
		writeArgs(h, s.Args)
	}
	return h.Sum64()
}

func writeArgs(w io.Writer, args []Arg) {
	for _, arg := range args {
		fmt.Fprintf(w, "%s=%#v;", arg.Name, arg.Value)
	}
}
