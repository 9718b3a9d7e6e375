package bt

// service is a compiled Service.
type service[A any] struct {
	part
	info     *ServiceInfo
	before   bool
	steady   bool // between its ticks there is nothing to do but count the time
	schedule params[schedule]
	interval flicks     // unless a key stands for it
	bindings []*binding // of its own parameters and of its schedule, if it has any
	layout   stateLayout

	tick        func(A, ServiceContext)
	start, stop func(A, ServiceContext) // both nil, or neither
}

// The words that each agent keeps for each service. A ServiceTask's state follows them.
const (
	flagsWord = iota
	accumulatedWord
	dueWord // 1 more than a deviating interval, or 0 until that is drawn
	lastTickWord
	progressWord
	statusWord   // a Reason takes three, and a slot for its name
	whyWord      = statusWord + 3
	serviceWords = whyWord + 3
)

const (
	activeFlag    = 1 << iota // on this tick
	wasActiveFlag             // on the tick before
	startedFlag               // it has had a Start, and no Stop since
)

type serviceState = [serviceWords]uint64

func (s *service[A]) words(c *Context) *serviceState { return (*serviceState)(c.words[s.memory:]) }

func (s *service[A]) flags(c *Context) *uint64 { return &c.words[s.memory+flagsWord] }

// markServices notes whether a node is active. If a composite is not, neither is any node below it.
func (b *Brain[A]) markServices(n *node[A], active bool) {
	if active {
		for _, s := range n.services {
			*s.flags(&b.ctx) |= activeFlag
		}
		return
	}
	for _, s := range n.servicesBelow {
		*s.flags(&b.ctx) &^= activeFlag
	}
}

// TickServices gives the time of the latest Run to the active services, and ticks
// those that are due. It is the last step of Tick.
func (b *Brain[A]) TickServices(a A) {
	c, tree := &b.ctx, b.tree
	if tree.stops {
		// All that stop do so before any starts, so that one can hand something to another.
		for _, s := range tree.services {
			if b.tree == tree && *s.flags(c)&activeFlag == 0 {
				b.stopService(s, a)
			}
		}
	}
	step := toFlicks(c.dt)
	for _, s := range tree.services {
		if b.tree != tree {
			return // a service has swapped it
		}
		switch words := s.words(c); {
		case words[flagsWord]&activeFlag == 0:
			words[flagsWord] &= startedFlag
		case s.before:
		case s.steady && words[flagsWord]&wasActiveFlag != 0 && words[accumulatedWord]+step < s.interval:
			words[accumulatedWord] += step // all that stepService would do
		default:
			b.stepService(s, a, step)
		}
	}
	if c.board.extras != nil {
		c.endTraceIfAny()
	}
}

// tickBefore makes a node tick some services as it is reached.
func tickBefore[A any](n *node[A], services []*service[A]) {
	n.wrap(func(b *Brain[A], a A, resumed bool, inner runFunc[A]) Status {
		for _, s := range services {
			// A loop may reach the node twice in a tick, and the time must count once.
			if flags := s.flags(&b.ctx); *flags&activeFlag == 0 {
				*flags |= activeFlag
				b.stepService(s, a, toFlicks(b.ctx.dt))
			}
		}
		return inner(b, a, resumed)
	})
}

// stepService gives an active service a step of time, and ticks it if it is due.
func (b *Brain[A]) stepService(s *service[A], a A, step flicks) {
	c, tree := &b.ctx, b.tree
	words := s.words(c)
	for _, binding := range s.bindings {
		if whyNot, ok := binding.read(c); !ok {
			s.context(c).clear()
			s.context(c).Report(whyNot)
			b.traceService(Reported, s)
			return
		}
	}
	activated := words[flagsWord]&wasActiveFlag == 0
	words[flagsWord] |= wasActiveFlag
	if s.start != nil && words[flagsWord]&startedFlag == 0 {
		words[flagsWord] |= startedFlag
		b.callService(s, s.start, a, s.context(c))
		if b.tree == tree {
			b.traceService(Reported, s)
		}
	}
	if b.tree != tree || !s.advance(c, words, step, activated) {
		return
	}
	context := s.context(c)
	words[lastTickWord] = c.now
	context.clear()
	b.callService(s, s.tick, a, context)
	if w := c.watcher(); w != nil && b.tree == tree {
		b.traceService(Served, s)
		if w.notify != nil {
			w.notify(Event{Kind: Served, Node: s.info.Node, Service: s.info.Index, Reason: b.Service(s.info.Index).Status})
		}
	}
}

// stopServices stops those that are chosen by their index. A swap that one asks for has to wait.
func (b *Brain[A]) stopServices(a A, chosen func(index int) bool) {
	outer := b.ctx.stage
	b.ctx.stage = max(outer, firstNodeStage)
	for i, s := range b.tree.services {
		if chosen(i) {
			b.stopService(s, a)
		}
	}
	b.ctx.stage = outer
}

func (b *Brain[A]) stopService(s *service[A], a A) {
	words := s.words(&b.ctx)
	started := words[flagsWord]&startedFlag != 0
	words[flagsWord] = 0
	if started && s.stop != nil {
		b.callService(s, s.stop, a, s.context(&b.ctx))
	}
}

// callService calls one of a service's functions, and names the service if that panics.
func (b *Brain[A]) callService(s *service[A], code func(A, ServiceContext), a A, c ServiceContext) {
	returned := false
	defer func() {
		if !returned {
			b.ctx.stage = 0 // no node is to blame
			panicIn("service", s.info.Index, s.info.Name, s.info.Origin, recover())
		}
	}()
	if w := b.ctx.watcher(); w == nil {
		code(a, c)
	} else {
		caller := w.switchTo(Part(len(b.tree.nodes) + s.info.Index))
		code(a, c)
		w.switchTo(caller)
	}
	returned = true
}

// advance accumulates a step of time and reports whether the service is due.
func (s *service[A]) advance(c *Context, words *serviceState, step flicks, activated bool) bool {
	schedule, interval := s.schedule.of(c), s.interval
	if s.schedule.binding != nil {
		interval = toFlicks(schedule.Interval)
	}
	if schedule.Deviation > 0 {
		if words[dueWord] == 0 {
			words[dueWord] = 1 + c.rand.around(schedule.Interval, schedule.Deviation)
		}
		interval = words[dueWord] - 1
	}
	accumulated := words[accumulatedWord] + step
	switch {
	case interval == 0, activated && schedule.OnActivation:
		accumulated = 0
	case accumulated >= interval:
		accumulated %= interval // one long frame banks no burst of ticks
	default:
		words[accumulatedWord] = accumulated
		return false
	}
	words[accumulatedWord], words[dueWord] = accumulated, 0
	return true
}
