package bt

import (
	"slices"
	"sync/atomic"
)

// extras is the part of an agent's state that only some trees need. An agent whose
// tree needs none, and that nobody watches, pays one nil pointer for it.
type extras struct {
	watch      *watcher
	signatures atomic.Pointer[signatures] // set on a shared blackboard once it is traced
	draft      *Draft                     // set on a Draft's copy of a shared blackboard
	defaults   []entry                    // the tree's

	// held is the state that doesn't fit in words: what a node read from the
	// blackboard as it was entered, and the name in a service's status. Compile
	// numbers the slots. It is saved with the agent.
	held []Value

	bound    []boundParams   // by binding; worked out from held
	jobs     map[uint16]*job // by node; the work on other goroutines
	afterRun func()          // a swap that a node asked for
	loops    int             // the items that a for_each, and those below it, may still start
}

// extras returns the agent's extras, and makes them if need be.
func (c *Context) extras() *extras {
	if c.board.extras == nil {
		c.board.extras = &extras{}
	}
	return c.board.extras
}

// defaultOf returns nil for a key that has no default.
func (x *extras) defaultOf(name keyName) *Value {
	defaults := Blackboard{entries: x.defaults}
	return defaults.own(name)
}

// heldAt returns the value in a slot, which is zero until one is put there.
func (c *Context) heldAt(slot int) Value {
	if x := c.board.extras; x != nil && slot < len(x.held) {
		return x.held[slot]
	}
	return Value{}
}

func (c *Context) hold(slot int, v Value) {
	if v.kind == noValue && c.heldAt(slot).kind == noValue {
		return
	}
	x := c.extras()
	x.held = grown(x.held, slot)
	x.held[slot] = v
}

// grown returns the slice, with zeros added until it has an index.
func grown[T any](s []T, index int) []T {
	if index < len(s) {
		return s
	}
	return append(s, make([]T, index+1-len(s))...)
}

// resetExtras readies an agent for state of a tree with these defaults, which
// holds these values. It cancels all work, and keeps the watcher.
func (c *Context) resetExtras(defaults []entry, held []Value) {
	if c.board.extras == nil && len(defaults) == 0 && !slices.ContainsFunc(held, Value.isSet) {
		return
	}
	x := c.extras()
	if x.watch != nil {
		x.watch.restart()
	}
	x.defaults = defaults
	x.held = append(x.held[:0], held...)
	for i := range x.bound {
		x.bound[i].current = false
	}
	for _, j := range x.jobs {
		j.cancel()
	}
	clear(x.jobs)
}

func (v Value) isSet() bool { return v.kind != noValue }
