package bt

// Finally gives the result of body. When body finishes or is halted, cleanup is
// ticked once, and halted if it is then still running.
func Finally[A any](body, cleanup Node[A]) Node[A] { return finallyType[A]().of(None{}, body, cleanup) }

func finallyType[A any]() NodeType[A, None] {
	const doc = "Gives its first child's result. When that one ends or is halted, the second is ticked once."
	t := builtIn(CompositeKind, "finally", doc, None{}, func(n *node[A], _ params[None]) {
		n.cleansUp = len(n.children) > 1 // the cleanup may be disabled
		cleanUp := func(b *Brain[A], a A) {
			branch := b.ctx.branch
			b.haltChildren(n, a, nil)
			if n.cleansUp {
				b.tick(&n.children[1], a)
				b.haltChildren(n, a, nil)
			}
			b.ctx.branch = branch
		}
		n.halt = cleanUp
		n.run = func(b *Brain[A], a A, _ bool) Status {
			status := b.tickChild(n, 0, a)
			if status != Running {
				cleanUp(b, a)
			}
			return status
		}
	})
	t.def.Children, t.def.Concurrent = 2, true
	return t.givingWay()
}
