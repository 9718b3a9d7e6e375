package btdebug

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

const maxBreakpoints = 64

// A breakpoint stops the run on the tick on which a node comes to have a result, or a service a status.
type breakpoint struct {
	Agent    int    `json:"agent"` // 0 for any
	OldAgent int    `json:"enemy"` // what version 1 of the protocol calls Agent
	Tree     string `json:"tree"`  // indexes mean nothing in another tree, so there it never holds
	Service  bool   `json:"service"`
	Index    int    `json:"index"`
	Name     string `json:"name"` // of the node or service, for the page
	On       string `json:"on"`   // a result or "halted"; for a service, the name of a status
	StatusID string `json:"statusId,omitempty"`

	status string // StatusID, or else that of the host's status named On
}

// breakpointHit is a breakpoint that stopped the run, with the agent that hit it.
type breakpointHit struct {
	breakpoint
	Tick   int `json:"tick"`
	Serial int `json:"serial"`
}

// A breakpointSet is the breakpoints of all pages. It never changes.
type breakpointSet struct {
	list []breakpoint

	// For a simulation, whose agents are watched only while they have breakpoints:
	// which of them held in a run when they were set.
	held map[heldKey]bool
	run  *run
}

// heldKey is a breakpoint for one agent.
type heldKey struct {
	breakpoint
	agent int
}

func newBreakpointSet(list []breakpoint, host any) (*breakpointSet, error) {
	if len(list) > maxBreakpoints {
		return nil, fmt.Errorf("there can be at most %d breakpoints", maxBreakpoints)
	}
	named := map[string]string{}
	if host, ok := host.(StatusHost); ok {
		for _, statuses := range host.Statuses() {
			for _, s := range statuses {
				named[s.Name] = statusID(s.Status)
			}
		}
	}
	for i := range list {
		b := &list[i]
		b.Agent = cmp.Or(b.Agent, b.OldAgent)
		b.OldAgent = b.Agent
		b.status = cmp.Or(b.StatusID, named[b.On])
	}
	return &breakpointSet{list: list}, nil
}

func (b breakpoint) isFor(agent int, s *shape) bool {
	parts := len(s.nodes)
	if b.Service {
		parts = len(s.services)
	}
	return (b.Agent == 0 || b.Agent == agent) && b.Tree == s.id && b.Index >= 0 && b.Index < parts
}

func (b breakpoint) hitBy(agent, tick int) *breakpointHit {
	b.Agent = agent
	b.OldAgent = agent
	return &breakpointHit{breakpoint: b, Tick: tick}
}

// isStatus reports whether a status is the one to stop on.
func (b breakpoint) isStatus(status bt.Reason) bool {
	if b.status != "" {
		return statusID(status) == b.status
	}
	return strings.HasPrefix(status.String(), b.On) // version 1 of the protocol has no ids
}

func (b breakpoint) isResult(step *bt.Step) bool {
	return step.Node == b.Index && b.On != "" && resultOf(step) == b.On
}

func (b breakpoint) hasResult(steps bt.Steps) bool {
	for step := range steps.All() {
		if b.isResult(step) {
			return true
		}
	}
	return false
}

// becomesTrue checks new steps against an agent's last run and its services' statuses.
func (b breakpoint) becomesTrue(steps, lastRun bt.Steps, services []serviceTally) bool {
	if !b.Service {
		return b.hasResult(steps) && !b.hasResult(lastRun)
	}
	for step := range steps.All() {
		reports := step.Kind == bt.Served || step.Kind == bt.Reported
		if reports && step.Service == b.Index && b.isStatus(step.Reason) {
			return !b.isStatus(services[b.Index].status)
		}
	}
	return false
}

// maxSkippedTicks is how long a node's result lasts while its tree isn't ticked. So a breakpoint
// doesn't stop on each run of an agent that thinks every few frames, and does after a long pause.
const maxSkippedTicks = lookBackTicks

// holds reports whether the breakpoint is true in a moment. Before is whether it was on the tick before.
func (b breakpoint) holds(m *Moment, before bool) bool {
	if b.Service {
		return b.isStatus(m.services[b.Index].Status)
	}
	if root := m.nodes[0]; root.Order == 0 && !root.Halted {
		stopped := b.On == bt.Running.String() && !m.nodes[b.Index].running
		return before && !stopped && m.Tick-m.tickedAt <= maxSkippedTicks
	}
	return slices.ContainsFunc(m.steps, func(step bt.Step) bool { return b.isResult(&step) })
}

// firstHit returns the first breakpoint that has become true in a moment, and updates held.
func firstHit(breakpoints []breakpoint, m *Moment, held map[heldKey]bool) (hit *breakpointHit) {
	if m == nil || m.shape == nil {
		return nil
	}
	for _, b := range breakpoints {
		key := heldKey{b, m.Agent}
		before := held[key]
		delete(held, key)
		if !b.isFor(m.Agent, m.shape) || !b.holds(m, before) {
			continue
		}
		held[key] = true
		if !before && hit == nil {
			hit = b.hitBy(m.Agent, m.Tick)
		}
	}
	return hit
}

// concerns reports whether any of the breakpoints could stop at an agent.
func concerns(breakpoints []breakpoint, agent int) bool {
	return slices.ContainsFunc(breakpoints, func(b breakpoint) bool { return b.Agent == 0 || b.Agent == agent })
}
