package bt

import (
	"fmt"
	"slices"
)

// Dropped is a piece of an agent's state for which a changed tree has no place.
type Dropped struct {
	Name string // of the node or the service in the old tree, or of a local key
	Why  string
}

func (d Dropped) String() string { return d.Name + ": " + d.Why }

// Reload moves the agent to a changed tree, and keeps all that still matches: the
// blackboard, the clock and the random stream, and the state of each node and service
// that is still there, even if it was renamed, moved or given other parameters. So a
// cooldown goes on, a limit stays used up, and a running action is not disturbed.
//
// Running nodes that can't go on are halted first. It returns what was dropped. If a
// node calls it, it takes place when the tree's run is over, and returns nil.
func (b *Brain[A]) Reload(a A, t *Tree[A]) []Dropped {
	c, old := &b.ctx, b.tree
	if c.stage.inNode() {
		c.extras().afterRun = func() { b.Reload(a, t) }
		return nil
	}
	m, _ := t.matchFrom(old.outline().encoded, func() (*outline, error) { return old.outline(), nil })
	patch := newPatch(t, m, b.save())
	dropped := patch.dropped()

	// The nodes that go on running are hidden from those that are halted.
	jobs := map[uint16]*job{}
	for _, n := range t.compiled {
		if was := m.oldOf[n.index]; was >= 0 && patch.runs[n.index] {
			c.words[was/64] &^= 1 << (was % 64)
			if x := c.board.extras; x != nil && x.jobs[uint16(was)] != nil {
				jobs[n.index] = x.jobs[uint16(was)]
				delete(x.jobs, uint16(was))
			}
		}
	}
	b.asNode(func() {
		for _, n := range slices.Backward(old.compiled) {
			b.halt(n, a)
		}
	})
	b.stopServices(a, func(i int) bool { return m.newOf[len(old.nodes)+i] < 0 })

	b.load(t, patch.apply(b.save()))
	for node, j := range jobs {
		c.addJob(node, j)
	}
	b.swapIfAsked()
	return dropped
}

// Restore is UnmarshalBinary for a tree that may have changed since the agent was
// saved. It keeps what Reload keeps, and returns what was dropped. It halts nothing,
// so what a dropped node held, such as a reservation, is the program's to release.
//
// Version 1 of the format has no outline, and neither has AppendState. From those, a
// changed tree gets only the blackboard, the clock and the random stream.
func (b *Brain[A]) Restore(data []byte) ([]Dropped, error) {
	t, r := b.tree, reader{data: data}
	if t == nil {
		return nil, fmt.Errorf("%w: make the Brain with Tree.NewBrain", ErrOtherTree)
	}
	savedOutline, s := r.header()
	switch {
	case r.err != nil:
		return nil, r.err
	case savedOutline == nil && s.fingerprint == t.fingerprint:
		return nil, b.UnmarshalBinary(data)
	case savedOutline == nil:
		return b.restoreWithoutOutline(s, r.data)
	}
	m, err := t.matchFrom(string(savedOutline), func() (*outline, error) { return decodeOutline(savedOutline, len(r.data)/8) })
	if err != nil {
		return nil, err
	}
	r.body(s, m.old)
	if err := r.finish(); err != nil {
		return nil, err
	}
	patch := newPatch(t, m, s)
	dropped := patch.dropped()
	b.load(t, patch.apply(s))
	return dropped, nil
}

// restoreWithoutOutline doesn't know how many words come before the blackboard. It
// takes the first place from which the rest reads as one.
func (b *Brain[A]) restoreWithoutOutline(s *savedState, rest []byte) ([]Dropped, error) {
	for at := 8; at < len(rest); at += 8 {
		r := reader{data: rest[at:]}
		entries := r.entries()
		for len(r.data) > 0 && len(entries) > 0 && r.err == nil {
			r.uint32() // a held value, which belongs to a node
			r.value(0)
		}
		if r.finish() == nil {
			c := &b.ctx
			c.now, c.dt, c.rand, c.board.entries = s.now, s.dt, s.rand, entries
			b.start(b.tree)
			return []Dropped{{"all nodes and services", "the saved state doesn't describe its tree"}}, nil
		}
	}
	return nil, errDamaged
}
