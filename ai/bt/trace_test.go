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
			skipsClear := random.IntN(4) == 0 // so the run itself must switch services off
			for i, brain := range []*bt.Brain[*agent]{watched, traced, both} {
				brain.WaitForWork()
				if !skipsClear {
					brain.Clear()
				}
				brain.Run(&agents[i], 1)
				brain.TickServices(&agents[i])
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

func TestATracerSeesEveryNodeAboveADeepCondition(t *testing.T) {
	for depth := range 8 {
		for _, passes := range []bool{false, true} {
			branch := bt.Condition("deep", func(*agent, *bt.Context) bool { return passes })
			for range depth {
				branch = bt.Sequence(branch, bt.Script[*agent]("S"))
			}
			tree := bt.MustCompile(bt.Selector(branch, bt.Script[*agent]("R")))
			watched, traced := tree.NewBrain(1), tree.NewBrain(1)
			var want, got []bt.Event
			watched.Watch(func(e bt.Event) { want = append(want, e) })
			traceEvents(traced, &got)
			watched.Tick(&agent{}, 1)
			traced.Tick(&agent{}, 1)
			if !slices.Equal(got, want) {
				t.Errorf("%d deep, passing %v: got\n%v, want\n%v", depth, passes, got, want)
			}
		}
	}
}

func TestATracedRunSwitchesOffTheServicesOfABranchThatFails(t *testing.T) {
	open := true
	door := bt.Condition("open", func(*agent, *bt.Context) bool { return open })
	watch := bt.NewService("watch", 0, func(*agent, bt.ServiceContext) {})
	brain := bt.MustCompile(bt.Selector(bt.Sequence(door).With(watch), bt.Script[*agent]("R"))).NewBrain(1)
	traceEvents(brain, new([]bt.Event))
	for _, open = range []bool{true, false} {
		brain.Run(&agent{}, 1) // with no Clear before it
		if got := brain.IsServiceActive(0); got != open {
			t.Errorf("with the condition %v, the service's activity is %v", open, got)
		}
	}
}
