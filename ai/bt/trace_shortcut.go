package bt

// tickTraced is tick for an agent that has a tracer, and no listener or clock. A debugger
// traces whole crowds, so the commonest nodes are written out here, with no calls between
// them. A property test holds it to the same steps and the same state as the long way.
func (b *Brain[A]) tickTraced(w *watcher, n *node[A], a A) Status {
	if n.op != opReactive && !n.isSubtree {
		return b.tick(n, a)
	}
	c := &b.ctx
	resumed := c.isSet(n.flag)
	kind := Entered
	if resumed {
		kind = Resumed
	}
	w.addHead(kind, n.index, 0)

	status := n.pass
	for i := range n.children {
		child := &n.children[i]
		if child.op == opCondition && len(child.servicesBelow) == 0 {
			c.stage = child.stage
			outer := w.current
			w.current = Part(child.index)
			w.reason.id = 0
			status = statusOf(child.test(a, c))
			w.signWrites()
			w.current = outer
			w.addHead(Entered, child.index, 0)
			if w.reason.id == 0 {
				w.addHead(Returned, child.index, status)
			} else {
				w.returned(child.index, status, outer)
			}
		} else {
			wasRunning := c.isSet(child.flag)
			status = b.tickTraced(w, child, a)
			if status == Running && !wasRunning {
				b.haltChildren(n, a, child)
			}
		}
		if !n.isSubtree {
			c.branch = child.index
		}
		if status != n.pass {
			break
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
	w.trace.Steps = append(w.trace.Steps, byte(node), byte(node>>8), byte(kind), byte(status))
}
