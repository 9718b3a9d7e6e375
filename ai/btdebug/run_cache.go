package btdebug

import (
	"bytes"
	"hash/maphash"
	"sync/atomic"

	"github.com/rimefall/rimefall/ai/bt"
)

// A runCache lets the agents of one tree share the runs that went alike. Each agent compares
// every run with its last, and a copy that many share stays in the CPU's cache. It also
// gathers their counts, so that the profile reads the steps once for all.
type runCache struct {
	slots [256]atomic.Pointer[sharedRun]
}

type sharedRun struct {
	steps     bt.Steps     // never changed
	uncounted atomic.Int64 // runs that the profile has yet to count
	evicted   atomic.Bool
}

var runSeed = maphash.MakeSeed()

// share returns the run with some steps.
func (c *runCache) share(steps bt.Steps, p *profile) *sharedRun {
	slot := &c.slots[maphash.Bytes(runSeed, steps)%uint64(len(c.slots))]
	if known := slot.Load(); known != nil && bytes.Equal(known.steps, steps) {
		return known
	}
	run := &sharedRun{steps: bytes.Clone(steps)}
	if old := slot.Swap(run); old != nil {
		old.evicted.Store(true)
		old.updateProfile(p)
	}
	return run
}

func (c *runCache) updateProfile(p *profile) {
	for i := range c.slots {
		if run := c.slots[i].Load(); run != nil {
			run.updateProfile(p)
		}
	}
}

// count notes that the run was taken some more times.
func (r *sharedRun) count(times int64, p *profile) {
	r.uncounted.Add(times)
	if r.evicted.Load() {
		r.updateProfile(p)
	}
}

func (r *sharedRun) updateProfile(p *profile) { p.addSteps(r.steps, r.uncounted.Swap(0)) }
