package debugger

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
)

// treeTick is what happened in one tick of one enemy's tree, node by node.
type treeTick struct {
	tree  *ai.Tree
	nodes []nodeOutcome
}

// nodeOutcome is what became of one node.
type nodeOutcome struct {
	result     string // "" if the tick didn't reach it
	reason     bt.Reason
	visitOrder int // the place of its latest visit in the tick, from 1; 0 if it had none
	lastChild  int // the child that it ticked last, or 0
}

func newTreeTick(tree *ai.Tree, events []bt.Event) treeTick {
	t := treeTick{tree, make([]nodeOutcome, len(tree.Nodes()))}
	for i, e := range events {
		n := &t.nodes[e.Node]
		switch e.Kind {
		case bt.Entered, bt.Resumed:
			n.visitOrder = i + 1
			if e.Node > 0 {
				t.nodes[t.parent(e.Node)].lastChild = e.Node
			}
		case bt.Returned, bt.Halted:
			n.result = resultOf(e)
			n.reason = e.Reason
		}
	}
	return t
}

func (t treeTick) parent(node int) int { return t.tree.Nodes()[node].Parent }

func (t treeTick) name(node int) string { return t.tree.Nodes()[node].Name }

// cause follows a failure down to the node where it began.
func (t treeTick) cause(node int) int {
	for {
		n := t.nodes[node]
		if !n.reason.IsZero() || n.lastChild == 0 || t.nodes[n.lastChild].result != failure {
			return node
		}
		node = n.lastChild
	}
}

// blocker is a node that kept another off the active path.
type blocker struct {
	node   int
	reason bt.Reason // that the node gave, if it is its own result that blocks
	why    string    // for showing
}

// blocker climbs from a node that didn't run to the first ancestor that explains it.
func (t treeTick) blocker(node int) blocker {
	if t.nodes[0].visitOrder == 0 {
		return blocker{node: 0, why: "its tree has yet to tick"}
	}
	for at := node; at >= 0; at = t.parent(at) {
		n := t.nodes[at]
		switch {
		case n.result == failure:
			return t.blockedBy(t.cause(at))
		case n.visitOrder == 0 || at == node:
			continue
		case n.lastChild == 0: // it ticked no child, as a decorator that is waiting
			return t.blockedBy(at)
		case t.nodes[n.lastChild].result != failure && !t.isUnder(node, n.lastChild):
			return blocker{node: n.lastChild, why: t.name(n.lastChild) + " runs instead"}
		}
	}
	return blocker{node: node, why: "its branch is not running"}
}

func (t treeTick) blockedBy(node int) blocker {
	reason := t.nodes[node].reason
	return blocker{node, reason, reason.String()}
}

// isUnder reports whether a node is another, or one of its descendants.
func (t treeTick) isUnder(node, ancestor int) bool {
	for node > ancestor {
		node = t.parent(node)
	}
	return node == ancestor
}
