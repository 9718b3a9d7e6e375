package main

import (
	"fmt"

	"github.com/rimefall/rimefall/game/world"
)

// These are in ticks.
const (
	rerunEvery  = 900
	rerunLength = 60
)

// rerunChecker plays the latest ticks again now and then, which must end in the same hash.
// It takes turns to do that in a fork and in the world itself after a restore. Once in a
// scenario it does so in a new world, whose caches are cold, with several workers.
type rerunChecker struct {
	*scenario
	snapshot *world.Snapshot
	fork     *world.World
}

// rerunWorkers are the numbers of workers to try. A scenario's own small world runs on one.
var rerunWorkers = [...]int{2, 3, 8}

// check is called after every tick.
func (c *rerunChecker) check(w *world.World) error {
	round := uint64((w.Tick() - 1) / rerunEvery)
	inNewWorld := round == c.number%5
	inFork := !inNewWorld && (round+c.number/4)%2 == 0
	if w.Tick()%rerunEvery == rerunEvery-rerunLength {
		if inFork {
			c.fork = w.Fork(c.fork)
		} else {
			c.snapshot = w.Snapshot()
		}
	}
	if w.Tick()%rerunEvery != 0 {
		return nil
	}
	want := w.Hash()
	if inFork {
		return c.playOn(c.fork, want, "in a fork")
	}
	how := "after a restore"
	if inNewWorld {
		config := c.config
		config.Workers = rerunWorkers[c.number/3%uint64(len(rerunWorkers))]
		how = fmt.Sprintf("with %d workers", config.Workers)
		other, err := world.New(config)
		if err != nil {
			return err
		}
		w = other
	}
	if err := w.Restore(c.snapshot); err != nil {
		return err
	}
	return c.playOn(w, want, how)
}

func (c *rerunChecker) playOn(w *world.World, want uint64, how string) error {
	from := w.Tick()
	for _, in := range c.inputs[from:] {
		w.Step(in)
	}
	if w.Hash() != want {
		return fmt.Errorf("the run from tick %d differs %s", from, how)
	}
	return nil
}
