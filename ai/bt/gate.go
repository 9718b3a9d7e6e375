package bt

import "slices"

// A gate is the condition that a branch starts with, if the whole branch fails with it. A
// lone condition is its own gate. Most branches of a large tree get no further on most
// ticks, so what a traced agent then needs is prepared once, side by side in the parent.
type gate[A any] struct {
	test      func(A, *Context) bool // nil if the branch has no gate
	running   flag                   // of the branch
	condition uint16
	down      stepHeads // from entering the branch to entering the condition
	up        stepHeads // the failures of the nodes above the condition
	flags     []int     // the places in Context.words of the services that the failure makes inactive
}

// stepHeads is a few steps that have no reason. Its fixed size makes it quick to copy.
type stepHeads struct {
	bytes [maxGateDepth * stepHeadSize]byte
	size  int
}

const maxGateDepth = 4

// insert adds a step at a byte's position.
func (h *stepHeads) insert(at int, head uint32) {
	copy(h.bytes[at+stepHeadSize:], h.bytes[at:])
	le.PutUint32(h.bytes[at:], head)
	h.size += stepHeadSize
}

// findGates fills in the gates of n and of all below it, and returns n's own.
func findGates[A any](n *node[A]) (g gate[A]) {
	gates := make([]gate[A], len(n.children))
	for i := range n.children {
		gates[i] = findGates(&n.children[i])
	}
	if n.op == opReactive {
		n.gates = gates
	}
	failsWithFirstChild := n.isSubtree || n.op == opReactive && n.pass == Success
	switch {
	case n.op == opCondition:
		g = gate[A]{test: n.test, condition: n.index}
	case failsWithFirstChild && gates[0].test != nil && gates[0].down.size < len(g.down.bytes):
		g = gates[0]
		g.up.insert(g.up.size, stepHead(Returned, n.index, Failure))
	default:
		return g
	}
	g.running = n.flag
	g.down.insert(0, stepHead(Entered, n.index, 0))
	for _, s := range n.servicesBelow {
		if at := s.memory + flagsWord; !slices.Contains(g.flags, at) {
			g.flags = append(slices.Clip(g.flags), at)
		}
	}
	return g
}

// startsAtGate reports whether the child at a position has a gate, and isn't running.
func (n *node[A]) startsAtGate(i int, c *Context) bool {
	return i < len(n.gates) && n.gates[i].test != nil && !c.isSet(n.gates[i].running)
}

// testGates tests the gate of n's child at a position. While that fails, a selector goes
// on through the children that start at their gates. It returns the last one tested.
func (b *Brain[A]) testGates(w *watcher, n *node[A], i int, a A) (last int, passed bool) {
	c, outer := &b.ctx, w.current
	for ; ; i++ {
		g := &n.gates[i]
		w.addHeads(&g.down)
		c.stage = firstNodeStage + stage(g.condition)
		w.current = Part(g.condition)
		w.reason.id = 0
		passed = g.test(a, c)
		if w.reason.id == 0 && !w.shares {
			w.addHead(Returned, g.condition, statusOf(passed))
		} else {
			w.returned(g.condition, statusOf(passed), outer)
		}
		if passed {
			break
		}
		w.addHeads(&g.up)
		for _, at := range g.flags {
			if c.words[at]&activeFlag != 0 {
				c.words[at] &^= activeFlag
			}
		}
		if n.pass != Failure || !n.startsAtGate(i+1, c) {
			break
		}
	}
	w.current = outer
	return i, passed
}

func (w *watcher) addHeads(h *stepHeads) {
	end := len(w.trace.Steps)
	if cap(w.trace.Steps)-end < len(h.bytes) {
		w.trace.Steps = append(w.trace.Steps, h.bytes[:]...)
	}
	*(*[len(h.bytes)]byte)(w.trace.Steps[end : end+len(h.bytes)]) = h.bytes
	w.trace.Steps = w.trace.Steps[:end+h.size]
}
