package bt

import "math"

// service is a compiled Service.
type service[A any] struct {
	Service[A]
	host     int
	interval flicks
	memory   int
}

// The words that each agent keeps for each service.
const (
	flagsWord = iota
	accumulatedWord
	dueWord // 1 more than a deviating interval, or 0 until that is drawn
	lastTickWord
	progressWord
	statusWord   // a Reason takes three
	whyWord      = statusWord + 3
	serviceWords = whyWord + 3
)

const (
	activeFlag    = 1 << iota // on this tick
	wasActiveFlag             // on the tick before
)

type serviceState = [serviceWords]uint64

func (s *service[A]) state(c *Context) *serviceState { return (*serviceState)(c.words[s.memory:]) }

// markServices notes whether a composite is active. If it is not, neither is any below it.
func (b *Brain[A]) markServices(n *node[A], active bool) {
	if active {
		for _, s := range n.services {
			s.state(&b.ctx)[flagsWord] |= activeFlag
		}
		return
	}
	for _, s := range n.servicesBelow {
		s.state(&b.ctx)[flagsWord] &^= activeFlag
	}
}

// TickServices gives the time of the latest Run to the active services, and ticks
// those that are due. It is the last step of Tick.
func (b *Brain[A]) TickServices(a A) {
	c := &b.ctx
	step := toFlicks(c.dt)
	for i, s := range b.tree.services {
		state := s.state(c)
		flags := state[flagsWord]
		if flags&activeFlag == 0 {
			state[flagsWord] = 0
			continue
		}
		state[flagsWord] |= wasActiveFlag
		if !s.advance(c, state, step, flags&wasActiveFlag == 0) {
			continue
		}
		elapsed := between(state[lastTickWord], c.now)
		state[lastTickWord] = c.now
		clear(state[progressWord:])
		s.def.serve(a, ServiceContext{c, state, elapsed, s.schedule.Interval}, s.params)
		if c.watch != nil {
			c.watch.notify(Event{Kind: Served, Node: s.host, Service: i, Reason: loadReason(state[statusWord:])})
		}
	}
}

// advance accumulates a step of time and reports whether the service is due.
func (s *service[A]) advance(c *Context, state *serviceState, step flicks, activated bool) bool {
	interval := s.interval
	if s.schedule.Deviation > 0 {
		if state[dueWord] == 0 {
			state[dueWord] = 1 + c.rand.around(s.schedule.Interval, s.schedule.Deviation)
		}
		interval = state[dueWord] - 1
	}
	accumulated := state[accumulatedWord] + step
	switch {
	case interval == 0, activated && s.schedule.OnActivation:
		accumulated = 0
	case accumulated >= interval:
		accumulated %= interval // one long frame banks no burst of ticks
	default:
		state[accumulatedWord] = accumulated
		return false
	}
	state[accumulatedWord], state[dueWord] = accumulated, 0
	return true
}

// ServiceContext is the Context of a service's tick. What the service reports
// through it stands until its next tick.
type ServiceContext struct {
	*Context
	state             *serviceState
	elapsed, interval float64
}

// Elapsed returns the seconds on the agent's clock since the service last ticked,
// or since the tree started. That includes any time that it was inactive.
func (c ServiceContext) Elapsed() float64 { return c.elapsed }

// Interval returns the service's interval in seconds, without any deviation.
func (c ServiceContext) Interval() float64 { return c.interval }

// Report sets the service's status, such as "No target".
func (c ServiceContext) Report(status Reason) { storeReason(c.state[statusWord:], status) }

// Explain adds a detail to the status, such as "wall in the way".
func (c ServiceContext) Explain(why Reason) { storeReason(c.state[whyWord:], why) }

// Progress sets how full the service's bar is, from 0 to 1.
func (c ServiceContext) Progress(fraction float64) {
	if !(fraction > 0) {
		fraction = 0
	}
	c.state[progressWord] = math.Float64bits(min(fraction, 1))
}

// ServiceStatus is what a service last reported for one agent.
type ServiceStatus struct {
	Status   Reason  `json:"status"`
	Why      Reason  `json:"why"`
	Progress float64 `json:"progress"`
	Active   bool    `json:"active"` // its composite was active on the latest tick
}

// Service returns the status of a service, given by its index in Tree.Services.
func (b *Brain[A]) Service(index int) ServiceStatus {
	state := b.tree.services[index].state(&b.ctx)
	return ServiceStatus{
		Status:   loadReason(state[statusWord:]),
		Why:      loadReason(state[whyWord:]),
		Progress: math.Float64frombits(state[progressWord]),
		Active:   state[flagsWord]&activeFlag != 0,
	}
}

// ReportAll replaces every service's status, as for an agent that is stunned.
// Their details go, and their progress stays.
func (b *Brain[A]) ReportAll(status Reason) {
	for _, s := range b.tree.services {
		state := s.state(&b.ctx)
		storeReason(state[statusWord:], status)
		storeReason(state[whyWord:], Reason{})
	}
}

func storeReason(words []uint64, r Reason) {
	words[0], words[1], words[2] = r.code, math.Float64bits(r.x), math.Float64bits(r.y)
}

func loadReason(words []uint64) Reason {
	return Reason{words[0], math.Float64frombits(words[1]), math.Float64frombits(words[2])}
}
