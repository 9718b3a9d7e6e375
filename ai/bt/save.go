package bt

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"unique"
)

// saveVersion is the first byte of a saved Brain or Blackboard.
const saveVersion = 1

// ErrOtherTree is returned for saved state that a different tree made.
var ErrOtherTree = errors.New("bt: the saved state belongs to a different tree")

var errDamaged = errors.New("bt: the saved state is damaged")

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
	words := append(b.ctx.words[:0], from.ctx.words...)
	entries := append(b.ctx.board.entries[:0], from.ctx.board.entries...)
	watch := b.ctx.watch
	b.tree, b.ctx = from.tree, from.ctx
	b.ctx.words, b.ctx.board.entries, b.ctx.watch = words, entries, watch
}

var le = binary.LittleEndian

// AppendBinary appends the agent's whole state, but for its parent blackboard.
// Equal states give equal bytes on every platform. The error is always nil.
func (b *Brain[A]) AppendBinary(data []byte) ([]byte, error) {
	c := &b.ctx
	data = append(data, saveVersion)
	counters := uint64(c.ticks)<<32 | uint64(c.branch)<<8 | uint64(c.status)
	for _, word := range [...]uint64{b.tree.fingerprint, c.now, math.Float64bits(c.dt), c.rand.state, counters} {
		data = le.AppendUint64(data, word)
	}
	for _, word := range c.words {
		data = le.AppendUint64(data, word)
	}
	return c.board.AppendBinary(data)
}

// MarshalBinary returns what AppendBinary appends.
func (b *Brain[A]) MarshalBinary() ([]byte, error) { return b.AppendBinary(nil) }

// UnmarshalBinary restores saved state into a Brain of the same tree, as made by
// Tree.NewBrain. It halts nothing, and on an error it changes nothing.
func (b *Brain[A]) UnmarshalBinary(data []byte) error {
	r := reader{data: data}
	if err := r.version(); err != nil {
		return err
	}
	if fingerprint := r.word(); !r.short && (b.tree == nil || fingerprint != b.tree.fingerprint) {
		return ErrOtherTree
	}
	c := b.ctx
	c.now, c.dt, c.rand.state = r.word(), r.float(), r.word()
	counters := r.word()
	c.ticks, c.branch, c.status = uint32(counters>>32), uint16(counters>>8), Status(counters)
	c.words = make([]uint64, len(c.words))
	for i := range c.words {
		c.words[i] = r.word()
	}
	if r.short || int(c.branch) >= len(b.tree.nodes) || c.status > Running {
		return errDamaged
	}
	if err := c.board.UnmarshalBinary(r.data); err != nil {
		return err
	}
	b.ctx = c
	return nil
}

// AppendBinary appends the blackboard's own values. The error is always nil.
func (b *Blackboard) AppendBinary(data []byte) ([]byte, error) {
	data = le.AppendUint64(append(data, saveVersion), uint64(len(b.entries)))
	for _, e := range b.entries {
		data = append(appendText(data, e.name.Value()), byte(e.value.kind))
		if e.value.kind == textValue {
			data = appendText(data, e.value.text)
			continue
		}
		data = le.AppendUint64(data, math.Float64bits(e.value.x))
		data = le.AppendUint64(data, math.Float64bits(e.value.y))
	}
	return data, nil
}

// MarshalBinary returns what AppendBinary appends.
func (b *Blackboard) MarshalBinary() ([]byte, error) { return b.AppendBinary(nil) }

// UnmarshalBinary replaces the blackboard's own values, and keeps its parent. On
// an error it changes nothing.
func (b *Blackboard) UnmarshalBinary(data []byte) error {
	r := reader{data: data}
	if err := r.version(); err != nil {
		return err
	}
	var entries []entry
	for range r.word() {
		name, v := r.text(), Value{kind: valueKind(r.byte())}
		if v.kind == textValue {
			v.text = r.text()
		} else {
			v.x, v.y = r.float(), r.float()
		}
		sorted := len(entries) == 0 || entries[len(entries)-1].name.Value() < name
		if r.short || !sorted || v.kind == noValue || v.kind > pointValue {
			return errDamaged
		}
		entries = append(entries, entry{unique.Make(name), v})
	}
	if r.short || len(r.data) > 0 {
		return errDamaged
	}
	b.entries = entries
	return nil
}

func appendText(data []byte, text string) []byte {
	return append(le.AppendUint32(data, uint32(len(text))), text...)
}

// reader takes saved state apart. Past the end it gives zeros and sets short.
type reader struct {
	data  []byte
	short bool
}

func (r *reader) take(n uint32) []byte {
	if uint64(n) > uint64(len(r.data)) {
		r.short = true
		return make([]byte, 8)
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) byte() byte     { return r.take(1)[0] }
func (r *reader) word() uint64   { return le.Uint64(r.take(8)) }
func (r *reader) float() float64 { return math.Float64frombits(r.word()) }
func (r *reader) text() string   { return string(r.take(le.Uint32(r.take(4)))) }

func (r *reader) version() error {
	switch v := r.byte(); {
	case r.short:
		return errDamaged
	case v != saveVersion:
		return fmt.Errorf("bt: the saved state has version %d, and this build reads version %d", v, saveVersion)
	}
	return nil
}
