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

// hasPopularBeside reports whether many have followed a field toward a node next to goal.
// Then they are after something that moves, and will all want the new goal too.
func (c *fieldCache) hasPopularBeside(g *graph, goal int32) bool {
	for i := range c.fields {
		f := &c.fields[i]
		old := f.goal.Load()
		if old != noNode && f.uses.Load() >= popularUses && estimate(g.offsetTo(old, goal)) <= diagonalCost {
			f.uses.Store(0) // so that it vouches for one goal only
			return true
		}
	}
	return false
}

// start returns the field toward goal, and begins one if there is none.
func (c *fieldCache) start(g *graph, goal int32) *field {
	c.lock.Lock()
	defer c.lock.Unlock()
	if f := c.find(goal); f != nil {
		return f
	}
	spare := &c.fields[0]
	for i := range c.fields {
		if f := &c.fields[i]; f.lastUsed.Load() < spare.lastUsed.Load() {
			spare = f
		}
	}
	spare.lastUsed.Store(c.clock.Add(1))
	spare.restart(g, goal)
	return spare
}

func (c *fieldCache) forget() {
	for i := range c.fields {
		c.fields[i].goal.Store(noNode)
		c.fields[i].lastUsed.Store(0)
	}
}
