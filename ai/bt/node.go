package bt

import (
	"errors"
	"fmt"
	"slices"
)

// A Node describes a tree or a part of one. It is a value: its methods return
// changed copies, and one Node may appear in any number of places.
type Node[A any] struct {
	def      *definition[A]
	name     string
	args     *arguments
	children []Node[A]
	services []Service[A]
	weight   float64
	scorer   Scorer[A]
	scoreKey string

	description string
	keys        []KeyInfo
	origin      Origin
	haltFirst   bool
	disabled    bool
}

// An Origin says where a loader found a node or a service.
type Origin struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Source is the loader's own record of it: a pointer, or nil.
	Source any `json:"-"`
}

// Named returns the node with a name of its own. The default is its type.
func (n Node[A]) Named(name string) Node[A] {
	n.name = name
	return n
}

// Over returns the composite or decorator with these children, in place of any that it had.
func (n Node[A]) Over(children ...Node[A]) Node[A] {
	n.children = slices.Clone(children)
	return n
}

// With returns the node with services attached to it.
func (n Node[A]) With(services ...Service[A]) Node[A] {
	n.services = slices.Concat(n.services, services)
	return n
}

// Weighted returns the node with a weight other than 1. Under a random composite
// that is its share of the draws; under a utility selector it scales its score.
func (n Node[A]) Weighted(weight float64) Node[A] {
	n.weight = weight
	return n
}

// Scored returns the node with a scorer, for a utility selector to rank it by.
func (n Node[A]) Scored(scorer Scorer[A]) Node[A] {
	n.scorer = scorer
	return n
}

// ScoredByKey is like Scored, with a number on the blackboard as the score.
func (n Node[A]) ScoredByKey(key string) Node[A] {
	n.scoreKey = key
	return n
}

// Bind returns the node with a blackboard key standing for a parameter, which is
// named as in a tree file. It works for any type of node, with no help from its code.
//
// The node reads the key as it is entered, and keeps that value while it runs. With
// no value of the right type and range it fails, and its reason names the key.
func (n Node[A]) Bind(param, key string) Node[A] {
	n.args = n.args.bind(param, key)
	return n
}

// Declare returns the node with more declared keys. Local ones can be named in the
// node and below it, but not in a Subtree. All others belong to the whole tree.
func (n Node[A]) Declare(keys ...KeyInfo) Node[A] {
	n.keys = slices.Concat(n.keys, keys)
	return n
}

// HaltFirst returns the composite halting its running child just before an action is
// entered in another child, and not after that action's tick. The loser can then release
// what the winner is about to acquire. Conditions are still asked with no harm to it.
//
// An action is any leaf but a condition, or a Control that has an Enter.
func (n Node[A]) HaltFirst() Node[A] {
	n.haltFirst = true
	return n
}

// Described returns the node with a description, which tools show.
func (n Node[A]) Described(description string) Node[A] {
	n.description = description
	return n
}

// Disabled returns a node that Compile leaves out. So is a parent that this leaves
// with nothing to run.
func (n Node[A]) Disabled() Node[A] {
	n.disabled = true
	return n
}

// From returns the node with its origin, as a loader of tree files sets it.
func (n Node[A]) From(origin Origin) Node[A] {
	n.origin = origin
	return n
}

// enabled reports whether the node goes into the tree.
func (n Node[A]) enabled() bool {
	switch {
	case n.disabled || n.def == nil || len(n.children) == 0:
		return !n.disabled
	case n.def.Children > 0:
		return n.children[0].enabled()
	}
	return slices.ContainsFunc(n.children, Node[A].enabled)
}

// withoutDisabled returns the node with only the children that go into the tree.
func (n Node[A]) withoutDisabled() (Node[A], error) {
	var kept []int
	var children []Node[A]
	for i, child := range n.children {
		if child.enabled() {
			kept = append(kept, i)
			children = append(children, child)
		}
	}
	if len(children) == len(n.children) {
		return n, nil
	}
	n.children = children
	if p, ok := n.args.values.(interface{ only(children []int) any }); ok {
		n.args = n.args.withValues(p.only(kept))
	}
	return n, n.checkFit()
}

func (n Node[A]) definition() *definition[A] { return n.def }

// check looks at this node alone, not at its descendants.
func (n Node[A]) check() error {
	switch kind := n.def.Kind; {
	case kind == CompositeKind && len(n.children) == 0:
		return errors.New("needs at least one child")
	case kind == DecoratorKind && len(n.children) != 1:
		return fmt.Errorf("needs exactly one child, not %d", len(n.children))
	case kind == LeafKind && len(n.children) > 0:
		return errors.New("a leaf cannot have children")
	case n.def.Children > 0 && len(n.children) != n.def.Children:
		return fmt.Errorf("needs exactly %d children, not %d", n.def.Children, len(n.children))
	case n.haltFirst && (kind != CompositeKind || n.def.Concurrent):
		return errors.New("only a composite that chooses among its children can halt one first")
	case !(n.weight >= 0 && n.weight <= maxWeight):
		return fmt.Errorf("weight must be from 0 to %v, not %v", maxWeight, n.weight)
	}
	for _, child := range n.children {
		if child.def == nil {
			continue // Compile reports it
		}
		if err := child.checkUnder(n.def.Type); err != nil {
			return err
		}
	}
	if err := n.args.check(); err != nil {
		return err
	}
	return n.checkFit()
}

// checkFit asks parameters that depend on the number of children.
func (n Node[A]) checkFit() error {
	if p, ok := n.args.values.(interface{ fits(children int) error }); ok {
		return p.fits(len(n.children))
	}
	return nil
}

// checkUnder refuses a weight or a score that the node's parent would ignore.
func (n Node[A]) checkUnder(parent Type) error {
	if n.weight != 1 && !parent.Weighted {
		return errors.New("only the child of a random composite or a utility selector has a weight")
	}
	if (n.scorer.def != nil || n.scoreKey != "") && !parent.Scored {
		return errors.New("only the child of a utility selector has a score")
	}
	return nil
}
