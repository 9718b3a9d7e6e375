package bt

import "math"

type utilityParams struct {
	Hysteresis float64 `min:"0" doc:"Added to the running child's score, so that a near tie does not make it dither."`
}

// UtilitySelector is a Selector that on every tick tries its children from the
// highest score down, and leaves out those that score 0 or less.
//
// A child's score is the product of its weight, its scorer and its score key,
// whichever it has. The running child gets hysteresis on top. Ties go to the first.
func UtilitySelector[A any](hysteresis float64, children ...Node[A]) Node[A] {
	return utilityType[A]().of(utilityParams{hysteresis}, children...)
}

var nothingScores = NewReason("no child scores above 0")

func utilityType[A any]() NodeType[A, utilityParams] {
	const doc = "Scores its children on every tick and tries them from the best down until one does not fail."
	t := builtIn(CompositeKind, "utility_selector", doc, utilityParams{}, func(n *node[A], params params[utilityParams]) {
		n.size = len(n.children)
		n.rearrange = func(rearrangement) {} // every tick scores afresh
		n.run = func(b *Brain[A], a A, _ bool) Status {
			scores, hysteresis := b.memory(n), params.of(&b.ctx).Hysteresis
			for i := range n.children {
				// The bits of positive floats sort as the floats do.
				scores[i] = math.Float64bits(b.utility(&n.children[i], a, hysteresis))
			}
			if w := b.ctx.watcher(); w != nil {
				for i := range n.children {
					w.scored(n.children[i].index, math.Float64frombits(scores[i]))
				}
			}
			best := takeBest(scores)
			if best < 0 {
				b.ctx.branch = n.index
				return b.ctx.Fail(nothingScores)
			}
			for ; best >= 0; best = takeBest(scores) {
				if status := b.tickChild(n, best, a); status != Failure {
					b.haltChildren(n, a, &n.children[best])
					return status
				}
			}
			return Failure
		}
	})
	t.def.Weighted, t.def.Scored = true, true
	return t
}

// utility returns a child's score, or 0 if it is not to be tried.
func (b *Brain[A]) utility(child *node[A], a A, hysteresis float64) float64 {
	score := child.weight
	if child.score != nil {
		score = float64(score * child.score(a, &b.ctx))
	}
	if child.scoreKey != (keyName{}) {
		v := b.ctx.board.find(child.scoreKey)
		if v == nil || v.kind != numberValue && v.kind != boolValue {
			return 0
		}
		score = float64(score * v.x)
	}
	if !(score > 0) {
		return 0
	}
	if b.running(child) {
		score += hysteresis
	}
	return score
}

// takeBest zeroes the highest score and returns its position, or -1 if all are 0.
func takeBest(scores []uint64) int {
	best, high := -1, uint64(0)
	for i, score := range scores {
		if score > high {
			best, high = i, score
		}
	}
	if best >= 0 {
		scores[best] = 0
	}
	return best
}
