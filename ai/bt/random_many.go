package bt

// Each draw walks all the children, so drawing thousands in one tick would take
// quadratic time. After manyDraws in a tick, a sum tree finds the same children in
// logarithmic time.
const manyDraws = 16

const (
	sumBlock  = 16   // children whose weights share a leaf of the sum tree
	sumLeaves = 1024 // a power of two, with room for MaxNodes children
)

// A sumTree is a binary heap of the weights that are left: sums[i] is sums[2i] + sums[2i+1].
type sumTree [2 * sumLeaves]float64

// tickManyAtRandom goes on drawing and ticking children until one does not pass.
func (b *Brain[A]) tickManyAtRandom(n *node[A], a A, pass Status) Status {
	var sums sumTree
	drawn := b.memory(n)
	for first := 0; first < len(n.children); first += sumBlock {
		n.sumBlockOf(first, drawn, &sums)
	}
	for sums[1] > 0 {
		stream := b.ctx.rand
		i, sure := n.findInSums(b.ctx.rand.Range(0, sums[1]), drawn, &sums)
		if sure {
			markDrawn(drawn, i)
		} else {
			b.ctx.rand = stream
			i = b.draw(n)
		}
		if i < 0 {
			break
		}
		n.sumBlockOf(i, drawn, &sums)
		if status := b.tickChild(n, i, a); status != pass {
			return status
		}
	}
	return pass
}

// sumBlockOf adds up the block that holds a child, and all the sums above it.
func (n *node[A]) sumBlockOf(child int, drawn []uint64, sums *sumTree) {
	block := child / sumBlock
	at := sumLeaves + block
	sums[at] = 0
	for i := block * sumBlock; i < min((block+1)*sumBlock, len(n.children)); i++ {
		sums[at] += n.weightLeft(drawn, i)
	}
	for at /= 2; at > 0; at /= 2 {
		sums[at] = sums[2*at] + sums[2*at+1]
	}
}

// findInSums returns the child at a point along the weights that are left. Adding in
// another order rounds otherwise, so near the edge between two it is not sure that
// draw would pick the same.
func (n *node[A]) findInSums(point float64, drawn []uint64, sums *sumTree) (child int, sure bool) {
	margin := float64(sums[1] * 1e-11) // several times the rounding of MaxNodes additions
	at := 1
	for at < sumLeaves {
		at *= 2
		if point >= sums[at] {
			point -= sums[at]
			at++
		}
	}
	first := (at - sumLeaves) * sumBlock
	for i := first; i < min(first+sumBlock, len(n.children)); i++ {
		weight := n.weightLeft(drawn, i)
		if point < weight {
			return i, point > margin && weight-point > margin
		}
		point -= weight
	}
	return 0, false
}
