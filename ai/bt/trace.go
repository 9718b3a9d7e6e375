package bt

import (
	"sync"
	"time"
)

// A Trace is what an agent has done since its last one. It is for debuggers, which
// need more than Watch gives, for many agents at once. See package btdebug.
type Trace struct {
	Steps  Steps
	Writes []Write // to the agent's own blackboard: the last of each key
	Times  []Time  // if the tick is timed

	Ran    bool // it ends with a Run
	Halted bool // it ends with a Halt
	Fresh  bool // it is the first, or the agent's tree or whole state has been replaced
}

// A Part is a node, by its index in Tree.Nodes; or a service, by its index in
// Tree.Services plus the number of nodes; or Program.
type Part int

// Program is the Part for code outside the tree.
const Program Part = -1

// A Write says who set or deleted a key.
type Write struct {
	Key string
	By  Part
}

// A Time is a stretch for which one part's own code ran.
type Time struct {
	Part     Part
	Duration time.Duration
}

// A Tracer follows one agent, on whichever goroutine ticks it.
type Tracer[A any] struct {
	// Before is called as each Run begins, and may Reload the agent. To have this
	// tick timed it returns a clock, and otherwise nil.
	Before func(a A) (clock func() time.Duration)
	// After is called after each Run and Halt, and after a TickServices or a ReportAll
	// in which something happened. The Trace is valid only during the call.
	After func(*Trace)
	// Sign, if set, names a part that has just written to a shared blackboard. Any agent
	// can then ask that blackboard for the key's [Blackboard.Signature]. What the program
	// or an agent with no Sign writes is signed as Program, by the next agent to tick.
	Sign func(by Part) any
}

// Trace sets the agent's one tracer, or with nil removes it. It works beside Watch.
// Tracing changes no state, and is neither copied nor saved.
func (b *Brain[A]) Trace(t *Tracer[A]) {
	w := b.ctx.needWatcher()
	w.trace = Trace{Fresh: true}
	w.before = nil
	w.after = nil
	w.sign = nil
	w.clock = nil
	if t != nil {
		w.before = t.Before
		w.after = t.After
		w.sign = t.Sign
	}
	b.ctx.settleWatcher()
}

// runWatched is the rest of a Run for an agent with a watcher.
func (b *Brain[A]) runWatched(w *watcher, a A) Status {
	w.current = Program
	if len(w.trace.Steps) > 0 { // left by a panic
		w.endTrace()
	}
	w.trace.Times = w.trace.Times[:0]
	w.clock = nil
	if before, _ := w.before.(func(A) func() time.Duration); before != nil {
		w.clock = before(a)
	}
	w.update()
	if board := &b.ctx.board; board.parent != nil || board.signatures() != nil {
		w.followParents()
		w.signWrites() // the program's
	}
	borrowed := runBuffers.Get().(*Trace)
	w.trace.swapBuffers(borrowed)
	var status Status
	if w.onlyTraces {
		b.tree.gatesFound.Do(func() { findGates(b.tree.root) })
		status = b.tickTraced(w, b.tree.root, a, false)
	} else {
		status = b.tick(b.tree.root, a)
	}
	b.ctx.stage = stage(status)
	b.ctx.ticks++
	w.trace.Ran = true
	w.endTrace()
	w.trace.swapBuffers(borrowed)
	runBuffers.Put(borrowed)
	b.swapIfAsked()
	return status
}

// runBuffers lends memory to a run's trace. It stays in the CPU's cache, as each agent's own would not.
var runBuffers = sync.Pool{New: func() any { return &Trace{} }}

func (t *Trace) swapBuffers(other *Trace) {
	t.Steps, other.Steps = other.Steps, t.Steps
	t.Times, other.Times = other.Times, t.Times
}

// endTrace hands the trace over, and starts the next.
func (w *watcher) endTrace() {
	w.signWrites()
	t := &w.trace
	if w.after != nil {
		w.after(t)
	}
	t.Steps = t.Steps[:0]
	t.Writes = t.Writes[:0]
	t.Times = t.Times[:0]
	t.Ran, t.Halted, t.Fresh = false, false, false
}

// endTraceIfAny is endTrace, if something has happened and no node or service is running its code.
func (c *Context) endTraceIfAny() {
	w := c.watcher()
	if w != nil && w.current == Program && (len(w.trace.Steps) > 0 || len(w.trace.Writes) > 0) {
		w.endTrace()
	}
}

// restart drops the steps so far, whose indexes may be of another tree.
func (w *watcher) restart() {
	w.trace.Steps = w.trace.Steps[:0]
	w.trace.Times = w.trace.Times[:0]
	w.trace.Fresh = true
}

// switchTo notes whose code runs from now on, and returns whose ran before.
func (w *watcher) switchTo(part Part) (previous Part) {
	w.signWrites()
	previous = w.current
	w.current = part
	if w.clock != nil {
		now := w.clock()
		if previous != Program {
			w.trace.Times = append(w.trace.Times, Time{previous, now - w.since})
		}
		w.since = now
	}
	return previous
}

func (w *watcher) wrote(name keyName) {
	if w.after == nil {
		return
	}
	key := name.Value()
	for i := range w.trace.Writes {
		if write := &w.trace.Writes[i]; write.Key == key {
			write.By = w.current
			return
		}
	}
	w.trace.Writes = append(w.trace.Writes, Write{key, w.current})
}

// traceService adds a service's status to the trace, if there is one.
func (b *Brain[A]) traceService(kind EventKind, s *service[A]) {
	if w := b.ctx.watcher(); w != nil && w.after != nil {
		var status ServiceStatus
		s.loadStatus(&b.ctx, &status)
		steps := w.trace.Steps.appendWithReason(stepHead(kind, uint16(s.info.Node), 0), &status.Status)
		w.trace.Steps = steps.appendServiceDetails(s.info.Index, &status.Why, status.Progress)
	}
}

func (w *watcher) scored(node uint16, score float64) {
	if w.after != nil {
		w.trace.Steps = w.trace.Steps.Append(Step{Event: Event{Kind: Scored, Node: int(node)}, Number: score})
	}
}
