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
	Steps    []tickEvent    `json:"steps,omitempty"`
	Board    []boardEntry   `json:"board,omitempty"`
	Held     *hardEffect    `json:"held,omitempty"`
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

// tickEvent is one event of the tick, for stepping through it node by node.
type tickEvent struct {
	Kind    bt.EventKind `json:"kind"`
	Node    int          `json:"node"`
	Service int          `json:"service"`
	Result  string       `json:"result,omitempty"`
	Why     string       `json:"why,omitempty"`
}

type boardEntry struct {
	Key     string `json:"key"`
	Shared  bool   `json:"shared,omitempty"`
	Value   string `json:"value"`   // "" for a key that was just deleted
	Changed int    `json:"changed"` // ticks ago, or -1
	Was     string `json:"was,omitempty"`
}

// hardEffect is a stun, a freeze or a stagger, with the time that is left of it.
type hardEffect struct {
	Effect  string  `json:"effect"`
	Seconds float64 `json:"seconds"`
}

func (p *probe) mind() *mind {
	e := p.Enemy(p.id)
	if e == nil {
		return nil
	}
	m := &mind{
		Tree:     treeID(e),
		Verdict:  verdictOf(e, p.treeTick, attacked(p.World, p.id)),
		Nodes:    p.nodeStates(e),
		Services: p.serviceStates(e),
		Board:    p.boardEntries(),
		Chill:    e.Mind.Chill,
		Senses:   sensesOf(p.World, e),
	}
	for _, event := range p.trace[p.id] {
		m.Steps = append(m.Steps, tickEvent{event.Kind, event.Node, event.Service, resultOf(event), event.Reason.String()})
	}
	if e.Mind.Control.Hard() {
		ticksLeft := max(e.Effects.Frozen, e.Effects.Stunned, e.Effects.Staggered)
		m.Held = &hardEffect{e.Mind.Control.String(), round(float64(ticksLeft) * entities.TickSeconds)}
	}
	return m
}

func (p *probe) nodeStates(e *entities.Enemy) []nodeState {
	states := make([]nodeState, len(p.treeTick.nodes))
	for i, n := range p.treeTick.nodes {
		if n.result == failure {
			n.reason = p.treeTick.nodes[p.treeTick.cause(i)].reason
		}
		states[i] = nodeState{
			Result: n.result, Why: n.reason.String(), Active: e.Mind.Brain().IsRunning(i),
			Ran: p.ticksSince(p.ranAt[i]), Halted: p.ticksSince(p.haltedAt[i]),
		}
	}
	return states
}

func (p *probe) serviceStates(e *entities.Enemy) (states []serviceState) {
	for i, info := range p.treeTick.tree.Services() {
		report := e.Mind.Brain().Service(i)
		s := serviceState{
			Status: ai.StatusText(report), Why: report.Why.String(),
			Progress: round(report.Progress), Active: report.Active,
		}
		switch {
		case e.Mind.Control.Hard():
			s.State = stateKey(ai.AttackHeld)
		case !report.Active:
			s.State = notReached
			s.Why = p.treeTick.blocker(info.Node).why
		case info.Type == attackType:
			s.State = stateKey(ai.AttackStateOf(report.Status))
			s.Why = whyOfAttackService(report)
		}
		states = append(states, s)
	}
	return states
}

func (p *probe) boardEntries() (all []boardEntry) {
	for k, value := range p.board {
		if p.ticksSince(p.changes[k].tick) < 0 {
			all = append(all, boardEntry{Key: k.name, Shared: k.shared, Value: value, Changed: -1})
		}
	}
	for k, c := range p.changes {
		if ago := p.ticksSince(c.tick); ago >= 0 {
			all = append(all, boardEntry{k.name, k.shared, p.board[k], ago, c.was})
		}
	}
	slices.SortFunc(all, func(a, b boardEntry) int {
		ownFirst := cmp.Compare(strconv.FormatBool(a.Shared), strconv.FormatBool(b.Shared))
		return cmp.Or(cmp.Compare(a.Key, b.Key), ownFirst)
	})
	return all
}

// formatValue writes a blackboard's value, and never as "".
func formatValue(v bt.Value) string {
	if text, ok := v.Any().(string); ok {
		return strconv.Quote(text)
	}
	return v.String()
}
