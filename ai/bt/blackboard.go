package bt

import (
	"iter"
	"slices"
	"strings"
	"unique"
)

// keyName is an interned name, so that finding a key compares pointers only.
type keyName = unique.Handle[string]

type entry struct {
	name  keyName
	value Value
}

// A Blackboard is an agent's named memory. Go code reaches it through typed keys
// such as [FloatKey], and tree files by name. The zero Blackboard is empty and
// ready to use.
//
// Reading falls back on the parent, which a squad may share, and then on the defaults
// that the agent's tree declares. Writing and deleting never do: to tell the squad,
// write to Parent.
type Blackboard struct {
	// entries is sorted by name. An agent has a handful, for which a scan beats a map.
	entries []entry
	parent  *Blackboard
	extras  *extras // of the Brain that owns it, or for its signatures, or nil
}

// Parent returns the shared scope, or nil.
func (b *Blackboard) Parent() *Blackboard { return b.parent }

// SetParent sets the shared scope, or with nil removes it. It panics if that
// would make the blackboard its own ancestor.
func (b *Blackboard) SetParent(parent *Blackboard) {
	for p := parent; p != nil; p = p.parent {
		if p == b {
			panic("bt: a blackboard cannot be its own ancestor")
		}
	}
	if x := b.loadExtras(); x != nil && x.watch != nil {
		x.watch.setParent(parent)
		return
	}
	b.parent = parent
}

// Get returns the value under a name: here, in an ancestor, or by default.
func (b *Blackboard) Get(name string) (Value, bool) {
	if v := b.find(unique.Make(name)); v != nil {
		return *v, true
	}
	return Value{}, false
}

// Set stores a value under a name. The zero Value deletes the name.
func (b *Blackboard) Set(name string, v Value) { b.set(unique.Make(name), v) }

func (b *Blackboard) set(name keyName, v Value) {
	if v.kind == noValue {
		b.remove(name)
		return
	}
	*b.slot(name) = v
}

// All lists the blackboard's own values, without its parent's, sorted by name.
func (b *Blackboard) All() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		for _, e := range b.entries {
			if !yield(e.name.Value(), e.value) {
				return
			}
		}
	}
}

// Grow makes room for n more values, so that setting them will not allocate.
func (b *Blackboard) Grow(n int) { b.entries = slices.Grow(b.entries, n) }

// Clone returns a copy with the same parent and defaults.
func (b *Blackboard) Clone() *Blackboard {
	clone := &Blackboard{entries: slices.Clone(b.entries), parent: b.parent}
	if x := b.loadExtras(); x != nil {
		clone.extras = &extras{defaults: x.defaults}
	}
	return clone
}

// CopyFrom gives b the values and the parent of another blackboard, in its own memory.
func (b *Blackboard) CopyFrom(from *Blackboard) {
	b.copyValues(from)
	b.ForgetSignatures()
}

func (b *Blackboard) copyValues(from *Blackboard) {
	b.entries = append(b.entries[:0], from.entries...)
	b.parent = from.parent
}

func (b *Blackboard) own(name keyName) *Value {
	for i := range b.entries {
		if e := &b.entries[i]; e.name == name {
			return &e.value
		}
	}
	return nil
}

func (b *Blackboard) find(name keyName) *Value {
	for scope := b; scope != nil; scope = scope.parent {
		if v := scope.own(name); v != nil {
			return v
		}
	}
	if b == nil || b.loadExtras() == nil {
		return nil
	}
	return b.extras.defaultOf(name)
}

// Up to fewKeys a blackboard grows by one key at a time, as doubling would waste much of a crowd's memory.
const fewKeys = 4

// slot returns the place of a name's value, making one if need be.
func (b *Blackboard) slot(name keyName) *Value {
	if b.loadExtras() != nil {
		b.noteWrite(name)
	}
	if v := b.own(name); v != nil {
		return v
	}
	i, _ := slices.BinarySearchFunc(b.entries, name.Value(), func(e entry, name string) int {
		return strings.Compare(e.name.Value(), name)
	})
	if n := len(b.entries); n == cap(b.entries) && n < fewKeys {
		b.entries = append(make([]entry, 0, n+1), b.entries...)
	}
	b.entries = slices.Insert(b.entries, i, entry{name: name})
	return &b.entries[i].value
}

// noteWrite is for a blackboard that has extras.
func (b *Blackboard) noteWrite(name keyName) {
	x := b.extras
	if s := x.signatures.Load(); s != nil {
		s.put(b, name, nil)
	}
	switch {
	case x.watch != nil:
		x.watch.wrote(name)
	case x.draft != nil:
		x.draft.noteWrite(name)
	}
}

func (b *Blackboard) remove(name keyName) {
	for i := range b.entries {
		if b.entries[i].name == name {
			if b.loadExtras() != nil {
				b.noteWrite(name)
			}
			b.entries = slices.Delete(b.entries, i, i+1)
			return
		}
	}
}
