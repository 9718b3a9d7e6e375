package bt

import "math"

// A service's first two slots hold the names in its status and in the detail of that.
var serviceSlots = []string{"status", "why"}

// ServiceContext is the Context of a service's tick. What the service reports
// through it stands until its next tick.
type ServiceContext struct {
	*Context
	words             *serviceState
	firstSlot         int
	elapsed, interval float64
}

func (s *service[A]) context(c *Context) ServiceContext {
	words := s.words(c)
	return ServiceContext{c, words, s.firstSlot, between(words[lastTickWord], c.now), s.schedule.of(c).Interval}
}

// Elapsed returns the seconds on the agent's clock since the service last ticked,
// or since the tree started. That includes any time that it was inactive.
func (c ServiceContext) Elapsed() float64 { return c.elapsed }

// Interval returns the service's interval in seconds, without any deviation.
func (c ServiceContext) Interval() float64 { return c.interval }

// Report sets the service's status, such as "No target".
func (c ServiceContext) Report(status Reason) {
	c.storeReason(c.words[statusWord:], c.firstSlot, &status)
}

// Explain adds a detail to the status, such as "wall in the way".
func (c ServiceContext) Explain(why Reason) {
	c.storeReason(c.words[whyWord:], c.firstSlot+1, &why)
}

// Progress sets how full the service's bar is, from 0 to 1.
func (c ServiceContext) Progress(fraction float64) {
	if !(fraction > 0) {
		fraction = 0
	} else if fraction > 1 {
		fraction = 1
	}
	c.words[progressWord] = math.Float64bits(fraction)
}

func (c ServiceContext) clear() {
	clear(c.words[progressWord:]) // the progress, the status and its detail
	if c.board.extras != nil {
		c.hold(c.firstSlot, Value{})
		c.hold(c.firstSlot+1, Value{})
	}
}

// ServiceStatus is what a service last reported for one agent.
type ServiceStatus struct {
	Status   Reason  `json:"status"`
	Why      Reason  `json:"why"`
	Progress float64 `json:"progress"`
	Active   bool    `json:"active"` // on the latest tick
}

// Service returns the status of a service, given by its index in Tree.Services.
func (b *Brain[A]) Service(index int) (status ServiceStatus) {
	b.tree.services[index].loadStatus(&b.ctx, &status)
	return status
}

func (s *service[A]) loadStatus(c *Context, into *ServiceStatus) {
	words := s.words(c)
	c.loadReason(words[statusWord:], s.firstSlot, &into.Status)
	c.loadReason(words[whyWord:], s.firstSlot+1, &into.Why)
	into.Progress = math.Float64frombits(words[progressWord])
	into.Active = words[flagsWord]&activeFlag != 0
}

// IsServiceActive is a quicker way to Service(index).Active.
func (b *Brain[A]) IsServiceActive(index int) bool {
	return b.tree.services[index].words(&b.ctx)[flagsWord]&activeFlag != 0
}

// ReportAll replaces every service's status, as for an agent that is stunned.
// Their details go, and their progress stays.
func (b *Brain[A]) ReportAll(status Reason) {
	for _, s := range b.tree.services {
		b.report(s, status, Reason{})
	}
	b.ctx.endTraceIfAny()
}

// Report replaces the status and the detail of one service, given by its index in Tree.Services.
func (b *Brain[A]) Report(index int, status, why Reason) {
	b.report(b.tree.services[index], status, why)
	b.ctx.endTraceIfAny()
}

func (b *Brain[A]) report(s *service[A], status, why Reason) {
	c := &b.ctx
	words := s.words(c)
	c.storeReason(words[statusWord:], s.firstSlot, &status)
	c.storeReason(words[whyWord:], s.firstSlot+1, &why)
	b.traceService(Reported, s)
}

func (c *Context) storeReason(words []uint64, slot int, r *Reason) {
	words[0], words[1], words[2] = r.id, math.Float64bits(r.x), math.Float64bits(r.y)
	if r.name != "" {
		c.hold(slot, Text(r.name))
	} else if c.board.extras != nil {
		c.hold(slot, Value{})
	}
}

func (c *Context) loadReason(words []uint64, slot int, into *Reason) {
	into.id, into.x, into.y = words[0], math.Float64frombits(words[1]), math.Float64frombits(words[2])
	into.name = ""
	if into.id != 0 {
		into.name = c.heldAt(slot).text
	}
}
