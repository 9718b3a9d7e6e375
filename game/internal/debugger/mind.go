package debugger

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
)

// mind is the watched enemy at one tick.
type mind struct {
	Tree     string         `json:"tree"`
	Verdict  verdict        `json:"verdict"`
	Nodes    []nodeState    `json:"nodes"`
	Services []serviceState `json:"services,omitempty"`
	Steps    []step         `json:"steps,omitempty"`
	Board    []entry        `json:"board,omitempty"`
	Held     *hold          `json:"held,omitempty"`
	Chill    float64        `json:"chill"`
	Senses   senses         `json:"senses"`
}

type nodeState struct {
	Result string `json:"result,omitempty"`
	Why    string `json:"why,omitempty"`
	Active bool   `json:"active,omitempty"` // it is running, even if a freeze kept it from being ticked
	Ran    int    `json:"ran"`              // ticks since it ran or succeeded, or -1
	Halted int    `json:"halted"`           // ticks since it was halted, or -1
}

type serviceState struct {
	Status   string  `json:"status"`
	Why      string  `json:"why,omitempty"`
	State    string  `json:"state"`
	Progress float64 `json:"progress"`
	Active   bool    `json:"active"`
}

// step is one event of the tick, for stepping through it node by node.
type step struct {
	Kind    bt.EventKind `json:"kind"`
	Node    int          `json:"node"`
	Service int          `json:"service"`
	Result  string       `json:"result,omitempty"`
	Why     string       `json:"why,omitempty"`
}

type entry struct {
	Key     string `json:"key"`
	Shared  bool   `json:"shared,omitempty"`
	Value   string `json:"value"`   // "" for a key that was just deleted
	Changed int    `json:"changed"` // ticks ago, or -1
	Was     string `json:"was,omitempty"`
}

// hold is hard crowd control.
type hold struct {
	Effect  string  `json:"effect"`
	Seconds float64 `json:"seconds"`
}

func (p *probe) mind() *mind {
	e := p.Enemy(p.id)
	if e == nil {
		return nil
	}
	m := &mind{
		Tree: treeID(e), Verdict: judge(e, p.thought, struck(p.World, p.id)), Nodes: p.nodeStates(e),
		Services: p.serviceStates(e), Board: p.entries(), Chill: e.Mind.Chill, Senses: sensesOf(p.World, e),
	}
	for _, event := range p.trace[p.id] {
		m.Steps = append(m.Steps, step{event.Kind, event.Node, event.Service, resultOf(event), event.Reason.String()})
	}
	if fx := e.Effects; e.Mind.Control != ai.Free {
		m.Held = &hold{e.Mind.Control.String(), round(float64(max(fx.Frozen, fx.Stunned, fx.Staggered)) * entities.TickSeconds)}
	}
	return m
}

func (p *probe) nodeStates(e *entities.Enemy) []nodeState {
	states := make([]nodeState, len(p.thought.nodes))
	for i, n := range p.thought.nodes {
		if n.result == failure {
			n.reason = p.thought.nodes[p.thought.cause(i)].reason
		}
		states[i] = nodeState{n.result, n.reason.String(), e.Mind.Brain().IsRunning(i), p.ago(p.ranAt[i]), p.ago(p.haltedAt[i])}
	}
	return states
}

func (p *probe) serviceStates(e *entities.Enemy) (states []serviceState) {
	for i, info := range p.thought.tree.Services() {
		report := e.Mind.Brain().Service(i)
		s := serviceState{Status: report.Status.String(), Why: report.Why.String(), Progress: round(report.Progress), Active: report.Active}
		switch {
		case e.Mind.Control != ai.Free:
			s.State = held
		case !report.Active:
			_, s.Why = p.thought.obstacle(info.Node)
			s.State = branch
		case info.Type == attackType:
			s.State, s.Why = stateOf(s.Status), detail(report)
		}
		states = append(states, s)
	}
	return states
}

func (p *probe) entries() (all []entry) {
	for s, value := range p.board {
		if p.ago(p.changes[s].tick) < 0 {
			all = append(all, entry{Key: s.key, Shared: s.shared, Value: value, Changed: -1})
		}
	}
	for s, c := range p.changes {
		if ago := p.ago(c.tick); ago >= 0 {
			all = append(all, entry{s.key, s.shared, p.board[s], ago, c.was})
		}
	}
	slices.SortFunc(all, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(strconv.FormatBool(a.Shared), strconv.FormatBool(b.Shared)))
	})
	return all
}

// show writes a blackboard's value, and never as "".
func show(v bt.Value) string {
	if text, ok := v.Any().(string); ok {
		return strconv.Quote(text)
	}
	return v.String()
}
