package bt

import (
	"fmt"
	"reflect"
	"unsafe"
)

// A part is a node or a service, as far as an agent's memory goes.
type part struct {
	memory int     // the first of its words in Context.words
	state  int     // the first of those that a program's own state takes
	fields []field // all that it keeps in its words
	// Its slots in extras.held start at firstSlot. Their names outlive a change to the tree.
	firstSlot int
	slots     []string
}

// A stateLayout describes the struct in which a program's own node or service keeps its state.
type stateLayout struct {
	fields []field
	words  int
	// keepMask has the bits of the fields that outlive a run, or is nil if none does.
	keepMask []uint64
}

// layoutOf panics if S can't be kept in words.
func layoutOf[S any](name string) stateLayout {
	t := reflect.TypeFor[S]()
	fields, ok := plainFields(t)
	if !ok {
		panic(fmt.Sprintf("bt: the state of %s may hold only bools and numbers; keep anything else on the blackboard", name))
	}
	layout := stateLayout{fields: fields, words: (int(t.Size()) + 7) / 8}
	for _, f := range fields {
		if !f.keep {
			continue
		}
		if layout.keepMask == nil {
			layout.keepMask = make([]uint64, layout.words)
		}
		if f.kind == reflect.Float32 {
			f.kind = reflect.Uint32
		}
		f.store(unsafe.Pointer(&layout.keepMask[0]), ^uint64(0))
	}
	return layout
}

func (n *node[A]) setState(layout stateLayout) {
	n.fields, n.keepMask = layout.fields, layout.keepMask
	if layout.keepMask == nil {
		n.size = layout.words
	} else {
		n.kept = layout.words
	}
}

// wordFields describes the memory of a built-in node or of a service: first the words
// that a reset clears, then those that it keeps.
func wordFields(size, kept int) []field {
	fields := make([]field, size+kept)
	for i := range fields {
		fields[i] = field{path: fmt.Sprint(i), kind: reflect.Uint64, offset: uintptr(8 * i), keep: i >= size}
	}
	return fields
}

// stateOf returns an agent's state in a part whose layout is layoutOf[S].
func stateOf[S any](c *Context, p *part) *S {
	if unsafe.Sizeof(*new(S)) == 0 {
		return new(S)
	}
	// Sound because S holds no pointers, and these words are the part's own.
	return (*S)(unsafe.Pointer(&c.words[p.state]))
}

// base returns the address that the offsets of the part's fields count from.
func (p *part) base(words []uint64) unsafe.Pointer { return unsafe.Pointer(&words[p.memory]) }
