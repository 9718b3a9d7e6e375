package bt

import (
	"errors"
	"fmt"
	"math"
)

// A saved Brain starts with its version.
const (
	// stateVersion is the bare state, which only the same tree can read: the tree's
	// fingerprint, the clock, the step, the random stream, the counters, a bit for each
	// running node, a word for each field of each part, the blackboard, and then the
	// held values, if there are any.
	stateVersion = 1
	// saveVersion is the tree's outline and then the bare state, each after its length.
	saveVersion = 2
)

// ErrOtherTree is returned for saved state that a different tree made.
var ErrOtherTree = errors.New("bt: the saved state belongs to a different tree")

// AppendBinary appends the agent's whole state, but for its parent blackboard, with
// an outline of its tree, by which Restore finds each node again after a patch. Equal
// states give equal bytes on every platform. For the error, see Blackboard.AppendBinary.
func (b *Brain[A]) AppendBinary(data []byte) ([]byte, error) {
	data = appendText(append(data, saveVersion), b.tree.outline().encoded)
	lengthAt := len(data)
	data, err := b.AppendState(le.AppendUint32(data, 0))
	le.PutUint32(data[lengthAt:], uint32(len(data)-lengthAt-4))
	return data, err
}

// MarshalBinary returns what AppendBinary appends.
func (b *Brain[A]) MarshalBinary() ([]byte, error) { return b.AppendBinary(nil) }

// AppendState is AppendBinary without the outline, for checksums and for rollback
// within one build. UnmarshalBinary reads it too.
func (b *Brain[A]) AppendState(data []byte) ([]byte, error) {
	c, t := &b.ctx, b.tree
	data = append(data, stateVersion)
	counters := uint64(c.ticks)<<32 | uint64(c.branch)<<8 | uint64(b.Status())
	for _, word := range [...]uint64{t.fingerprint, c.now, math.Float64bits(c.dt), c.rand.state, counters} {
		data = le.AppendUint64(data, word)
	}
	if t.wordsAreFields {
		for _, word := range c.words {
			data = le.AppendUint64(data, word)
		}
	} else {
		b.eachSavedWord(func(word uint64) { data = le.AppendUint64(data, word) })
	}
	data, err := c.board.AppendBinary(data)
	if x := c.board.extras; x != nil {
		for slot := range x.held {
			if x.held[slot].isSet() && err == nil {
				data, err = appendValue(le.AppendUint32(data, uint32(slot)), x.held[slot])
			}
		}
	}
	return data, err
}

// eachSavedWord gives the running flags, and then every field as a word.
func (b *Brain[A]) eachSavedWord(yield func(uint64)) {
	for _, word := range b.ctx.words[:flagWords(len(b.tree.nodes))] {
		yield(word)
	}
	for _, p := range b.tree.parts {
		for i := range p.fields {
			yield(p.fields[i].load(p.base(b.ctx.words)))
		}
	}
}

// UnmarshalBinary restores saved state into a Brain of the same tree, as made by
// Tree.NewBrain. It halts nothing, and on an error it changes nothing. For a tree
// that may have changed, see Restore.
func (b *Brain[A]) UnmarshalBinary(data []byte) error {
	r := reader{data: data}
	savedOutline, s := r.header()
	switch {
	case r.err != nil:
		return r.err
	case b.tree == nil || s.fingerprint != b.tree.fingerprint:
		return ErrOtherTree
	case savedOutline != nil && string(savedOutline) != b.tree.outline().encoded:
		return fmt.Errorf("%w: the fields of a node's state have changed", ErrOtherTree)
	}
	r.body(s, b.tree.outline())
	if err := r.finish(); err != nil {
		return err
	}
	b.load(b.tree, s)
	return nil
}

// savedState is an agent's state apart from any tree. An outline says what its words
// and held values are.
type savedState struct {
	fingerprint uint64
	now         flicks
	dt          float64
	rand        Rand
	ticks       uint32
	branch      uint16
	status      Status
	words       []uint64 // as eachSavedWord gives them
	entries     []entry
	held        []Value
}

func (s *savedState) isRunning(node int) bool { return s.words[node/64]>>(node%64)&1 != 0 }

// header reads up to the running flags. The outline is nil for a bare state.
func (r *reader) header() (outline []byte, s *savedState) {
	if r.version(saveVersion) == saveVersion {
		outline = r.take(r.uint32())
		length := r.uint32()
		r.require(uint64(length) == uint64(len(r.data)) && r.byte() == stateVersion)
	}
	s = &savedState{fingerprint: r.word(), now: r.word(), dt: saneStep(r.float()), rand: Rand{r.word()}}
	counters := r.word()
	s.ticks, s.branch, s.status = uint32(counters>>32), uint16(counters>>8), Status(counters)
	r.require(s.status <= Running)
	return outline, s
}

// body reads the rest.
func (r *reader) body(s *savedState, o *outline) {
	r.require(int(s.branch) < o.nodes && o.words <= len(r.data)/8)
	if r.err != nil {
		return
	}
	s.words = make([]uint64, o.words)
	for i := range s.words {
		s.words[i] = r.word()
	}
	s.entries = r.entries()
	s.held = make([]Value, o.slots)
	for len(r.data) > 0 && r.err == nil {
		slot, value := r.uint32(), r.value(0)
		r.require(uint64(slot) < uint64(o.slots))
		if r.err == nil {
			s.held[slot] = value
		}
	}
}

// save is the reverse of load. The result shares the blackboard's entries.
func (b *Brain[A]) save() *savedState {
	c := &b.ctx
	s := &savedState{now: c.now, dt: c.dt, rand: c.rand, ticks: c.ticks, branch: c.branch, status: b.Status(), entries: c.board.entries}
	b.eachSavedWord(func(word uint64) { s.words = append(s.words, word) })
	s.held = make([]Value, b.tree.slots)
	if x := c.board.extras; x != nil {
		copy(s.held, x.held)
	}
	return s
}

// load puts the agent in a state that fits a tree's outline.
func (b *Brain[A]) load(t *Tree[A], s *savedState) {
	c := &b.ctx
	b.start(t)
	c.now, c.dt, c.rand = s.now, s.dt, s.rand
	c.ticks, c.branch, c.stage = s.ticks, s.branch, stage(s.status)
	c.board.entries = s.entries
	c.resetExtras(t.defaults, s.held)
	next := copy(c.words, s.words[:flagWords(len(t.nodes))])
	for _, p := range t.parts {
		for i := range p.fields {
			p.fields[i].store(p.base(c.words), s.words[next])
			next++
		}
	}
}
