package bt

// Context is what a node knows besides its agent: the time, the random stream
// and the blackboard. It is valid only during the call that it is passed to.
type Context struct {
	// words holds one bit for each running node, then the memory of the nodes
	// and services that need any. Compile decides the layout.
	words []uint64
	watch *watcher
	now   flicks
	dt    float64
	ticks uint32 // how often the current tree has run
	// branch is the index of the child that last gave a parent its result. The
	// root finishes last, so after a tick it is the root's.
	branch uint16
	status Status
	rand   Rand
	board  Blackboard
}

// Dt returns the seconds that this tick covers.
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
	if c.watch != nil {
		c.watch.reason = why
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
