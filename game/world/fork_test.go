package world_test

import (
	"math"
	"testing"

	"github.com/rimefall/rimefall/game/world"
)

func TestAForkRunsAsItsWorldThenDoes(t *testing.T) {
	t.Parallel()
	const ahead = 120
	p, inputs := brawl(t, 4, 15*ahead)
	w := p.Play().World
	var fork *world.World
	for ; len(inputs) > 0; inputs = inputs[ahead:] {
		before := w.Hash()
		fork = w.Fork(fork)
		equal(t, "the fork's hash", fork.Hash(), before)
		for range ahead { // another future first, which must leave nothing behind
			fork.Step(world.Input{MoveX: 127, Buttons: world.Bolt | world.Nova})
		}
		fork = w.Fork(fork)
		for _, in := range inputs[:ahead] {
			fork.Step(in)
		}
		equal(t, "the world's hash meanwhile", w.Hash(), before)
		for _, in := range inputs[:ahead] {
			w.Step(in)
		}
		equal(t, "the hash of the future", fork.Hash(), w.Hash())
	}
}

func TestAForkSharesNoChangingMemoryAndAllocatesNothingOnceWarm(t *testing.T) {
	var fork *world.World
	sampleStates(t, func(w *world.World) {
		forkAgain := func() { fork = w.Fork(fork) }
		runAhead := func() {
			forkAgain()
			for range 60 {
				fork.Step(world.Input{Buttons: world.Bolt})
			}
		}
		// The count is the whole process's, so the least of a few is the fork's own.
		allocations := math.Inf(1)
		for range 3 {
			next := runAhead // AllocsPerRun calls once to warm up, and counts the second call
			allocations = min(allocations, testing.AllocsPerRun(1, func() {
				next()
				next = forkAgain
			}))
		}
		equal(t, "allocations", allocations, 0)
		copied := ownedMemory(world.StateOf(fork))
		for address, field := range ownedMemory(world.StateOf(w)) {
			if copied[address] != "" {
				t.Fatalf("tick %d: %s is shared with the fork", w.Tick(), field)
			}
		}
	})
}

func TestAForkOfAnotherRunIsNotOverwritten(t *testing.T) {
	p, _ := brawl(t, 1, 0)
	w, other := p.Play().World, p.Play().Wait(5).World
	fork := w.Fork(other)
	equal(t, "the other's tick", other.Tick(), 5)
	equal(t, "the fork's hash", fork.Hash(), w.Hash())
}
