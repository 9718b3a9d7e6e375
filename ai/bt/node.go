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
	params   any
	children []Node[A]
	services []Service[A]
	weight   float64
	scorer   Scorer[A]
	scoreKey string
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

// With returns the composite with services attached to it.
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
	case kind != CompositeKind && len(n.services) > 0:
		return fmt.Errorf("services attach to composites, and this is a %s", kind)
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
	if err := n.def.params.check(n.params); err != nil {
		return err
	}
	if p, ok := n.params.(interface{ fits(children int) error }); ok {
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
