package btdebug

import "slices"

// A breakpointChecker steps a world and checks breakpoints. It remembers which held on the
// tick before, or a node that goes on running would stop the run on every tick.
type breakpointChecker struct {
	held      map[heldKey]bool
	observers map[int]*observer

	// These are for the program's own world.
	set *breakpointSet
	run *run
}

// step returns the first breakpoint that the tick makes true.
func (c *breakpointChecker) step(shapes *shapeCache, world Agents, breakpoints []breakpoint, step func() error) (*breakpointHit, error) {
	var observers []*observer
	previous := c.observers
	c.observers = map[int]*observer{}
	for _, id := range agentsWith(breakpoints, world) {
		if c.observers[id] != nil {
			continue
		}
		o := previous[id]
		if o == nil {
			o = newObserver(shapes, id)
		}
		c.observers[id] = o
		observers = append(observers, o)
	}
	if err := observeStep(world, observers, step); err != nil {
		return nil, err
	}
	if c.held == nil {
		c.held = map[heldKey]bool{}
	}
	var first *breakpointHit
	for _, o := range observers {
		if hit := firstHit(breakpoints, o.read(world), c.held); first == nil {
			first = hit
		}
	}
	return first, nil
}

// agentsWith lists the agents that the breakpoints may stop at, some more than once.
func agentsWith(breakpoints []breakpoint, world Agents) (ids []int) {
	anyAgent := false
	for _, b := range breakpoints {
		anyAgent = anyAgent || b.Agent == 0
		ids = append(ids, b.Agent)
	}
	if anyAgent {
		for _, agent := range world.Agents() {
			ids = append(ids, agent.ID)
		}
	}
	return ids
}

// stepLive is step for the program's own world, whose breakpoints a page may change at any time.
func (c *breakpointChecker) stepLive(d *Debugger, current *run, live Agents, step func()) *breakpointHit {
	set := d.breakpoints.Load()
	if set == nil {
		*c = breakpointChecker{}
		step()
		return nil
	}
	if current != c.run {
		*c = breakpointChecker{run: current}
	}
	if set != c.set && set.run == current {
		c.takeNew(set)
	}
	c.set = set
	hit, _ := c.step(&d.shapes, live, set.list, func() error {
		step()
		return nil
	})
	return hit
}

// takeNew notes which of a set's new breakpoints held when they were set. The program may have
// gone on since, so for those that it had already, what the checker knows is more recent.
func (c *breakpointChecker) takeNew(set *breakpointSet) {
	held := map[heldKey]bool{}
	for key := range c.held {
		if c.set.has(key.breakpoint) {
			held[key] = true
		}
	}
	for key := range set.held {
		if !c.set.has(key.breakpoint) {
			held[key] = true
		}
	}
	c.held = held
}

// has reports whether a set, which may be nil, has a breakpoint.
func (s *breakpointSet) has(b breakpoint) bool { return s != nil && slices.Contains(s.list, b) }
