package bt

// Sequence ticks its children in order, from the first on every tick, until one
// does not succeed. That one gives the result, and any other running child is halted.
func Sequence[A any](children ...Node[A]) Node[A] { return sequenceType[A]().of(None{}, children...) }

// Selector ticks its children in order, from the first on every tick, until one
// does not fail. That one gives the result, and any other running child is halted.
func Selector[A any](children ...Node[A]) Node[A] { return selectorType[A]().of(None{}, children...) }

func sequenceType[A any]() NodeType[A, None] {
	return reactiveType[A]("sequence", Success,
		"Ticks its children in order until one does not succeed, starting from the first on every tick.")
}

func selectorType[A any]() NodeType[A, None] {
	return reactiveType[A]("selector", Failure,
		"Ticks its children in order until one does not fail, starting from the first on every tick.")
}

func reactiveType[A any](name string, pass Status, doc string) NodeType[A, None] {
	return define(CompositeKind, name, doc, None{}, func(n *node[A], _ *None) { n.op, n.pass = opReactive, pass })
}

func (b *Brain[A]) tickReactive(n *node[A], a A, resumed bool) Status {
	for i := range n.children {
		child := &n.children[i]
		wasRunning := b.running(child)
		status := b.tick(child, a)
		if status == n.pass {
			continue
		}
		if status == Running && resumed && !wasRunning {
			b.haltChildren(n, a, child)
		}
		b.ctx.branch = child.index
		return status
	}
	b.ctx.branch = n.children[len(n.children)-1].index
	return n.pass
}
