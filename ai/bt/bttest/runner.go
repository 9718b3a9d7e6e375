// Package bttest helps to test behavior trees: it ticks an agent, records what
// each node did, and checks the engine's promises on the way.
package bttest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// A Tick is what happened in one tick, by name. A name is listed once for each time.
type Tick struct {
	Status bt.Status `json:"status"`
	Ticked []string  `json:"ticked"`           // leaves, in the order they ran
	Halted []string  `json:"halted"`           // leaves, sorted
	Served []string  `json:"served,omitempty"` // services, in the order they ran
	// Events is everything that the Brain reported.
	Events []bt.Event `json:"-"`
}

// String returns a line such as "running: see chase; halted patrol; served attack".
func (t Tick) String() string {
	line := strings.TrimSpace(t.Status.String() + ": " + strings.Join(t.Ticked, " "))
	if len(t.Halted) > 0 {
		line += "; halted " + strings.Join(t.Halted, " ")
	}
	if len(t.Served) > 0 {
		line += "; served " + strings.Join(t.Served, " ")
	}
	return line
}

// Counts says how often the nodes or services of one name did each thing.
type Counts struct{ Enters, Ticks, Exits, Halts int }

// A Runner ticks one agent and watches it. It keeps counts, but no history.
type Runner[A any] struct {
	Brain *bt.Brain[A]
	Agent A
	Dt    float64 // the seconds in a tick
	// StepWorld, if it is set, is called with Dt after each tick of the agent.
	StepWorld func(dt float64)

	tree   *bt.Tree[A] // that open is about
	tick   Tick
	counts map[string]Counts
	why    map[string]string
	open   map[int]bool // nodes that were entered and have neither exited nor been halted
	err    error
}

// NewRunner starts an agent on a tree, with seed 1 and 60 ticks a second.
func NewRunner[A any](tree *bt.Tree[A], agent A) *Runner[A] {
	r := &Runner[A]{
		Brain: tree.NewBrain(1), Agent: agent, Dt: 1.0 / 60,
		counts: map[string]Counts{}, why: map[string]string{}, open: map[int]bool{},
	}
	r.tree = tree
	r.Brain.Watch(r.record)
	return r
}

// Tick runs one tick.
func (r *Runner[A]) Tick() Tick {
	return r.during(func() {
		r.Brain.Tick(r.Agent, r.Dt)
		if r.StepWorld != nil {
			r.StepWorld(r.Dt)
		}
	})
}

// Ticks runs n ticks and returns the last.
func (r *Runner[A]) Ticks(n int) Tick {
	var last Tick
	for range n {
		last = r.Tick()
	}
	return last
}

// Seconds runs as many ticks as come nearest to that time, and returns the last.
func (r *Runner[A]) Seconds(seconds float64) Tick { return r.Ticks(int(seconds/r.Dt + 0.5)) }

// Halt interrupts the agent.
func (r *Runner[A]) Halt() Tick {
	return r.during(func() { r.Brain.Halt(r.Agent) })
}

// Counts returns the totals so far for a name. A service has only Ticks.
func (r *Runner[A]) Counts(name string) Counts { return r.counts[name] }

// Why returns the reason that the node or service of that name gave with its
// latest result, or "".
func (r *Runner[A]) Why(name string) string { return r.why[name] }

// Err returns the first breach of the life cycle so far, or nil: each enter must
// get exactly one exit or halt, and a node must be running until it does.
func (r *Runner[A]) Err() error { return r.err }

func (r *Runner[A]) during(step func()) Tick {
	r.tick = Tick{Ticked: []string{}, Halted: []string{}}
	r.followTree()
	step()
	r.followTree()
	r.tick.Status = r.Brain.Status()
	slices.Sort(r.tick.Halted)
	for _, n := range r.Brain.Tree().Nodes() {
		r.require(r.open[n.Index] == r.Brain.IsRunning(n.Index), n, "is running, or not, against its events")
		r.require(!r.open[n.Index] || n.Parent < 0 || r.open[n.Parent], n, "outlived its parent")
	}
	return r.tick
}

// followTree numbers the open nodes anew after a Swap, a Reload or a Restore.
func (r *Runner[A]) followTree() {
	if r.tree == r.Brain.Tree() {
		return
	}
	r.tree = r.Brain.Tree()
	clear(r.open)
	for i := range r.tree.Nodes() {
		r.open[i] = r.Brain.IsRunning(i)
	}
}

func (r *Runner[A]) record(e bt.Event) {
	r.tick.Events = append(r.tick.Events, e)
	n := r.Brain.Tree().Nodes()[e.Node]
	name, isLeaf := n.Name, n.Kind == bt.LeafKind
	if e.Kind == bt.Served {
		name = r.Brain.Tree().Services()[e.Service].Name
	} else {
		r.require(r.open[e.Node] == (e.Kind != bt.Entered), n, "was "+e.Kind.String()+" out of turn")
	}

	counts := r.counts[name]
	switch e.Kind {
	case bt.Entered:
		counts.Enters++
		r.open[e.Node] = true
	case bt.Returned:
		counts.Ticks++
		r.why[name] = e.Reason.String()
		if isLeaf {
			r.tick.Ticked = append(r.tick.Ticked, name)
		}
		if e.Status != bt.Running {
			counts.Exits++
			delete(r.open, e.Node)
		}
	case bt.Halted:
		counts.Halts++
		delete(r.open, e.Node)
		if isLeaf {
			r.tick.Halted = append(r.tick.Halted, name)
		}
	case bt.Served:
		counts.Ticks++
		r.why[name] = e.Reason.String()
		r.tick.Served = append(r.tick.Served, name)
	}
	r.counts[name] = counts
}

func (r *Runner[A]) require(ok bool, n bt.NodeInfo, breach string) {
	if !ok && r.err == nil {
		r.err = fmt.Errorf("at %.3fs, node %d (%s) %s", r.Brain.Now(), n.Index, n.Name, breach)
	}
}
