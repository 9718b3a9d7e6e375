package bt

import "cmp"

// Nested sequences and selectors are just control flow: the result of one leaf
// decides which leaf is next. So Compile works that out once, as a compiler does
// for && and ||, and an agent hops from leaf to leaf without visiting the
// composites in between. A watched agent, whose every visit must be reported, takes
// the long way through tickReactive. Both ways leave the same state.

// A hop is what follows when a step finishes with some result. A step is a node
// that is ticked for itself: anything but a composite that is hopped over.
type hop[A any] struct {
	next     *node[A] // the next step, or nil if the head finishes with that result
	finishes *node[A] // the outermost node that finishes with the step
	flag     flag     // of finishes, kept here to save a load
}

// link plans the hops below a head, which is a reactive composite, and below any
// further heads among its descendants.
func link[A any](n *node[A]) {
	if n.op == opReactive {
		n.first = linkChildren(n, [2]hop[A]{{nil, n, n.flag}, {nil, n, n.flag}}, 0)
		return
	}
	for i := range n.children {
		link(&n.children[i])
	}
}

// linkChildren plans n's children, given the hops that follow n itself, and returns
// the first step. Branch is the head's child that n is in, or 0 if n is the head.
func linkChildren[A any](n *node[A], after [2]hop[A], branch uint16) *node[A] {
	var next *node[A]
	for i := len(n.children) - 1; i >= 0; i-- {
		child := &n.children[i]
		child.hops, child.branch = after, cmp.Or(branch, child.index)
		if next != nil {
			child.hops[n.pass-Success] = hop[A]{next, child, child.flag}
		}
		// Services need to know when their composites are visited.
		if child.op == opReactive && len(child.servicesBelow) == 0 {
			next = linkChildren(child, child.hops, child.branch)
		} else {
			link(child)
			next = child
		}
	}
	return next
}

// hopThrough is tick for a head.
func (b *Brain[A]) hopThrough(head *node[A], a A) Status {
	c := &b.ctx
	step := head.first
	var status Status
	for {
		if step.op == opCondition {
			status = statusOf(step.test(a, c))
		} else {
			wasRunning := b.running(step)
			if step.op == opAction {
				status = step.act(a, c)
			} else {
				status = b.tick(step, a)
			}
			if status == Running {
				if !wasRunning {
					b.takeOver(head, step, a)
				}
				break
			}
		}
		hop := &step.hops[0]
		if status != Success {
			hop, status = &step.hops[1], Failure
		}
		if c.words[hop.flag.word]&hop.flag.bit != 0 {
			b.reset(hop.finishes, a)
		}
		if hop.next == nil {
			break
		}
		step = hop.next
	}
	c.branch = step.branch
	if len(head.servicesBelow) > 0 {
		b.markServices(head, status != Failure)
	}
	return status
}

// takeOver marks the way from a step that has begun to run up to the head, and
// halts what ran before.
func (b *Brain[A]) takeOver(head, step *node[A], a A) {
	for n := step; n != head; n = n.parent {
		b.ctx.words[n.word] |= n.bit
		b.haltChildren(n.parent, a, n)
	}
	b.ctx.words[head.word] |= head.bit
}
