package bt

// MemorySequence is a Sequence that resumes at its running child, and does not
// tick the earlier ones again.
func MemorySequence[A any](children ...Node[A]) Node[A] {
	return memorySequenceType[A]().of(None{}, children...)
}

// MemorySelector is a Selector that resumes at its running child, and does not
// tick the earlier ones again.
func MemorySelector[A any](children ...Node[A]) Node[A] {
	return memorySelectorType[A]().of(None{}, children...)
}

func memorySequenceType[A any]() NodeType[A, None] {
	return memoryType[A]("memory_sequence", Success,
		"Ticks its children in order until one does not succeed, resuming at the one that was running.")
}

func memorySelectorType[A any]() NodeType[A, None] {
	return memoryType[A]("memory_selector", Failure,
		"Ticks its children in order until one does not fail, resuming at the one that was running.")
}

func memoryType[A any](name string, pass Status, doc string) NodeType[A, None] {
	return builtIn(CompositeKind, name, doc, None{}, func(n *node[A], _ params[None]) {
		n.run = func(b *Brain[A], a A, _ bool) Status {
			for i := max(b.runningChild(n), 0); i < len(n.children); i++ {
				if status := b.tickChild(n, i, a); status != pass {
					return status
				}
			}
			return pass
		}
	})
}
