package bt

// run is Brain.Run, or with whole set, Brain.Tick. It is one function, with the commonest
// tick written out in it, because each further call would add a tenth to a small tree's time.
func (b *Brain[A]) run(a A, dt float64, whole bool) (status Status) {
	t := b.tree
	if whole && len(t.services) > 0 {
		return b.tickWithServices(a, dt)
	}
	defer func() {
		if b.ctx.stage.inNode() {
			b.namePanic(recover())
		}
	}()
	if !(dt > 0 && dt <= maxSeconds) {
		dt = saneStep(dt)
	}
	b.ctx.dt, b.ctx.branch = dt, 0
	b.ctx.now += roundToFlicks(dt)

	step := t.root.first
	if step == nil || b.ctx.board.extras != nil {
		if w := b.ctx.watcher(); w != nil {
			return b.runWatched(w, a)
		}
		return b.endRun(b.tick(t.root, a))
	}

	// Mostly, some conditions lead to the action that ran on the last tick, and it runs
	// on. Anything else is left to hopFrom.
	for step.op == opCondition {
		b.ctx.stage = step.stage
		hop := step.after(step.test(a, &b.ctx))
		if hop.next == nil || b.ctx.isSet(hop.flag) {
			return b.endRun(b.hopFrom(b.tree.root, step, hop, a))
		}
		step = hop.next
	}
	if step.op != opAction || !b.running(step) {
		return b.endRun(b.hopFrom(b.tree.root, step, nil, a))
	}
	b.ctx.stage = step.stage
	status = step.act(a, &b.ctx)
	if status != Running {
		return b.endRun(b.hopFrom(b.tree.root, step, step.after(status == Success), a))
	}
	if b.ctx.board.extras != nil { // it may have a swap to make
		return b.endRun(b.finishHead(b.tree.root, step, Running))
	}
	b.ctx.branch, b.ctx.stage = step.branch, stage(Running)
	b.ctx.ticks++
	if !whole { // a whole tick gets here only if the tree has no services
		b.markServices(t.root, true)
	}
	return Running
}

func (b *Brain[A]) endRun(status Status) Status {
	b.ctx.stage = stage(status)
	b.ctx.ticks++
	if b.ctx.board.extras != nil {
		b.swapIfAsked()
	}
	return status
}
