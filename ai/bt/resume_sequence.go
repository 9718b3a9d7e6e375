package bt

// ResumeSequence is a MemorySequence that also keeps its place when it is halted,
// and starts the child that was cut short afresh.
func ResumeSequence[A any](children ...Node[A]) Node[A] {
	return resumeSequenceType[A]().of(None{}, children...)
}

func resumeSequenceType[A any]() NodeType[A, None] {
	const doc = "A memory_sequence that keeps its place when it is halted."
	return builtIn(CompositeKind, "resume_sequence", doc, None{}, func(n *node[A], _ params[None]) {
		n.kept = 1
		n.rearrange = func(r rearrangement) {
			if place := r.from[0]; place > 0 {
				r.to[0] = uint64(r.placeOf(place))
			}
		}
		n.run = func(b *Brain[A], a A, _ bool) Status {
			place, status := &b.memory(n)[0], Success
			b.ctx.branch = n.children[len(n.children)-1].index // in case a new tree left nothing to do
			for ; *place < uint64(len(n.children)) && status == Success; *place++ {
				status = b.tickChild(n, int(*place), a)
				if status == Running {
					return Running
				}
			}
			*place = 0
			return status
		}
	}).givingWay()
}
