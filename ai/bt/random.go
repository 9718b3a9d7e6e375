package bt

// maxWeight keeps the sum of a composite's weights finite.
const maxWeight = 1e9

// RandomSelector is a MemorySelector that draws its children in a random order,
// the heavier ones sooner. See Node.Weighted. A child of weight 0 is left out.
func RandomSelector[A any](children ...Node[A]) Node[A] {
	return randomSelectorType[A]().of(None{}, children...)
}

// RandomSequence is a MemorySequence that draws its children in a random order,
// the heavier ones sooner. See Node.Weighted. A child of weight 0 is left out.
func RandomSequence[A any](children ...Node[A]) Node[A] {
	return randomSequenceType[A]().of(None{}, children...)
}

func randomSelectorType[A any]() NodeType[A, None] {
	return randomType[A]("random_selector", Failure,
		"Draws children at random, by their weight and each at most once, until one does not fail.")
}

func randomSequenceType[A any]() NodeType[A, None] {
	return randomType[A]("random_sequence", Success,
		"Draws children at random, by their weight and each at most once, until one does not succeed.")
}

func randomType[A any](name string, pass Status, doc string) NodeType[A, None] {
	t := builtIn(CompositeKind, name, doc, None{}, func(n *node[A], _ params[None]) {
		n.size = (len(n.children) + 63) / 64 // a bit for each child that was drawn
		n.rearrange = func(r rearrangement) {
			for i, child := range r.children {
				if child.running || r.running && child.was >= 0 && !child.cutShort && isDrawn(r.from, child.was) {
					markDrawn(r.to, i)
				}
			}
		}
		n.run = func(b *Brain[A], a A, _ bool) Status {
			b.ctx.branch = n.index // in case there is nothing to draw
			i := b.runningChild(n)
			if i < 0 {
				i = b.draw(n)
			}
			for draws := 1; i >= 0; draws++ {
				if status := b.tickChild(n, i, a); status != pass {
					return status
				}
				if draws == manyDraws {
					return b.tickManyAtRandom(n, a, pass)
				}
				i = b.draw(n)
			}
			return pass
		}
	})
	t.def.Weighted = true
	return t
}

func isDrawn(drawn []uint64, i int) bool { return drawn[i/64]>>(i%64)&1 != 0 }
func markDrawn(drawn []uint64, i int)    { drawn[i/64] |= 1 << (i % 64) }

// weightLeft returns a child's weight, or 0 once it has been drawn.
func (n *node[A]) weightLeft(drawn []uint64, i int) float64 {
	if isDrawn(drawn, i) {
		return 0
	}
	return n.children[i].weight
}

// draw picks one of the children not yet drawn, or returns -1.
func (b *Brain[A]) draw(n *node[A]) int {
	drawn := b.memory(n)
	total := 0.0
	for i := range n.children {
		total += n.weightLeft(drawn, i)
	}
	if total == 0 {
		return -1
	}
	pick, left := 0, b.ctx.rand.Range(0, total)
	for i := 0; i < len(n.children) && left >= 0; i++ {
		if w := n.weightLeft(drawn, i); w > 0 {
			pick, left = i, left-w
		}
	}
	markDrawn(drawn, pick)
	return pick
}
