package bt

// haltBefore makes an action halt the running children of the composites above it
// that halt first, other than those that it is under. See Node.HaltFirst.
func haltBefore[A any](action *node[A], haltsFirst func(*node[A]) bool) {
	var winners []*node[A] // the children of those composites that lead to the action
	for n := action; n.parent != nil; n = n.parent {
		if n.parent.cleansUp && n != &n.parent.children[0] {
			break // a cleanup belongs to a branch that ends, and displaces nothing
		}
		if haltsFirst(n.parent) {
			winners = append(winners, n)
		}
	}
	if len(winners) == 0 {
		return
	}
	action.wrap(func(b *Brain[A], a A, resumed bool, inner runFunc[A]) Status {
		if !resumed && action.acts(&b.ctx) {
			for _, winner := range winners {
				b.haltChildren(winner.parent, a, winner)
			}
			b.ctx.stage = action.stage
		}
		return inner(b, a, resumed)
	})
}
