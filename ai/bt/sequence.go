package bt

// Sequence ticks its children in order, from the first on every tick, until one
// does not succeed. That one gives the result, and any other running child is halted.
func Sequence[A any](children ...Node[A]) Node[A] { return sequenceType[A]().of(None{}, children...) }

// Selector ticks its children in order, from the first on every tick, until one
// does not fail. That one gives the result, and any other running child is halted.
func Selector[A any](children ...Node[A]) Node[A] { return selectorType[A]().of(None{}, children...) }

// tickReactive is the definition of both. They differ only in n.pass, the result on
// which they go on to the next child: Success for a sequence, Failure for a selector.
//
// An agent that nobody watches reaches the same state faster; see shortcut.go.
func (b *Brain[A]) tickReactive(n *node[A], a A) Status {
	for i := range n.children {
		child := &n.children[i]
		wasRunning := b.running(child)
		status := b.tickChild(n, i, a)
		if status == Running && !wasRunning {
			b.haltChildren(n, a, child) // it takes over from whichever ran before
		}
		if status != n.pass {
			return status
		}
	}
	return n.pass
}

func sequenceType[A any]() NodeType[A, None] {
	return reactiveType[A]("sequence", Success,
		"Ticks its children in order until one does not succeed, starting from the first on every tick.")
}

func selectorType[A any]() NodeType[A, None] {
	return reactiveType[A]("selector", Failure,
		"Ticks its children in order until one does not fail, starting from the first on every tick.")
}

func reactiveType[A any](name string, pass Status, doc string) NodeType[A, None] {
	return builtIn(CompositeKind, name, doc, None{}, func(n *node[A], _ params[None]) { n.op, n.pass = opReactive, pass })
}
