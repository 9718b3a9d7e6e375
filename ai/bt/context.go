package bt

// Context is what a node knows besides its agent: the time, the random stream
// and the blackboard. It is valid only during the call that it is passed to.
type Context struct {
	// words holds one bit for each running node, then the memory of the nodes
	// and services that need any. Compile decides the layout.
	words []uint64
	now   flicks
	dt    float64
	ticks uint32 // how often the current tree has run
	// branch is the index of the child that last gave a parent its result. The
	// root finishes last, so after a tick it is the root's.
	branch uint16
	stage  stage
	rand   Rand
	board  Blackboard
}

// stage is the root's latest Status between ticks. While a node's code runs it is
// firstNodeStage plus that node's index. One field does both jobs because a second
// would push every Brain into the allocator's next size.
type stage uint16

const firstNodeStage = stage(Running) + 1

func (s stage) inNode() bool { return s >= firstNodeStage }

func (s stage) status() Status {
	if s.inNode() {
		return 0
	}
	return Status(s)
}

// Dt returns the seconds that this tick covers. It is finite and never negative.
func (c *Context) Dt() float64 { return c.dt }

// Now returns the agent's clock: the sum of its ticks so far, this one included.
func (c *Context) Now() float64 { return toSeconds(c.now) }

// Rand returns the agent's random stream.
func (c *Context) Rand() *Rand { return &c.rand }

// Board returns the agent's blackboard.
func (c *Context) Board() *Blackboard { return &c.board }

// Explain attaches a reason to the result that the calling node is about to
// return. It does nothing unless the agent is watched.
func (c *Context) Explain(why Reason) {
	if w := c.watcher(); w != nil {
		w.reason = why
	}
}

// Fail explains why, and returns Failure for an action to return.
func (c *Context) Fail(why Reason) Status {
	c.Explain(why)
	return Failure
}

// Check returns ok for a condition to return, and if it is false explains why.
func (c *Context) Check(ok bool, whyNot Reason) bool {
	if !ok {
		c.Explain(whyNot)
	}
	return ok
}

func (c *Context) watcher() *watcher {
	if x := c.board.extras; x != nil {
		return x.watch
	}
	return nil
}
