package nav

import (
	"sync"
	"sync/atomic"
)

// fieldCache holds a graph's few fields. A new one takes the place of the least recently used.
type fieldCache struct {
	fields [3]field
	clock  atomic.Int32 // counts the fields that have been started
	lock   sync.Mutex   // held to start one
}

// find returns the field toward goal, or nil.
func (c *fieldCache) find(goal int32) *field {
	for i := range c.fields {
		f := &c.fields[i]
		if f.goal.Load() != goal {
			continue
		}
		if now := c.clock.Load(); f.lastUsed.Load() != now {
			f.lastUsed.Store(now)
		}
		if f.uses.Load() < popularUses {
			f.uses.Add(1)
		}
		return f
	}
	return nil
}

const popularUses = 32

// follow returns the field toward goal. If many have used one toward a node next to goal, they are after
// something that moves and will all want the new goal, so that field is turned to it. Otherwise it is nil.
func (c *fieldCache) follow(g *graph, goal int32) *field {
	if f := c.find(goal); f != nil {
		return f
	}
	c.lock.Lock()
	defer c.lock.Unlock()
	if f := c.find(goal); f != nil { // another reader has just turned it
		return f
	}
	for i := range c.fields {
		f := &c.fields[i]
		old := f.goal.Load()
		if old != noNode && f.uses.Load() >= popularUses && estimate(g.offsetTo(old, goal)) <= diagonalCost {
			f.lastUsed.Store(c.clock.Add(1))
			f.restart(g, goal)
			return f
		}
	}
	return nil
}

// start begins a field toward goal, unless there is one.
func (c *fieldCache) start(g *graph, goal int32) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.find(goal) != nil {
		return
	}
	spare := &c.fields[0]
	for i := range c.fields {
		if f := &c.fields[i]; f.lastUsed.Load() < spare.lastUsed.Load() {
			spare = f
		}
	}
	spare.lastUsed.Store(c.clock.Add(1))
	spare.restart(g, goal)
}

func (c *fieldCache) forget() {
	for i := range c.fields {
		c.fields[i].goal.Store(noNode)
		c.fields[i].lastUsed.Store(0)
	}
}
