package bt_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
)

func TestAgentsOnOneTreeShareNoState(t *testing.T) {
	tree := bt.MustCompile(everything())
	final := func(seed uint64) []byte {
		brain := tree.NewBrain(seed)
		for range 500 {
			brain.Tick(&agent{}, 0.1)
		}
		return saved(brain)
	}
	var crowd sync.WaitGroup
	together := make([][]byte, 4)
	for i := range together {
		crowd.Go(func() { together[i] = final(uint64(i)) })
	}
	crowd.Wait()
	for i, got := range together {
		equal(t, "same as alone", bytes.Equal(got, final(uint64(i))), true)
	}
	equal(t, "seeds agree", bytes.Equal(together[0], together[1]), false)
}

func TestHaltInterruptsAndNotTickingPauses(t *testing.T) {
	r := run(t, bt.Sequence(job("work", 3)))
	equal(t, "before", results(r, 2), "RR")
	equal(t, "halt", r.Halt().String(), "none:; halted work")
	equal(t, "halt again", r.Halt().String(), "none:")
	equal(t, "starts over", results(r, 2), "RR")
	equal(t, "clock", r.Brain.Now(), 4)
	equal(t, "resumes", results(r, 1), "S")
}

func TestSwapKeepsBlackboardClockAndRandomStream(t *testing.T) {
	r := run(t, bt.Sequence(bt.Set[*agent]("k", bt.Number(7)), job("old", 9)))
	r.Ticks(5)
	stream := *r.Brain.Rand()
	r.Brain.Swap(r.Agent, bt.MustCompile(bt.Sequence(script("new", "RF")).With(pulse("p", 0))))
	equal(t, "last call", r.Agent.log[len(r.Agent.log)-1], "halt old")
	r.Expect(t, "running: new; served p")
	value, _ := r.Brain.Board().Get("k")
	equal(t, "value", value, bt.Number(7))
	equal(t, "clock", r.Brain.Now(), 6)
	equal(t, "stream", *r.Brain.Rand(), stream)
	equal(t, "elapsed", r.Why("p"), "beat after 1.00s")
}

func TestActiveChild(t *testing.T) {
	a, b := script("a", "RSF"), bt.Sequence(script("x", "S"), script("y", "RRF")).Named("b")
	for want, root := range map[string]node{
		"a a b": bt.Selector(a, b),
		"a b b": bt.MemorySequence(a, b),
		"b b b": bt.Invert(b),
		"a a a": a,
		"b b x": bt.Parallel(script("x", "SSF").Named("x"), bt.Sequence(script("y", "RS")).Named("b"), script("z", "S")),
	} {
		brain := bt.MustCompile(root).NewBrain(1)
		equal(t, "before the first tick", brain.ActiveChild(), "")
		var got []string
		for range 3 {
			brain.Tick(nil, 1)
			got = append(got, brain.ActiveChild())
		}
		equal(t, "children", strings.Join(got, " "), want)
		brain.Halt(nil)
		equal(t, "after a halt", brain.ActiveChild(), "")
	}
}

func TestWatchGivesEventsInOrderWithReasons(t *testing.T) {
	tooFar := bt.NewReason("%.1f tiles, range %.0f")
	near := bt.Condition("near", func(_ *agent, c *bt.Context) bool { return c.Check(false, tooFar.With(9.2, 7)) })
	r := run(t, bt.Selector(near, bt.Timeout(1, script("walk", "R"))))
	r.Tick()
	var got []string
	for _, e := range r.Tick().Events {
		got = append(got, strings.TrimSpace(fmt.Sprintln(e.Kind, r.Brain.Tree().Nodes()[e.Node].Name, e.Reason)))
	}
	equal(t, "events", strings.Join(got, "\n"), `resumed selector
entered near
returned near 9.2 tiles, range 7
resumed timeout
halted walk
returned timeout timed out after 1s
returned selector`)
}

func TestNonsenseTimeStepsLeaveTheClockAlone(t *testing.T) {
	brain := bt.MustCompile(bt.Condition("dt", func(_ *agent, c *bt.Context) bool { return c.Dt() == 0 })).NewBrain(1)
	for _, dt := range []float64{-1, math.NaN(), math.Inf(1), math.Inf(-1)} {
		equal(t, fmt.Sprint("the leaf gets 0 for ", dt), brain.Tick(nil, dt), bt.Success)
	}
	equal(t, "clock", brain.Now(), 0)
}

func TestASwapFromInsideTheTreeWaitsForTheEndOfItsRun(t *testing.T) {
	var r *bttest.Runner[*agent]
	next := bt.MustCompile(script("zombie", "R"))
	for name, swap := range map[string]func(){
		"Swap":   func() { r.Brain.Swap(r.Agent, next) },
		"Reload": func() { r.Brain.Reload(r.Agent, next) },
	} {
		turn := bt.Action("turn", func(*agent, *bt.Context) bt.Status {
			swap()
			return bt.Success
		})
		r = run(t, bt.MemorySequence(turn, bt.Timeout(9, job("work", 9))).With(pulse("p", 0)))
		r.Tick()
		equal(t, name+" from a leaf", strings.Join(r.Agent.log, ", "), "enter work, tick work, halt work")
		r.Expect(t, "running: zombie")

		r = run(t, bt.Sequence(job("work", 9)).With(bt.NewService("turn", 0, func(*agent, bt.ServiceContext) { swap() }), pulse("p", 0)))
		r.Tick()
		equal(t, name+" from a service", strings.Join(r.Agent.log, ", "), "enter work, tick work, halt work")
		r.Expect(t, "running: zombie")
	}
}

func TestAPanicNamesItsNodeOrService(t *testing.T) {
	cause := errors.New("out of cheese")
	leaf := bt.Condition("sniff", func(*agent, *bt.Context) bool { panic(cause) })
	service := bt.NewService("whiff", 0, func(*agent, bt.ServiceContext) { panic(cause) })
	brittle := bt.DefineTask("brittle", "", bt.None{}, bt.Task[*agent, bt.None, bt.None]{
		Tick: func(*agent, *bt.Context, *bt.None, *bt.None) bt.Status { return bt.Running },
		Halt: func(*agent, *bt.Context, *bt.None, *bt.None) { panic(cause) },
	}).New()
	for want, root := range map[string]node{
		`node 2 "sniff"`:                bt.Sequence(script("a", "S"), leaf),
		`node 1 "sniff" (mouse.yaml:4)`: bt.Invert(leaf.From(bt.Origin{File: "mouse.yaml", Line: 4})),
		`node 1 "brittle"`:              bt.Sequence(brittle),
		`service 0 "whiff"`:             script("a", "R").With(service),
		`service 1 "whiff"`:             script("a", "R").With(pulse("p", 9), service.Before()),
	} {
		brain := bt.MustCompile(root).NewBrain(1)
		func() {
			defer func() {
				err, _ := recover().(error)
				equal(t, "panic", fmt.Sprint(err), "bt: "+want+" panicked: out of cheese")
				equal(t, "wraps the cause", errors.Is(err, cause), true)
			}()
			brain.Tick(&agent{}, 1)
			brain.Halt(&agent{})
		}()
	}
}

// everything uses a task, services and each built-in node of version 1. The saved samples are of this very tree.
func everything() node {
	quiet := bt.DefineTask("quiet", "", bt.None{}, bt.Task[*agent, bt.None, bt.None]{
		Tick: func(*agent, *bt.Context, *bt.None, *bt.None) bt.Status { return bt.Running },
	}).New()
	report := bt.NewService("report", 0.3, func(_ *agent, c bt.ServiceContext) {
		c.Report(beat.With(c.Elapsed(), c.Rand().Float64()))
	})
	wait := bt.WaitAbout[*agent](0.3, 0.2)
	forever := func(n node) node { return bt.Repeat(bt.Forever, bt.ForceSuccess(n)) }
	return bt.Parallel(
		forever(bt.RandomSelector(bt.Chance(0.5, wait), bt.Limit(3, wait).Weighted(2), bt.Timeout(0.2, quiet))),
		forever(bt.RandomSequence(bt.Add[*agent]("n", 1), bt.Delay(0.1, bt.Set[*agent]("s", bt.Text("x"))), bt.Delete[*agent]("s"))),
		forever(bt.UtilitySelector(1, bt.Cooldown(1, wait).ScoredByKey("n"), bt.Retry(2, bt.Invert(wait)))),
		forever(bt.MemorySelector(bt.Guard("s", bt.IsSet, bt.Value{}, quiet), bt.UntilSuccess(script("a", "FRS")))),
		forever(bt.MemorySequence(bt.Compare[*agent]("n", bt.Greater, bt.Number(3)), bt.UntilFailure(bt.ForceFailure(wait)))),
		forever(bt.Selector(script("b", "FFR"), bt.Subtree("s", bt.Sequence(wait).With(report.OnActivation())))),
	).With(report.Deviating(0.1))
}

type countingState struct {
	Done  bool
	Left  float32
	Total int `keep:"true"`
}

// everythingOfVersion2 is everything for what came with that version.
func everythingOfVersion2() node {
	counting := bt.DefineTask("counting", "", bt.None{}, bt.Task[*agent, bt.None, countingState]{
		Enter: func(_ *agent, _ *bt.Context, _ *bt.None, s *countingState) { s.Left = 0.25 },
		Tick: func(_ *agent, c *bt.Context, _ *bt.None, s *countingState) bt.Status {
			s.Total++
			s.Left -= float32(c.Dt())
			if s.Done = s.Left <= 0; s.Done {
				return bt.Success
			}
			return bt.Running
		},
	}).New()
	naming := bt.NewReason("saw %s")
	watch := bt.DefineServiceTask("watch", "", 0.3, bt.None{}, bt.ServiceTask[*agent, bt.None, int16]{
		Start: func(_ *agent, _ bt.ServiceContext, _ *bt.None, starts *int16) { *starts++ },
		Tick:  func(_ *agent, c bt.ServiceContext, _ *bt.None, _ *int16) { c.Report(naming.Named("a wolf")) },
	}).New()
	number := bt.Number
	pause := bt.Wait[*agent](0).Bind("seconds", "pause")
	forever := func(n node) node { return bt.Repeat(bt.Forever, bt.ForceSuccess(n)) }
	counter := bt.Subtree("counter", bt.MemorySequence(bt.Add[*agent]("n", 1), pause).Declare(bt.KeyInfo{Name: "n", Local: true}))
	return bt.Parallel(
		forever(bt.ForEach("pauses", "pause", bt.RoundRobin(pause, counting, counter))),
		forever(bt.Selector(script("a", "FFFFFFFR"), bt.ResumeSequence(counting, bt.Finally(pause, bt.Add[*agent]("ends", 1)))).HaltFirst()),
		forever(bt.Switch("pause", []bt.Value{number(0.1), number(0.3)}, counting.With(watch), counter, bt.Throttle(1, script("b", "SF")))),
		forever(bt.ParallelRecheck(bt.All, 1, script("c", "SSSSF"), counting).With(watch.Before().Bind("interval", "pause"))),
	).Declare(bt.KeyInfo{Name: "pauses", Default: bt.List(number(0.1), number(0.2), number(0.3))})
}

func saved(b *bt.Brain[*agent]) []byte {
	data, _ := b.MarshalBinary()
	return data
}

func BenchmarkEveryNode(b *testing.B) {
	brain := bt.MustCompile(bt.Parallel(everything(), everythingOfVersion2())).NewBrain(1)
	b.ReportAllocs()
	for b.Loop() {
		brain.Tick(nil, 1.0/60)
	}
}

func TestSteadyTicksAndSnapshotsAllocateNothing(t *testing.T) {
	wide := bt.RandomSelector(slices.Repeat([]node{script("x", "F")}, 100)...)
	brain := bt.MustCompile(bt.Parallel(everything(), everythingOfVersion2(), bt.UntilSuccess(wide))).NewBrain(1)
	brain.Board().Grow(8)
	snapshot, buffer := brain.Clone(), make([]byte, 0, 1<<15)
	// The count is the whole process's, so it is averaged over a few runs to lose a stray one.
	equal(t, "allocations", testing.AllocsPerRun(4, func() {
		for range 300 {
			brain.Tick(nil, 0.1)
			snapshot.CopyFrom(brain)
			buffer, _ = brain.AppendBinary(buffer[:0])
			_ = brain.ActiveChild()
		}
	}), 0)
}
