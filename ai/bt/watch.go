package bt

import "time"

// EventKind says what happened to a node or service.
type EventKind uint8

// Each visit to a node is an Entered or a Resumed, the events of its children,
// and a Returned. Each Entered is closed by exactly one Returned with a finished
// status, or by one Halted.
const (
	Entered  EventKind = iota + 1 // a node starts afresh
	Resumed                       // a running node is ticked again
	Returned                      // a node gives its Status
	Halted                        // a running node is cut short
	Served                        // a service has ticked
)

// String returns the kind's name in lower case.
func (k EventKind) String() string {
	names := [...]string{"none", "entered", "resumed", "returned", "halted", "served", "scored", "reported"}
	if int(k) >= len(names) {
		k = 0
	}
	return names[k]
}

// MarshalText writes the kind as its String.
func (k EventKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// An Event is one step of a watched agent's thinking.
type Event struct {
	Kind    EventKind
	Node    int    // an index into Tree.Nodes; for Served, the node that the service sits on
	Status  Status // for Returned
	Reason  Reason // for Returned, if the node gave one; for Served, the status
	Service int    // for Served, an index into Tree.Services
}

// A watcher serves an agent's listener and its tracer. It has at least one of them.
type watcher struct {
	onlyTraces bool // there is no listener and no clock, so a visit takes the short way
	shares     bool // its tracer signs, and it has a shared blackboard
	current    Part // whose code is running
	trace      Trace
	reason     Reason // given by the node that is about to return

	before any // a Tracer's
	after  func(*Trace)
	notify func(Event)
	clock  func() time.Duration
	since  time.Duration // on the clock, when the current part took over

	sign  func(Part) any
	board *Blackboard // the agent's own
}

// Watch calls notify with each event of this agent, in order, until it is called
// again with nil. Watching changes no state, and is neither copied nor saved.
func (b *Brain[A]) Watch(notify func(Event)) {
	if notify == nil && b.ctx.watcher() == nil {
		return
	}
	b.ctx.needWatcher().notify = notify
	b.ctx.settleWatcher()
}

func (c *Context) needWatcher() *watcher {
	x := c.extras()
	if x.watch == nil {
		x.watch = &watcher{current: Program, board: &c.board}
	}
	return x.watch
}

// settleWatcher follows a change of listener or tracer. It removes a watcher that has neither.
func (c *Context) settleWatcher() {
	w := c.watcher()
	w.update()
	w.followParents()
	if w.notify == nil && w.after == nil && w.sign == nil {
		c.board.extras.watch = nil
	}
}

func (w *watcher) update() { w.onlyTraces = w.after != nil && w.notify == nil && w.clock == nil }

// report passes an event to the tracer and the listener.
func (w *watcher) report(e Event) {
	if w.after != nil {
		w.trace.Steps = w.trace.Steps.Append(Step{Event: e})
	}
	if w.notify != nil {
		w.notify(e)
	}
}

// visit reports that a node is ticked, and returns the part that ticks it.
func (w *watcher) visit(node uint16, resumed bool) (outer Part) {
	kind := Entered
	if resumed {
		kind = Resumed
	}
	w.reason.id = 0
	if !w.onlyTraces {
		w.report(Event{Kind: kind, Node: int(node)})
		return w.switchTo(Part(node))
	}
	w.signWrites()
	outer = w.current
	w.current = Part(node)
	w.addHead(kind, node, 0)
	return outer
}

func (w *watcher) returned(node uint16, s Status, outer Part) {
	w.signWrites()
	switch {
	case !w.onlyTraces:
		w.switchTo(outer)
		w.report(Event{Kind: Returned, Node: int(node), Status: s, Reason: w.takeReason()})
	case w.reason.id == 0:
		w.addHead(Returned, node, s)
	default:
		w.trace.Steps = w.trace.Steps.appendWithReason(stepHead(Returned, node, s), &w.reason)
		w.reason.id = 0
	}
	w.current = outer
}

func (w *watcher) halted(node uint16) {
	w.report(Event{Kind: Halted, Node: int(node), Reason: w.takeReason()})
}

func (w *watcher) takeReason() Reason {
	reason := w.reason
	w.reason = Reason{}
	if reason.IsZero() {
		return Reason{} // without the numbers of the one before
	}
	return reason
}
