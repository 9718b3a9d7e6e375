package bt

import (
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"
)

// signatures says who last wrote each key of a shared blackboard. A blackboard has them
// only once an agent whose Tracer has a Sign shares it.
//
// A blackboard can't tell who is writing to it, so a write is unsigned at first. Whenever
// a traced agent goes from one part to another, it signs such writes for the part that ran.
type signatures struct {
	anyUnsigned atomic.Bool
	mu          sync.Mutex
	byKey       map[string]any // nil for a write that is unsigned
}

// Signature returns what [Tracer.Sign] gave for the last write or deletion of a key on this
// shared blackboard, or nil if that is not known.
func (b *Blackboard) Signature(key string) any {
	if x := b.loadExtras(); x != nil && x.draft != nil {
		for _, w := range x.draft.writes[x.draft.first:] {
			if w.name.Value() == key {
				return w.signature
			}
		}
		b = x.draft.shared
	}
	s := b.signatures()
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byKey[key]
}

// ForgetSignatures drops the blackboard's signatures, and keeps none until it is next traced.
// CopyFrom and UnmarshalBinary do so too. Like them, it counts as a write.
func (b *Blackboard) ForgetSignatures() {
	if b.signatures() != nil {
		b.extras.signatures.Store(nil)
	}
}

// signatures returns nil if the blackboard keeps none.
func (b *Blackboard) signatures() *signatures {
	if x := b.loadExtras(); x != nil {
		return x.signatures.Load()
	}
	return nil
}

// needSignatures may be called while other goroutines use the blackboard. For a Draft's
// copy it returns those of the real one.
func (b *Blackboard) needSignatures() *signatures {
	x := b.loadExtras()
	switch {
	case x == nil:
		b.atomicExtras().CompareAndSwap(nil, &extras{})
	case x.draft != nil:
		b = x.draft.shared
	case x.signatures.Load() == nil:
		x.signatures.CompareAndSwap(nil, &signatures{byKey: map[string]any{}})
	default:
		return x.signatures.Load()
	}
	return b.needSignatures()
}

// loadExtras is b.extras for a blackboard that may be shared, since a tracer on another
// goroutine may be giving it some.
func (b *Blackboard) loadExtras() *extras {
	if runtime.GOARCH == "wasm" { // which has one thread, and makes a call of an atomic load
		return b.extras
	}
	return b.atomicExtras().Load()
}

func (b *Blackboard) atomicExtras() *atomic.Pointer[extras] {
	return (*atomic.Pointer[extras])(unsafe.Pointer(&b.extras))
}

// put notes a write to a key of b. The signature may be nil.
func (s *signatures) put(b *Blackboard, name keyName, signature any) {
	const maxDeleted = 256 // keys whose signatures are kept, or ever new names would fill the memory
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.byKey) > len(b.entries)+maxDeleted {
		kept := map[string]any{}
		for _, e := range b.entries {
			if old, ok := s.byKey[e.name.Value()]; ok {
				kept[e.name.Value()] = old
			}
		}
		s.byKey = kept
	}
	s.byKey[name.Value()] = signature
	if signature == nil {
		s.anyUnsigned.Store(true)
	}
}

// signAll gives a signature to the writes that have none.
func (s *signatures) signAll(signature any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for key, old := range s.byKey {
		if old == nil {
			s.byKey[key] = signature
		}
	}
	s.anyUnsigned.Store(false)
}

// signWrites signs the new writes to shared blackboards for the part that has been running.
func (w *watcher) signWrites() {
	if w.shares {
		w.signWritesAs(w.current)
	}
}

func (w *watcher) signWritesAs(part Part) {
	for b := w.board; b != nil; b = b.parent {
		s := b.signatures() // the agent's own has some if it is another's parent
		if s == nil && b != w.board {
			s = b.needSignatures()
		}
		if s != nil && s.anyUnsigned.Load() {
			s.signAll(w.sign(part))
		}
	}
}

// followParents has the agent's shared blackboards keep signatures, if its tracer signs.
func (w *watcher) followParents() {
	w.shares = w.sign != nil && (w.board.parent != nil || w.board.signatures() != nil)
	for b := w.board.parent; w.shares && b != nil; b = b.parent {
		b.needSignatures()
	}
}

// setParent is Blackboard.SetParent for a watched agent.
func (w *watcher) setParent(parent *Blackboard) {
	inPart := w.current != Program
	if inPart {
		w.signWrites()
	}
	w.board.parent = parent
	w.followParents()
	if inPart && w.shares {
		w.signWritesAs(Program) // what it finds there is not this part's work
	}
}
