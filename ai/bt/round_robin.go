package bt

// RoundRobin is a MemorySelector that starts after the child that last succeeded,
// and tries each child at most once.
func RoundRobin[A any](children ...Node[A]) Node[A] {
	return roundRobinType[A]().of(None{}, children...)
}

func roundRobinType[A any]() NodeType[A, None] {
	const doc = "A memory_selector that starts after the child that last succeeded, and tries each at most once."
	return builtIn(CompositeKind, "round_robin", doc, None{}, func(n *node[A], _ params[None]) {
		n.kept = 1
		n.rearrange = func(r rearrangement) { r.to[0] = uint64(r.placeAfter(r.from[0])) }
		n.run = func(b *Brain[A], a A, _ bool) Status {
			next, count := &b.memory(n)[0], len(n.children)
			first, tried := int(*next%uint64(count)), 0
			if running := b.runningChild(n); running >= 0 {
				tried = (running - first + count) % count
			}
			for ; tried < count; tried++ {
				i := (first + tried) % count
				status := b.tickChild(n, i, a)
				if status == Success {
					*next = uint64(i + 1)
				}
				if status != Failure {
					return status
				}
			}
			return Failure
		}
	}).givingWay()
}
