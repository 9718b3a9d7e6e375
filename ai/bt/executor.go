package bt

func (b *Brain[A]) running(n *node[A]) bool { return b.ctx.isSet(n.flag) }

func (c *Context) isSet(f flag) bool { return c.words[f.word]&f.bit != 0 }

func (b *Brain[A]) memory(n *node[A]) []uint64 { return b.ctx.words[n.memory:][:n.size+n.kept] }

// tick is the life cycle of every node, so a node's own code holds only its
// logic: whatever a finished node leaves running is halted here.
func (b *Brain[A]) tick(n *node[A], a A) Status {
	c := &b.ctx
	w := c.watcher()
	if n.op == opReactive && w == nil {
		return b.hopThrough(n, a) // the shortcut, which comes to the same as all below
	}
	resumed := b.running(n)
	c.stage = n.stage
	var outer Part
	if w != nil {
		outer = w.visit(n.index, resumed)
	}

	var status Status
	switch n.op {
	case opCondition:
		status = statusOf(n.test(a, c))
	case opAction:
		status = n.act(a, c)
	case opReactive:
		status = b.tickReactive(n, a)
	default:
		status = n.run(b, a, resumed)
	}

	if status == Running {
		c.words[n.word] |= n.bit
	} else {
		if status != Success {
			status = Failure // also for a leaf that returns no valid Status
		}
		if resumed || n.op == opRun {
			b.reset(n, a)
		}
	}
	if len(n.servicesBelow) > 0 {
		b.markServices(n, status != Failure)
	}
	if w != nil {
		w.returned(n.index, status, outer)
	}
	return status
}

// reset halts a node's running descendants and returns it to its first state.
func (b *Brain[A]) reset(n *node[A], a A) {
	b.haltChildren(n, a, nil)
	b.ctx.words[n.word] &^= n.bit
	memory := b.memory(n)
	clear(memory[:n.size])
	for i, kept := range n.keepMask {
		memory[i] &= kept
	}
}

// halt cuts a node short if it is running, from its leaves upwards.
func (b *Brain[A]) halt(n *node[A], a A) {
	if !b.running(n) {
		return
	}
	if n.halt != nil {
		outer := b.ctx.stage
		b.ctx.stage = n.stage
		w := b.ctx.watcher()
		if w == nil {
			n.halt(b, a)
		} else {
			caller := w.switchTo(Part(n.index))
			n.halt(b, a)
			w.switchTo(caller)
		}
		b.ctx.stage = outer
	}
	b.reset(n, a)
	b.markServices(n, false)
	if w := b.ctx.watcher(); w != nil {
		w.halted(n.index)
	}
}

// haltChildren halts all running children but one, which may be nil.
func (b *Brain[A]) haltChildren(n *node[A], a A, except *node[A]) { b.haltAmong(n.children, a, except) }

func (b *Brain[A]) haltAmong(children []node[A], a A, except *node[A]) {
	w := b.ctx.watcher()
	var reason Reason
	if w != nil {
		// The parent's reason for its result is not its children's for their halt.
		reason, w.reason = w.reason, Reason{}
	}
	for i := range children {
		if child := &children[i]; child != except && b.running(child) {
			b.halt(child, a)
		}
	}
	if w != nil {
		w.reason = reason
	}
}

// runningChild returns the position of n's first running child, or -1.
func (b *Brain[A]) runningChild(n *node[A]) int {
	for i := range n.children {
		if b.running(&n.children[i]) {
			return i
		}
	}
	return -1
}

// tickChild ticks a composite's child, and notes it as the one that last gave a result.
func (b *Brain[A]) tickChild(n *node[A], i int, a A) Status {
	status := b.tick(&n.children[i], a)
	b.ctx.branch = n.children[i].index
	return status
}
