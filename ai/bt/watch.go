package bt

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
	names := [...]string{"none", "entered", "resumed", "returned", "halted", "served"}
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

type watcher struct {
	notify func(Event)
	reason Reason // given by the node that is about to return
}

// Watch calls notify with each event of this agent, in order, until it is called
// again with nil. Watching changes no state, and is neither copied nor saved.
func (b *Brain[A]) Watch(notify func(Event)) {
	if notify != nil {
		b.ctx.extras().watch = &watcher{notify: notify}
	} else if x := b.ctx.board.extras; x != nil {
		x.watch = nil
	}
}

func (w *watcher) visit(node uint16, resumed bool) {
	kind := Entered
	if resumed {
		kind = Resumed
	}
	w.reason = Reason{}
	w.notify(Event{Kind: kind, Node: int(node)})
}

func (w *watcher) returned(node uint16, s Status) {
	reason := w.reason
	w.reason = Reason{}
	w.notify(Event{Kind: Returned, Node: int(node), Status: s, Reason: reason})
}

func (w *watcher) halted(node uint16) {
	w.notify(Event{Kind: Halted, Node: int(node), Reason: w.reason})
	w.reason = Reason{}
}
