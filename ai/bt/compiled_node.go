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
	stage stage // what Context.stage is while its code runs

	// The shortcut through sequences and selectors; see hop.
	branch uint16
	test   func(A, *Context) bool
	hops   [2]hop[A] // after success, after failure
	first  *node[A]

	flag
	act  func(A, *Context) Status
	run  func(b *Brain[A], a A, resumed bool) Status
	halt func(b *Brain[A], a A)

	children []node[A]
	parent   *node[A]
	gates    []gate[A] // by child, for a sequence or a selector of a tree that is traced

	// Of the node's words, the first size are zeroed when it finishes or is halted.
	// The next kept words outlive that, or those of their bits that keepMask has.
	part
	size, kept int
	keepMask   []uint64

	services      []*service[A] // its own that tick after the tree
	servicesBelow []*service[A] // those, and for a composite all its descendants' too

	weight   float64
	score    func(A, *Context) float64
	scoreKey keyName

	// The rest is what a type of node tells Compile and Reload about itself.

	// acts reports whether entering it now is an action, and not just a question. It may be nil.
	acts func(*Context) bool
	// rearrange carries its memory over to a tree in which its children have changed. It may be nil.
	rearrange    func(rearrangement)
	takesTime    bool // it starts over each time it is entered, and then may run
	hasLifeCycle bool // it has to be entered before it can be running
	isSubtree    bool // it only passes on its child's result
	isForEach    bool
	cleansUp     bool // its last child runs during a halt
}

// wrap puts more code round the node's own, whichever op that has.
func (n *node[A]) wrap(around func(b *Brain[A], a A, resumed bool, inner runFunc[A]) Status) {
	inner := n.run
	switch n.op {
	case opCondition:
		inner = func(b *Brain[A], a A, _ bool) Status { return statusOf(n.test(a, &b.ctx)) }
	case opAction:
		inner = func(b *Brain[A], a A, _ bool) Status { return n.act(a, &b.ctx) }
	case opReactive:
		inner = func(b *Brain[A], a A, _ bool) Status { return b.tickReactive(n, a) }
	}
	n.op, n.isSubtree = opRun, false
	n.run = func(b *Brain[A], a A, resumed bool) Status { return around(b, a, resumed, inner) }
}

type runFunc[A any] func(b *Brain[A], a A, resumed bool) Status
