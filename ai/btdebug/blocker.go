package btdebug

import "github.com/rimefall/rimefall/ai/bt"

// A Blocker is the node that kept another from running.
type Blocker struct {
	Node   int
	Reason bt.Reason // that the node gave, if it is its own result that blocks
	Why    string    // for showing
}

// Blocker climbs from a node that didn't run to the first ancestor that explains it.
func (m *Moment) Blocker(node int) Blocker {
	if m.nodes[0].Order == 0 {
		return Blocker{Node: 0, Why: "its tree has yet to tick"}
	}
	for at := node; at >= 0; at = m.parent(at) {
		n := m.nodes[at]
		switch {
		case n.Status == bt.Failure:
			return m.blockedBy(m.cause(at))
		case n.Order == 0 || at == node:
			continue
		case n.lastChild == 0: // it ticked no child, as a decorator that is waiting
			return m.blockedBy(at)
		case m.nodes[n.lastChild].Status != bt.Failure && !m.isUnder(node, n.lastChild):
			return Blocker{Node: n.lastChild, Why: m.shape.nodes[n.lastChild].Name + " runs instead"}
		}
	}
	return Blocker{Node: node, Why: "its branch is not running"}
}

func (m *Moment) blockedBy(node int) Blocker {
	reason := m.nodes[node].Reason
	return Blocker{node, reason, m.text(reason)}
}

func (m *Moment) parent(node int) int { return m.shape.nodes[node].Parent }

// cause follows a failure down to the node where it began.
func (m *Moment) cause(node int) int {
	for {
		n := m.nodes[node]
		if !n.Reason.IsZero() || n.lastChild == 0 || m.nodes[n.lastChild].Status != bt.Failure {
			return node
		}
		node = n.lastChild
	}
}

// why returns the reason for a node's result. That of a failure may come from below it.
func (m *Moment) why(node int) string {
	if m.nodes[node].Status == bt.Failure {
		node = m.cause(node)
	}
	return m.text(m.nodes[node].Reason)
}

// decidingNode returns the deepest node that is running, or else the last that gave the root its result.
func (m *Moment) decidingNode() int {
	node := 0
	for {
		next := m.nodes[node].lastChild
		for _, child := range m.shape.nodes[node].Children {
			if m.nodes[child].running && (next == 0 || !m.nodes[next].running) {
				next = child
			}
		}
		if next == 0 || m.nodes[node].running && !m.nodes[next].running {
			return node
		}
		node = next
	}
}

// isUnder reports whether a node is another, or one of its descendants.
func (m *Moment) isUnder(node, ancestor int) bool {
	for node > ancestor {
		node = m.parent(node)
	}
	return node == ancestor
}
