package btdebug

import "github.com/rimefall/rimefall/ai/bt"

// A Moment is one agent on one tick. It is valid only during the call that it is passed to.
type Moment struct {
	Agent int
	Tick  int

	shape    *shape // nil for an agent with no brain
	behavior string
	tickedAt int // the latest tick on which its tree ran
	steps    []bt.Step
	nodes    []nodeRecord
	services []bt.ServiceStatus
	board    map[boardKey]keyRecord
	formats  map[uint64]string // of the reasons, if they come from a file
}

// An Outcome is what became of one node on one tick.
type Outcome struct {
	Status bt.Status // 0 if it gave none, or was halted afterwards
	Halted bool
	Reason bt.Reason
	Order  int // the place of its latest visit in the tick, from 1; 0 if it had none
}

// A node's results, as the page names them.
const halted = "halted"

func (o Outcome) result() string {
	switch {
	case o.Halted:
		return halted
	case o.Status == 0:
		return ""
	}
	return o.Status.String()
}

// resultOf returns the result that a step gives its node, or "".
func resultOf(step *bt.Step) string {
	return Outcome{Status: step.Status, Halted: step.Kind == bt.Halted}.result()
}

type nodeRecord struct {
	// These are of this tick.
	Outcome
	lastChild int // that it ticked, or 0
	scored    bool
	score     float64

	running         bool
	ranAt, haltedAt int // 0 for never
}

type keyRecord struct {
	value     shownValue
	was       string
	changedAt int
	writer    writer
}

func newMoment(agent int) *Moment { return &Moment{Agent: agent, board: map[boardKey]keyRecord{}} }

// Nodes lists the nodes of the agent's tree. It is empty for an agent with no brain.
func (m *Moment) Nodes() []bt.NodeInfo {
	if m.shape == nil {
		return nil
	}
	return m.shape.nodes
}

// Services lists the services of the agent's tree.
func (m *Moment) Services() []bt.ServiceInfo {
	if m.shape == nil {
		return nil
	}
	return m.shape.services
}

// Outcome returns what became of a node.
func (m *Moment) Outcome(node int) Outcome { return m.nodes[node].Outcome }

// Service returns what a service last reported.
func (m *Moment) Service(index int) bt.ServiceStatus { return m.services[index] }

// Value returns a key's value as the page shows it, or "" if no blackboard has one.
func (m *Moment) Value(key string) string {
	if own := m.board[boardKey{key, false}].value.Text; own != "" {
		return own
	}
	return m.board[boardKey{key, true}].value.Text
}

func (m *Moment) text(r bt.Reason) string {
	if m.formats != nil && !r.IsZero() {
		return r.StringAs(m.formats[r.ID()])
	}
	return r.String()
}

func (m *Moment) format(r bt.Reason) string {
	if m.formats != nil {
		return m.formats[r.ID()]
	}
	return r.Format()
}

func (m *Moment) beginTick(tick int) {
	m.Tick = tick
	m.forgetSteps()
}

func (m *Moment) forgetSteps() {
	for i := range m.steps {
		n := &m.nodes[m.steps[i].Node]
		*n = nodeRecord{running: n.running, ranAt: n.ranAt, haltedAt: n.haltedAt}
	}
	m.steps = m.steps[:0]
}

// setShape drops what is of another tree, such as the halts of a swap.
func (m *Moment) setShape(s *shape) {
	if s == m.shape {
		return
	}
	m.shape = s
	m.steps = m.steps[:0]
	m.nodes = make([]nodeRecord, len(s.nodes))
	m.services = make([]bt.ServiceStatus, len(s.services))
}

// maxSteps bounds the steps of one tick, as of a program that ticks on and never calls Frame.
const maxSteps = 100_000

func (m *Moment) addSteps(steps bt.Steps) {
	if len(m.steps) > maxSteps {
		m.forgetSteps()
	}
	for step := range steps.All() {
		if m.shape.fits(step) && len(m.steps) <= 2*maxSteps {
			m.addStep(step)
		}
	}
}

func (m *Moment) addStep(step *bt.Step) {
	m.steps = append(m.steps, *step)
	n := &m.nodes[step.Node]
	switch step.Kind {
	case bt.Entered, bt.Resumed:
		n.Order = len(m.steps)
		if parent := m.shape.nodes[step.Node].Parent; parent >= 0 && m.nodes[parent].Order > 0 {
			m.nodes[parent].lastChild = step.Node
		}
	case bt.Returned, bt.Halted:
		n.Outcome = Outcome{step.Status, step.Kind == bt.Halted, step.Reason, n.Order}
		n.running = step.Status == bt.Running
	case bt.Scored:
		n.scored = true
		n.score = step.Number
	case bt.Served, bt.Reported:
		s := &m.services[step.Service]
		*s = bt.ServiceStatus{Status: step.Reason, Why: step.Why, Progress: step.Number, Active: s.Active}
	}
}

// setActive takes a bit for each service. No bytes change nothing.
func (m *Moment) setActive(bits []byte) {
	for i := range min(len(m.services), 8*len(bits)) {
		m.services[i].Active = bits[i/8]>>(i%8)&1 != 0
	}
}

func (m *Moment) setKey(key boardKey, value shownValue, by writer) {
	k := m.board[key]
	if value != k.value {
		k.was = k.value.Text
		k.changedAt = by.Tick
	}
	k.value = value
	k.writer = by
	m.board[key] = k
}

func (m *Moment) endTick() {
	if m.nodes[0].Order > 0 {
		m.tickedAt = m.Tick
	}
	for i := range m.nodes {
		n := &m.nodes[i]
		if n.Halted {
			n.haltedAt = m.Tick
		} else if n.Status == bt.Success || n.running {
			n.ranAt = m.Tick
		}
	}
}
