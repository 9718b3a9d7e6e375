package bt

// A Brain is one agent's state in a Tree: which nodes run, their timers, the
// services' statuses, the clock, the random stream and the blackboard.
//
// Call Tick once a frame. To pause an agent, don't: its clock stops too, and it
// resumes in mid-action. To interrupt it, call Halt. A Brain's own nodes and
// services must not tick, halt or restore it.
type Brain[A any] struct {
	tree *Tree[A]
	ctx  Context
	// small is the memory of a tree that needs only its running flags. It fits in
	// what the allocator would round a Brain up by.
	small [1]uint64
}

// NewBrain returns the state of a new agent, with its own random stream.
func (t *Tree[A]) NewBrain(seed uint64) *Brain[A] {
	b := &Brain[A]{ctx: Context{rand: Rand{seed}}}
	// Scrambled, so that no simple pattern of seeds gives overlapping streams.
	b.ctx.rand.state = b.ctx.rand.Uint64()
	b.start(t)
	return b
}

func (b *Brain[A]) start(t *Tree[A]) {
	b.tree = t
	b.ctx.words = append(b.small[:0], make([]uint64, t.words)...)
	b.ctx.ticks, b.ctx.branch, b.ctx.stage = 0, 0, 0
	b.ctx.resetExtras(t.defaults, nil)
	for _, s := range t.services {
		s.words(&b.ctx)[lastTickWord] = b.ctx.now
	}
}

// Tick advances the agent by dt seconds: Clear, Run, then TickServices. After
// the root finishes, the next tick starts it afresh.
func (b *Brain[A]) Tick(a A, dt float64) Status { return b.run(a, dt, true) }

func (b *Brain[A]) tickWithServices(a A, dt float64) Status {
	b.Clear()
	status := b.Run(a, dt)
	b.TickServices(a)
	return status
}

// Clear forgets the last tick's result and which services were active. It is the
// first step of Tick, for programs that do work of their own between the steps.
func (b *Brain[A]) Clear() {
	b.ctx.branch = 0
	if !b.ctx.stage.inNode() {
		b.ctx.stage = 0
	}
	for _, s := range b.tree.services {
		*s.flags(&b.ctx) &^= activeFlag
	}
}

// Run advances the clock and runs the tree. It is the second step of Tick. A dt that
// is negative, infinite or NaN counts as 0.
func (b *Brain[A]) Run(a A, dt float64) Status { return b.run(a, dt, false) }

// Halt cuts short every running node, and stops the services. The next tick starts
// from the root. Cooldowns, limits and the services' accumulated time stay.
func (b *Brain[A]) Halt(a A) {
	b.asNode(func() { b.halt(b.tree.root, a) })
	b.Clear()
	b.stopServices(a, func(int) bool { return true })
	if w := b.ctx.watcher(); w != nil && !b.ctx.stage.inNode() {
		w.trace.Halted = true
		w.endTrace()
	}
	b.swapIfAsked()
}

// asNode runs code that may call on nodes outside a tick.
func (b *Brain[A]) asNode(code func()) {
	outer := b.ctx.stage
	if !outer.inNode() {
		defer func() {
			if b.ctx.stage.inNode() {
				b.namePanic(recover())
			}
		}()
	}
	code()
	b.ctx.stage = outer
}

// Swap halts the old tree and starts the agent on another. The blackboard, the
// clock and the random stream stay. To keep more, see Reload.
//
// If a node calls it, the swap takes place when the tree's run is over.
func (b *Brain[A]) Swap(a A, t *Tree[A]) {
	if b.ctx.stage.inNode() {
		b.ctx.extras().afterRun = func() { b.Swap(a, t) }
		return
	}
	b.Halt(a)
	b.start(t)
}

func (b *Brain[A]) swapIfAsked() {
	if x := b.ctx.board.extras; x != nil && x.afterRun != nil && !b.ctx.stage.inNode() {
		swap := x.afterRun
		x.afterRun = nil
		swap()
	}
}

// Tree returns the tree that the agent runs.
func (b *Brain[A]) Tree() *Tree[A] { return b.tree }

// Board returns the agent's blackboard.
func (b *Brain[A]) Board() *Blackboard { return &b.ctx.board }

// Now returns the agent's clock in seconds.
func (b *Brain[A]) Now() float64 { return b.ctx.Now() }

// Rand returns the agent's random stream.
func (b *Brain[A]) Rand() *Rand { return &b.ctx.rand }

// Status returns the root's latest result, or 0 after Clear or Halt.
func (b *Brain[A]) Status() Status { return b.ctx.stage.status() }

// IsRunning reports whether a node, given by its index in Tree.Nodes, is running.
func (b *Brain[A]) IsRunning(node int) bool { return b.ctx.words[node/64]>>(node%64)&1 != 0 }

// ActiveChild returns the name of the root's running child, or else of the child
// that gave the root its result. A root that is a leaf gives its own name. After
// Clear or Halt, and before the first tick, it is "".
func (b *Brain[A]) ActiveChild() string {
	root := b.tree.root
	switch {
	case b.Status() == 0:
		return ""
	case len(root.children) == 0:
		return b.tree.nodes[0].Name
	case len(root.children) == 1:
		return b.tree.nodes[1].Name
	}
	return b.tree.nodes[b.ctx.branch].Name
}
