package bt

import "fmt"

// All means every child, as the successes or failures of ParallelUntil.
const All = -1

type parallelParams struct {
	Successes int `min:"-1" doc:"How many children must succeed; -1 is all of them."`
	Failures  int `min:"-1" doc:"How many children must fail; -1 is all of them."`
}

func (p *parallelParams) fits(children int) error {
	for _, count := range []struct {
		name string
		n    int
	}{{"successes", p.Successes}, {"failures", p.Failures}} {
		if count.n == 0 || count.n > children {
			return fmt.Errorf("%s must be from 1 to %d, the number of children, or -1 for all, not %d", count.name, children, count.n)
		}
	}
	return nil
}

// Parallel ticks all its unfinished children. It succeeds once they all have, and
// fails, halting the rest, as soon as one fails.
func Parallel[A any](children ...Node[A]) Node[A] { return ParallelUntil(All, 1, children...) }

// ParallelUntil is a Parallel that succeeds after a number of successes, and
// fails after a number of failures or when success is out of reach.
func ParallelUntil[A any](successes, failures int, children ...Node[A]) Node[A] {
	return parallelType[A]().of(parallelParams{successes, failures}, children...)
}

func parallelType[A any]() NodeType[A, parallelParams] {
	const doc = "Ticks all its unfinished children until enough have succeeded or failed, then halts the rest."
	return define(CompositeKind, "parallel", doc, parallelParams{All, 1}, func(n *node[A], p *parallelParams) {
		count := func(of int) uint64 {
			if of == All {
				return uint64(len(n.children))
			}
			return uint64(of)
		}
		toSucceed := count(p.Successes)
		toFail := min(count(p.Failures), count(All)-toSucceed+1)
		n.size = 2
		n.run = func(b *Brain[A], a A, resumed bool) Status {
			successes, failures := &b.memory(n)[0], &b.memory(n)[1]
			for i := range n.children {
				// The first tick reached every child, so those not running have finished.
				if resumed && !b.running(&n.children[i]) {
					continue
				}
				switch b.tickChild(n, i, a) {
				case Success:
					*successes++
				case Failure:
					*failures++
				}
				if *successes >= toSucceed {
					return Success
				}
				if *failures >= toFail {
					return Failure
				}
			}
			b.ctx.branch = n.children[max(b.runningChild(n), 0)].index
			return Running
		}
	})
}
