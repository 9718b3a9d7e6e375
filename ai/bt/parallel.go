package bt

import "fmt"

// All means every child, as the successes or failures of ParallelUntil.
const All = -1

type parallelParams struct {
	Successes int  `min:"-1" fixed:"true" doc:"How many children must succeed; -1 is all of them."`
	Failures  int  `min:"-1" fixed:"true" doc:"How many children must fail; -1 is all of them."`
	Recheck   bool `doc:"Tick finished children again on every tick, so that a condition can watch over an action."`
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
	return parallelType[A]().of(parallelParams{successes, failures, false}, children...)
}

// ParallelRecheck is a ParallelUntil that ticks all its children on every tick, and
// counts only that tick's results. So a condition can watch over an action.
func ParallelRecheck[A any](successes, failures int, children ...Node[A]) Node[A] {
	return parallelType[A]().of(parallelParams{successes, failures, true}, children...)
}

func parallelType[A any]() NodeType[A, parallelParams] {
	const doc = "Ticks all its unfinished children until enough have succeeded or failed, then halts the rest."
	t := builtIn(CompositeKind, "parallel", doc, parallelParams{Successes: All, Failures: 1}, buildParallel[A])
	t.def.Concurrent = true
	return t
}

func buildParallel[A any](n *node[A], params params[parallelParams]) {
	count := func(of int) uint64 {
		if of == All {
			return uint64(len(n.children))
		}
		return uint64(of)
	}
	toSucceed := count(params.shared.Successes)
	toFail := min(count(params.shared.Failures), count(All)-toSucceed+1)
	n.size = 2
	n.slots = []string{"unstarted"}
	n.rearrange = rearrangeParallel
	n.run = func(b *Brain[A], a A, resumed bool) Status {
		c := &b.ctx
		successes, failures := &b.memory(n)[0], &b.memory(n)[1]
		tickAll := !resumed || params.of(c).Recheck
		if tickAll {
			*successes, *failures = 0, 0
		}
		unstarted := c.heldAt(n.firstSlot).text
		c.hold(n.firstSlot, Value{})
		for i := range n.children {
			// The first tick reached every child, so those not running have finished.
			if tickAll || b.running(&n.children[i]) || i < len(unstarted) && unstarted[i] == 1 {
				switch b.tickChild(n, i, a) {
				case Success:
					*successes++
				case Failure:
					*failures++
				}
			}
			if *successes >= toSucceed {
				return Success
			}
			if *failures >= toFail {
				return Failure
			}
		}
		c.branch = n.children[max(b.runningChild(n), 0)].index
		return Running
	}
}

// rearrangeParallel has the next tick start the children that are new or were cut
// short, and counts only the finished children that are still there.
func rearrangeParallel(r rearrangement) {
	if !r.running {
		return
	}
	unstarted, finished := make([]byte, len(r.children)), uint64(0)
	before := r.held[0].text // of a rearrangement since the last tick
	for i, child := range r.children {
		switch {
		case child.was < 0, child.cutShort, child.was < len(before) && before[child.was] == 1:
			unstarted[i] = 1
		case !child.running:
			finished++
		}
	}
	failures := min(r.from[1], finished)
	r.to[0], r.to[1] = finished-failures, failures
	r.held[0] = Text(string(unstarted))
}
