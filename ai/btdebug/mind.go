package btdebug

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// lookBackTicks is how long a halt or a change on the blackboard stays marked, so that it
// can be seen although a page doesn't draw every tick.
const lookBackTicks = 45

// mind is what the page shows of the watched agent on one tick.
type mind struct {
	Tree     string       `json:"tree"`
	Nodes    []nodeState  `json:"nodes"`
	Services []extended   `json:"services,omitempty"` // of serviceState
	Steps    []tickEvent  `json:"steps,omitempty"`
	Board    []boardEntry `json:"board,omitempty"`
}

type nodeState struct {
	Result string   `json:"result,omitempty"`
	Why    string   `json:"why,omitempty"`
	Active bool     `json:"active,omitempty"` // it is running, even if the agent wasn't ticked
	Ran    int      `json:"ran"`              // ticks since it ran or succeeded, or -1
	Halted int      `json:"halted"`           // ticks since it was halted, or -1
	Score  *float64 `json:"score,omitempty"`
}

type serviceState struct {
	Status     string  `json:"status"`
	StatusID   string  `json:"statusId"`
	StatusName string  `json:"statusName"`
	Why        string  `json:"why,omitempty"`
	Progress   float64 `json:"progress"`
	Active     bool    `json:"active"`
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
	Key     string     `json:"key"`
	Shared  bool       `json:"shared,omitempty"`
	Value   string     `json:"value"` // "" for a key that was just deleted
	Type    bt.KeyType `json:"type"`
	Default bool       `json:"default,omitempty"` // no blackboard has it, and this is the tree's default
	Changed int        `json:"changed"`           // ticks ago, or -1
	Was     string     `json:"was,omitempty"`
	Writer  *writer    `json:"writer,omitempty"`
}

func (m *Moment) mind(host any) extended {
	own := mind{Tree: m.shape.id, Nodes: m.nodeStates(), Board: m.boardEntries()}
	for i := range m.services {
		service := extended{own: m.serviceState(i)}
		if host, ok := host.(ServiceHost); ok {
			service.hosts = host.Service(m, i)
		}
		own.Services = append(own.Services, service)
	}
	for i := range m.steps {
		if step := &m.steps[i]; step.Kind <= bt.Served {
			own.Steps = append(own.Steps, tickEvent{step.Kind, step.Node, step.Service, resultOf(step), m.text(step.Reason)})
		}
	}
	if host, ok := host.(MindHost); ok {
		return extended{own, host.Mind(m)}
	}
	return extended{own: own}
}

func (m *Moment) nodeStates() []nodeState {
	states := make([]nodeState, len(m.nodes))
	for i, n := range m.nodes {
		states[i] = nodeState{
			Result: n.result(), Why: m.why(i), Active: n.running,
			Ran: m.ticksSince(n.ranAt), Halted: m.ticksSince(n.haltedAt),
		}
		if n.scored {
			score := finite(n.score)
			states[i].Score = &score
		}
	}
	return states
}

// serviceState leaves out the status of an inactive service, which is no longer true.
func (m *Moment) serviceState(index int) serviceState {
	report := m.services[index]
	s := serviceState{Progress: finite(math.Round(report.Progress*1000) / 1000), Active: report.Active}
	switch {
	case report.Active:
		s.Status = m.text(report.Status)
		s.StatusID = statusID(report.Status)
		s.StatusName = statusName(m.format(report.Status))
		s.Why = m.text(report.Why)
	case m.nodes[0].Order > 0:
		s.Why = m.Blocker(m.shape.services[index].Node).Why
	}
	return s
}

// statusID is a status's identity as text, since JavaScript has no number that can hold it.
func statusID(status bt.Reason) string {
	if status.IsZero() {
		return ""
	}
	return strconv.FormatUint(status.ID(), 16)
}

var verb = regexp.MustCompile(`%%|%[-+# \d.\[\]]*[a-zA-Z]`)

// statusName is a status's format, with an ellipsis for each of its numbers and its name.
func statusName(format string) string {
	return strings.TrimSpace(verb.ReplaceAllStringFunc(format, func(found string) string {
		if found == "%%" {
			return "%"
		}
		return "…"
	}))
}

func (m *Moment) boardEntries() (all []boardEntry) {
	for key, k := range m.board {
		e := boardEntry{Key: key.name, Shared: key.shared, Value: k.value.Text, Type: k.value.Type, Changed: m.ticksSince(k.changedAt)}
		if e.Changed >= 0 {
			e.Was = k.was
		}
		if k.writer.By != "" {
			e.Writer = &k.writer
		}
		if e.Value != "" || e.Changed >= 0 {
			all = append(all, e)
		}
	}
	for _, key := range m.shape.defaults {
		if m.Value(key.Name) == "" {
			all = slices.DeleteFunc(all, func(e boardEntry) bool { return e.Key == key.Name })
			all = append(all, boardEntry{Key: key.Name, Value: key.Value.Text, Type: key.Value.Type, Default: true, Changed: -1})
		}
	}
	slices.SortFunc(all, func(a, b boardEntry) int {
		ownFirst := cmp.Compare(strconv.FormatBool(a.Shared), strconv.FormatBool(b.Shared))
		return cmp.Or(cmp.Compare(a.Key, b.Key), ownFirst)
	})
	return all
}

// ticksSince returns how long ago a tick was, or -1 for tick 0 and any before lookBackTicks.
func (m *Moment) ticksSince(tick int) int {
	if tick == 0 || m.Tick-tick >= lookBackTicks {
		return -1
	}
	return m.Tick - tick
}
