package debugger

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
)

// thought is one tick of one enemy's tree, node by node.
type thought struct {
	tree  *ai.Tree
	nodes []outcome
}

// outcome is what became of one node.
type outcome struct {
	result  string // "" if the tick didn't reach it
	reason  bt.Reason
	visited int // the place of its latest visit in the tick, from 1
	last    int // the child that it ticked last, or 0
}

func newThought(tree *ai.Tree, events []bt.Event) thought {
	t := thought{tree, make([]outcome, len(tree.Nodes()))}
	for i, e := range events {
		n := &t.nodes[e.Node]
		switch e.Kind {
		case bt.Entered, bt.Resumed:
			if n.visited = i + 1; e.Node > 0 {
				t.nodes[t.parent(e.Node)].last = e.Node
			}
		case bt.Returned, bt.Halted:
			n.result, n.reason = resultOf(e), e.Reason
		}
	}
	return t
}

func (t thought) parent(node int) int { return t.tree.Nodes()[node].Parent }

func (t thought) name(node int) string { return t.tree.Nodes()[node].Name }

// cause follows a failure down to the node where it began.
func (t thought) cause(node int) int {
	for {
		n := t.nodes[node]
		if !n.reason.IsZero() || n.last == 0 || t.nodes[n.last].result != failure {
			return node
		}
		node = n.last
	}
}

// obstacle returns the node that kept another off the active path, and how.
func (t thought) obstacle(node int) (culprit int, why string) {
	if t.nodes[0].visited == 0 {
		return 0, "its tree has yet to tick"
	}
	for at := node; at >= 0; at = t.parent(at) {
		switch n := t.nodes[at]; {
		case n.result == failure:
			culprit = t.cause(at)
			return culprit, t.nodes[culprit].reason.String()
		case n.visited == 0 || at == node:
		case n.last == 0:
			return at, n.reason.String()
		case t.nodes[n.last].result != failure && !t.under(node, n.last):
			return n.last, t.name(n.last) + " runs instead"
		}
	}
	return node, "its branch is not running"
}

func (t thought) under(node, ancestor int) bool {
	for node > ancestor {
		node = t.parent(node)
	}
	return node == ancestor
}
