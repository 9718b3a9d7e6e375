package bt

// Clone returns an independent copy of the agent's state, with the same parent
// blackboard and no watcher.
func (b *Brain[A]) Clone() *Brain[A] {
	clone := &Brain[A]{}
	clone.CopyFrom(b)
	return clone
}

// CopyFrom makes b a copy of another Brain, tree and parent blackboard included.
// It reuses b's memory, keeps b's watcher and halts nothing.
func (b *Brain[A]) CopyFrom(from *Brain[A]) {
	if b == from {
		return
	}
	c := &b.ctx
	words := append(c.words[:0], from.ctx.words...)
	entries := append(c.board.entries[:0], from.ctx.board.entries...)
	extras := c.board.extras
	b.tree, b.ctx = from.tree, from.ctx
	c.words, c.board.entries, c.board.extras = words, entries, extras
	c.stage = stage(c.stage.status())
	if x := from.ctx.board.extras; x != nil {
		c.resetExtras(x.defaults, x.held)
	} else if extras != nil {
		c.resetExtras(nil, nil)
	}
}
