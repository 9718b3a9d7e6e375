package bt

import "slices"

// Edit returns the tree as a Node again, to change and compile. It calls change for
// each node, children first, with its index in Nodes, and keeps what that returns.
// With [Brain.Reload] it changes one agent's tree while it runs.
//
// The node that change gets has the services that its NodeInfo lists, in that order.
func (t *Tree[A]) Edit(change func(index int, n Node[A]) Node[A]) Node[A] {
	next := 0
	var edit func(n Node[A]) Node[A]
	edit = func(n Node[A]) Node[A] {
		index := next
		next++
		n.children = slices.Clone(n.children)
		for i, child := range n.children {
			if child.enabled() {
				n.children[i] = edit(child)
			}
		}
		return change(index, n)
	}
	root := edit(t.source)
	root.origin.Source = nil // the loader's record no longer describes it
	return root
}

// Children returns the node's children, with those that are disabled.
func (n Node[A]) Children() []Node[A] { return slices.Clone(n.children) }

// Services returns the services that are attached to the node.
func (n Node[A]) Services() []Service[A] { return slices.Clone(n.services) }

// WithOnly returns the node with these services, in place of any that it had.
func (n Node[A]) WithOnly(services ...Service[A]) Node[A] {
	n.services = slices.Clone(services)
	return n
}

// InPlaceOf returns the node with the weight, score, services and declared keys of
// another, whose place it is to take.
func (n Node[A]) InPlaceOf(old Node[A]) Node[A] {
	return n.Weighted(old.weight).Scored(old.scorer).ScoredByKey(old.scoreKey).With(old.services...).Declare(old.keys...)
}
