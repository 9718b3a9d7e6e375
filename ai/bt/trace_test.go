package bt_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

// traceEvents adds to a list those steps of a brain that a listener would get.
func traceEvents(brain *bt.Brain[*agent], events *[]bt.Event) {
	brain.Trace(&bt.Tracer[*agent]{After: func(trace *bt.Trace) {
		for step := range trace.Steps.All() {
			if step.Kind <= bt.Served {
				*events = append(*events, step.Event)
			}
		}
	}})
}

func TestATracerSeesWhatAListenerDoesAndChangesNothing(t *testing.T) {
	forRandomTrees(t, func(t *testing.T, tree *bt.Tree[*agent], random *rand.Rand) {
		watched, traced, both := tree.NewBrain(1), tree.NewBrain(1), tree.NewBrain(1)
		var want, alone, beside, heardBeside []bt.Event
		watched.Watch(func(e bt.Event) { want = append(want, e) })
		traceEvents(traced, &alone)
		traceEvents(both, &beside)
		both.Watch(func(e bt.Event) { heardBeside = append(heardBeside, e) })
		for tick := range propertyTicks {
			var agents [3]agent
			halts := random.IntN(10) == 0 || tick == propertyTicks-1
			for i, brain := range []*bt.Brain[*agent]{watched, traced, both} {
				brain.WaitForWork()
				brain.Tick(&agents[i], 1)
				if halts {
					brain.Halt(&agents[i])
				}
			}
			if !slices.Equal(agents[0].log, agents[1].log) || !bytes.Equal(saved(watched), saved(traced)) {
				t.Fatalf("tick %d:\nwatched %q\n traced %q", tick, agents[0].log, agents[1].log)
			}
		}
		for name, got := range map[string][]bt.Event{"a tracer": alone, "a tracer beside a listener": beside, "that listener": heardBeside} {
			if !slices.Equal(got, want) {
				t.Fatalf("%s got\n%v, want\n%v", name, got, want)
			}
		}
	})
}
