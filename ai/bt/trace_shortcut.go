package bt

// tickTraced is tick for an agent that has a tracer, and no listener or clock. A debugger
// traces whole crowds, so the commonest nodes are written out here, with no calls between
// them. A property test holds it to the same steps and the same state as the long way.
//
// With pastGate, n has been entered already, and the condition of its gate has succeeded.
func (b *Brain[A]) tickTraced(w *watcher, n *node[A], a A, pastGate bool) Status {
	if n.op != opReactive && !n.isSubtree {
		return b.tick(n, a)
	}
	c := &b.ctx
	resumed := c.isSet(n.flag)
	if resumed {
		w.addHead(Resumed, n.index, 0)
	} else if !pastGate {
		w.addHead(Entered, n.index, 0)
	}

	status := n.pass
	for i := 0; i < len(n.children) && status == n.pass; i++ {
		failed := false
		if !pastGate && n.startsAtGate(i, c) {
			i, pastGate = b.testGates(w, n, i, a)
			failed = !pastGate
		}
		child := &n.children[i]
		switch {
		case failed:
			status = Failure
		case pastGate && child.op == opCondition:
			status = Success
		default:
			wasRunning := c.isSet(child.flag)
			status = b.tickTraced(w, child, a, pastGate)
			if status == Running && !wasRunning {
				b.haltChildren(n, a, child)
			}
		}
		pastGate = false
		if !n.isSubtree {
			c.branch = child.index
		}
	}

	if status == Running {
		c.words[n.word] |= n.bit
	} else if resumed {
		b.reset(n, a)
	}
	if len(n.servicesBelow) > 0 {
		b.markServices(n, status != Failure)
	}
	w.addHead(Returned, n.index, status)
	return status
}

// addHead adds a step that has no reason.
func (w *watcher) addHead(kind EventKind, node uint16, status Status) {
	head := stepHead(kind, node, status)
	w.trace.Steps = append(w.trace.Steps, byte(head), byte(head>>8), byte(head>>16), byte(head>>24))
}
