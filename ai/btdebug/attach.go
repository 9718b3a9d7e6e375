package btdebug

import (
	"time"

	"github.com/rimefall/rimefall/ai/bt"
)

// Attach starts to record an agent, and returns its id. Agents may be of different types,
// and tick on any goroutines. Like any use of a Brain, the call must not overlap its tick.
//
// It takes the place of the brain's bt.Tracer. A listener of Brain.Watch goes on working.
func Attach[A any](d *Debugger, name string, brain *bt.Brain[A]) (id int) {
	if d == nil {
		return 0
	}
	d.mu.Lock()
	if d.run == nil {
		d.startRun(nil)
	}
	d.mu.Unlock()

	r := newRecorder(d, name, typedBrain[A]{brain})
	before := func(a A) func() time.Duration {
		if r.detached.Load() {
			brain.Trace(nil)
			return nil
		}
		if library := d.trees.Load(); library != r.library {
			r.library = library
			reloadIfEdited(d, library, brain, a)
		}
		return r.clockIfSampled()
	}
	agent := AgentOf(r.id, name, "", brain)
	sign := func(part bt.Part) any { return agent.signature(part, int(d.record.tick.Load())) }
	brain.Trace(&bt.Tracer[A]{Before: before, After: r.add, Sign: sign})
	return r.id
}

// Detach ends the record of an agent that is gone, or of no more interest. Its past stays.
// Any goroutine may call it at any time.
func (d *Debugger) Detach(id int) {
	if d != nil {
		d.record.detach(id)
	}
}

// anyBrain is a bt.Brain, whatever its type of agent.
type anyBrain interface {
	Board() *bt.Blackboard
	Service(index int) bt.ServiceStatus
	IsServiceActive(index int) bool
	IsRunning(node int) bool
	ActiveChild() string
	tree() anyTree
	// trace sets a tracer, or if after and sign are both nil removes it. The clock may be nil.
	trace(clock func() time.Duration, after func(*bt.Trace), sign func(bt.Part) any)
}

// anyTree is a bt.Tree, whatever its type of agent.
type anyTree interface {
	Nodes() []bt.NodeInfo
	Services() []bt.ServiceInfo
	Keys() []bt.KeyInfo
	Fingerprint() uint64
}

type typedBrain[A any] struct{ *bt.Brain[A] }

func (b typedBrain[A]) tree() anyTree { return b.Tree() }

func (b typedBrain[A]) trace(clock func() time.Duration, after func(*bt.Trace), sign func(bt.Part) any) {
	if after == nil && sign == nil {
		b.Trace(nil)
		return
	}
	b.Trace(&bt.Tracer[A]{Before: func(A) func() time.Duration { return clock }, After: after, Sign: sign})
}
