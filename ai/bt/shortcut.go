package bt

import "cmp"

// Nested sequences and selectors are just control flow: the result of one leaf
// decides which leaf is next. So Compile works that out once, as a compiler does
// for && and ||, and an agent hops from leaf to leaf without visiting the
// composites in between. For this tree
//
//	selector                   the head
//	├─ sequence "fight"
//	│  ├─ sees
//	│  └─ chase
//	└─ patrol
//
// the first step is sees, and the hops are
//
//	step     after success                after failure
//	sees     on to chase                  "fight" finishes; on to patrol
//	chase    the head finishes            "fight" finishes; on to patrol
//	patrol   the head finishes            the head finishes
//
// Say that patrol runs, and an enemy appears. Sees succeeds, so the agent hops to
// chase, which returns Running for the first time. takeOver marks chase, "fight" and
// the head as running, and halts patrol. Later sees fails. That hop finishes "fight",
// which is marked, so it is reset, and that halts chase. The agent goes on to patrol.
//
// A watched agent, whose every visit must be reported, takes the long way through
// tickReactive. A property test holds both ways to the same calls and the same state.

// A hop is what follows when a step finishes with some result. A step is a node
// that is ticked for itself: anything but a node that is hopped over.
type hop[A any] struct {
	next     *node[A] // the next step, or nil if the head finishes with that result
	flag     flag     // of finishes, kept here to save a load
	finishes *node[A] // the outermost node that finishes with the step
}

// link plans the hops below a head, which is a reactive composite, and below any
// further heads among its descendants.
func link[A any](n *node[A]) {
	if n.op == opReactive {
		end := hop[A]{flag: n.flag, finishes: n}
		n.first = linkChildren(n, [2]hop[A]{end, end}, 0)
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
		child.hops = after
		child.branch = cmp.Or(branch, child.index)
		if next != nil {
			child.hops[n.pass-Success] = hop[A]{next, child.flag, child}
		}
		// A subtree is as good as a sequence of one. Services need to know when their nodes are visited.
		if (child.op == opReactive || child.isSubtree) && len(child.servicesBelow) == 0 {
			next = linkChildren(child, child.hops, child.branch)
		} else {
			link(child)
			next = child
		}
	}
	return next
}

// hopThrough is tick for a head.
func (b *Brain[A]) hopThrough(head *node[A], a A) Status { return b.hopFrom(head, head.first, nil, a) }

// hopFrom goes on from a step. If that has finished already, hop is the one that follows.
func (b *Brain[A]) hopFrom(head, step *node[A], hop *hop[A], a A) Status {
	c := &b.ctx
	for {
		if hop != nil {
			if c.isSet(hop.flag) {
				b.reset(hop.finishes, a)
			}
			if hop.next == nil {
				return b.finishHead(head, step, statusOf(hop == step.after(true)))
			}
			step = hop.next
		}
		c.stage = step.stage
		if step.op == opCondition {
			hop = step.after(step.test(a, c))
			continue
		}
		wasRunning := b.running(step)
		var status Status
		if step.op == opAction {
			status = step.act(a, c)
		} else {
			status = b.tick(step, a)
		}
		if status == Running {
			if !wasRunning {
				b.takeOver(head, step, a)
			}
			return b.finishHead(head, step, Running)
		}
		hop = step.after(status == Success)
	}
}

func (n *node[A]) after(success bool) *hop[A] {
	if success {
		return &n.hops[0]
	}
	return &n.hops[1]
}

func (b *Brain[A]) finishHead(head, last *node[A], status Status) Status {
	b.ctx.branch = last.branch
	b.markServices(head, status != Failure)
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
