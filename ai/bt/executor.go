package bt

// op picks the executor's way to tick a node. The commonest nodes have their own,
// which saves an indirect call.
type op uint8

const (
	opRun op = iota // call node.run
	opCondition
	opAction
	opReactive // a sequence or a selector
)

// A flag locates the bit of Context.words that says a node is running.
type flag struct {
	word int
	bit  uint64
}

// node is a compiled node. What varies from agent to agent is in Context.words.
type node[A any] struct {
	op op
	// pass is the result on which a reactive composite goes on to its next child.
	pass  Status
	index uint16
	flag
	children []node[A]
	parent   *node[A]

	// The shortcuts through sequences and selectors; see hop.
	first  *node[A]
	hops   [2]hop[A] // after success, after failure
	branch uint16

	test func(A, *Context) bool
	act  func(A, *Context) Status
	run  func(b *Brain[A], a A, resumed bool) Status
	halt func(b *Brain[A], a A)

	// The node's memory starts at words[memory]. The first size words are zeroed
	// when it finishes or is halted; the next kept words outlive that.
	memory, size, kept int

	services      []*service[A] // its own
	servicesBelow []*service[A] // a composite's own and all its descendants'

	weight   float64
	score    func(A, *Context) float64
	scoreKey keyName
}

func (b *Brain[A]) running(n *node[A]) bool { return b.ctx.words[n.word]&n.bit != 0 }

func (b *Brain[A]) memory(n *node[A]) []uint64 { return b.ctx.words[n.memory:][:n.size+n.kept] }

// tick is the life cycle of every node, so a node's own code holds only its
// logic: whatever a finished node leaves running is halted here.
func (b *Brain[A]) tick(n *node[A], a A) Status {
	c := &b.ctx
	if n.op == opReactive && c.watch == nil {
		return b.hopThrough(n, a)
	}
	resumed := b.running(n)
	if c.watch != nil {
		c.watch.visit(n.index, resumed)
	}

	var status Status
	switch n.op {
	case opCondition:
		status = statusOf(n.test(a, c))
	case opAction:
		status = n.act(a, c)
	case opReactive:
		status = b.tickReactive(n, a, resumed)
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
	if c.watch != nil {
		c.watch.returned(n.index, status)
	}
	return status
}

// reset halts a node's running descendants and returns it to its first state.
func (b *Brain[A]) reset(n *node[A], a A) {
	b.haltChildren(n, a, nil)
	b.ctx.words[n.word] &^= n.bit
	clear(b.memory(n)[:n.size])
}

// halt cuts a node short if it is running, from its leaves upwards.
func (b *Brain[A]) halt(n *node[A], a A) {
	if !b.running(n) {
		return
	}
	if n.halt != nil {
		n.halt(b, a)
	}
	b.reset(n, a)
	b.markServices(n, false)
	if w := b.ctx.watch; w != nil {
		w.halted(n.index)
	}
}

// haltChildren halts all running children but one, which may be nil.
func (b *Brain[A]) haltChildren(n *node[A], a A, except *node[A]) { b.haltAmong(n.children, a, except) }

func (b *Brain[A]) haltAmong(children []node[A], a A, except *node[A]) {
	w := b.ctx.watch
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
