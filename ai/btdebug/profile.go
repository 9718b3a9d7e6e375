package btdebug

import (
	"slices"
	"sync"
	"time"

	"github.com/rimefall/rimefall/ai/bt"
)

// A profile counts what the nodes and services of one tree did, over all agents. Every
// tick is counted, and some are timed.
type profile struct {
	shape *shape

	mu    sync.Mutex
	parts []partProfile // the nodes, and then the services
}

// partProfile is one node or service, as the page and a record file have it.
type partProfile struct {
	Ticks     int64 `json:"ticks"`
	Successes int64 `json:"successes"`
	Failures  int64 `json:"failures"`
	Halts     int64 `json:"halts"`
	EverRan   bool  `json:"everRan"`

	TimedTicks int64 `json:"timedTicks"`
	TimedNanos int64 `json:"timedNanos"` // in its own code
	SelfNanos  int64 `json:"selfNanos"`  // estimated for all its ticks
	Nanos      int64 `json:"nanos"`      // the same, with its descendants

	Statuses []listedStatus `json:"statuses,omitempty"` // that a service has had
}

type listedStatus struct {
	ID   string `json:"id"`
	Name string `json:"name"`

	id uint64
}

// profileReport answers the request "profile".
type profileReport struct {
	Agents   int           `json:"agents"`
	Ticks    int64         `json:"ticks"`
	Until    int           `json:"until"` // the last tick that it counts
	Nodes    []partProfile `json:"nodes"`
	Services []partProfile `json:"services"`
}

func newProfile(s *shape) *profile {
	return &profile{shape: s, parts: make([]partProfile, len(s.nodes)+len(s.services))}
}

var started = time.Now()

func clock() time.Duration { return time.Since(started) }

// clockCost is the part of a stretch of time that is only the reading of the clock.
var clockCost = sync.OnceValue(func() time.Duration {
	costs := make([]time.Duration, 101)
	for i := range costs {
		before := clock()
		costs[i] = clock() - before
	}
	slices.Sort(costs)
	return costs[len(costs)/2]
})

// takeServiceTicks moves an agent's counts to the profile.
func (p *profile) takeServiceTicks(services []serviceTally) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i := range services {
		p.parts[len(p.shape.nodes)+i].Ticks += services[i].ticks
		services[i].ticks = 0
	}
}

// addSteps counts steps that were taken some times.
func (p *profile) addSteps(steps bt.Steps, times int64) {
	if times == 0 {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for step := range steps.All() {
		part := &p.parts[step.Node]
		switch {
		case step.Kind <= bt.Resumed:
			part.Ticks += times
		case step.Status == bt.Success:
			part.Successes += times
		case step.Status == bt.Failure:
			part.Failures += times
		case step.Kind == bt.Halted:
			part.Halts += times
		case step.Kind == bt.Served:
			p.parts[len(p.shape.nodes)+step.Service].Ticks += times
		}
	}
}

func (p *profile) addTimes(t *bt.Trace) {
	cost := clockCost()
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, stretch := range t.Times {
		if int(stretch.Part) < len(p.parts) { // a service may have swapped the tree
			p.parts[stretch.Part].TimedNanos += int64(max(stretch.Duration-cost, 0))
		}
	}
	for step := range t.Steps.All() {
		if step.Kind <= bt.Resumed {
			p.parts[step.Node].TimedTicks++
		} else if step.Kind == bt.Served {
			p.parts[len(p.shape.nodes)+step.Service].TimedTicks++
		}
	}
}

func (p *profile) addStatus(service int, status bt.Reason) {
	const maxStatuses = 32
	p.mu.Lock()
	defer p.mu.Unlock()
	part := &p.parts[len(p.shape.nodes)+service]
	known := slices.ContainsFunc(part.Statuses, func(s listedStatus) bool { return s.id == status.ID() })
	if !known && !status.IsZero() && len(part.Statuses) < maxStatuses {
		part.Statuses = append(part.Statuses, listedStatus{statusID(status), statusName(status.Format()), status.ID()})
	}
}

// reset keeps only what has ever run, and the statuses.
func (p *profile) reset() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, part := range p.parts {
		p.parts[i] = partProfile{EverRan: part.EverRan || part.Ticks > 0, Statuses: part.Statuses}
	}
}

func (p *profile) report() profileReport {
	p.mu.Lock()
	parts := slices.Clone(p.parts)
	p.mu.Unlock()
	for i := range parts {
		part := &parts[i]
		part.EverRan = part.EverRan || part.Ticks > 0
		if part.TimedTicks > 0 {
			part.SelfNanos = int64(float64(part.TimedNanos) / float64(part.TimedTicks) * float64(part.Ticks))
		}
		part.Nanos = part.SelfNanos
	}
	nodes := p.shape.nodes
	for i := len(nodes) - 1; i > 0; i-- {
		parts[nodes[i].Parent].Nanos += parts[i].Nanos
	}
	return profileReport{Ticks: parts[0].Ticks, Nodes: parts[:len(nodes)], Services: parts[len(nodes):]}
}

// addTrace counts all of one trace.
func (p *profile) addTrace(t *bt.Trace) {
	p.addSteps(t.Steps, 1)
	p.addTimes(t)
	for step := range t.Steps.All() {
		if step.Kind == bt.Served {
			p.addStatus(step.Service, step.Reason)
		}
	}
}
