package bt_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

func TestResumeSequenceKeepsItsPlaceWhenHalted(t *testing.T) {
	chores := bt.ResumeSequence(script("a", "S"), job("b", 2), script("c", "SSSSSSF"))
	run(t, bt.Selector(script("alarm", "FRFFFFFF"), chores)).Expect(t,
		"running: alarm a b", "running: alarm; halted b", "running: alarm b", "success: alarm b c",
		"running: alarm a b", "success: alarm b c")
}

func TestRoundRobinStartsAfterTheLastSuccess(t *testing.T) {
	run(t, bt.RoundRobin(script("a", "SFFFFS"), script("b", "FFFFFF"), script("c", "FRSFRF"))).Expect(t,
		"success: a", "running: b c", "success: c", "failure: a b c", "running: a b c", "failure: c")
	run(t, bt.RoundRobin(script("a", "SFRF"), script("b", "F"))).Expect(t, "success: a", "failure: b a", "running: b a", "failure: a")
}

func TestSwitchRunsTheChildOfItsCase(t *testing.T) {
	cases := []bt.Value{bt.Text("work"), bt.Number(2)}
	a, b := job("a", 9), job("b", 9)
	for want, root := range map[string]node{
		"running: a|running: b; halted a|running: c; halted b|running: c": bt.Switch("k", cases, a, b, job("c", 9)),
		"running: a|running: b; halted a|failure:; halted b|failure:":     bt.Switch("k", cases, a, b),
		"running: c|running: b; halted c|running: c; halted b|running: c": bt.Switch("k", cases, a.Disabled(), b, job("c", 9)),
	} {
		r := run(t, root)
		var got []string
		for _, v := range []bt.Value{bt.Text("work"), bt.Number(2), bt.Text("2"), {}} {
			r.Brain.Board().Set("k", v)
			got = append(got, r.Tick().String())
		}
		equal(t, "ticks", strings.Join(got, "|"), want)
	}
	_, err := bt.Compile(bt.Switch("k", cases, a))
	equal(t, "too few children", strings.Contains(fmt.Sprint(err), "a child for each of its 2 cases"), true)
}

func TestForEachRunsItsChildForEachValueUntilItFails(t *testing.T) {
	show := bt.Action("show", func(a *agent, c *bt.Context) bt.Status {
		a.note(listing(c.Board()))
		return bt.Success
	})
	r := run(t, bt.ForEach("list", "ammo", bt.MemorySequence(show, bt.Delete[*agent]("list"), job("j", 1).Bind("ticks", "ammo"))))
	r.Brain.Board().Set("list", bt.ValueOf([]int{1, 2, 0, 1}))
	equal(t, "results", results(r, 3), "RFF")
	shown := slices.DeleteFunc(r.Agent.log, func(line string) bool { return !strings.HasPrefix(line, "ammo") })
	equal(t, "items", strings.Join(shown, "|"), "ammo=1 list=[1, 2, 0, 1] |ammo=2 |ammo=0 ")
	equal(t, "why", r.Why("for_each"), `the key "list" has no value`)
	equal(t, "an empty list", results(run(t, bt.ForEachOf(bt.List(), "k", script("a", "F"))), 1), "S")
}

func TestNestedForEachCannotHangAFrame(t *testing.T) {
	root := bt.Add[*agent]("ammo", 1)
	for range 40 {
		root = bt.ForEachOf(bt.ValueOf([]int{1, 2}), "k", root)
	}
	brain := bt.MustCompile(root).NewBrain(1)
	equal(t, "result", brain.Tick(nil, 1), bt.Running)
	first, _ := ammo.Get(brain.Board())
	brain.Tick(nil, 1)
	second, _ := ammo.Get(brain.Board())
	equal(t, "goes on", first > 1000 && second > first+1000, true)
}

func TestALoopInACleanupRunsAfterARestore(t *testing.T) {
	two := bt.ValueOf([]int{1, 2})
	r := run(t, bt.ForEachOf(two, "k", bt.Finally(script("body", "R"), bt.ForEachOf(two, "j", bt.Add[*agent]("ammo", 1)))))
	r.Tick()
	clone := r.Brain.Clone()
	clone.Halt(nil)
	equal(t, "cleanups", fmt.Sprint(ammo.Get(clone.Board())), "2 true")
}

func TestFinallyCleansUpOnce(t *testing.T) {
	r := run(t, bt.Finally(script("body", "SFRR"), job("clean", 2)))
	r.Expect(t, "success: body clean; halted clean", "failure: body clean; halted clean", "running: body")
	equal(t, "on a halt", r.Halt().String(), "none: clean; halted body clean")
	equal(t, "on another", r.Halt().String(), "none:")
	run(t, bt.Finally(script("body", "F"), script("clean", "S").Disabled())).Expect(t, "failure: body")
}

func TestThrottleRepeatsTheLastResult(t *testing.T) {
	run(t, bt.Throttle(2, script("a", "SFFFRS"))).Expect(t, "success: a", "success:", "failure: a", "failure:", "running: a", "success: a", "success:")
}

func TestARecheckingParallelWatchesOverAnAction(t *testing.T) {
	safe, work := script("safe", "SSFSSS"), job("work", 3)
	run(t, bt.ParallelRecheck(bt.All, 1, safe, work)).Expect(t,
		"running: safe work", "running: safe work", "failure: safe; halted work", "running: safe work", "running: safe work", "success: safe work")
}

func TestHaltFirstLetsTheLoserReleaseBeforeTheWinnerAcquires(t *testing.T) {
	urgent := bt.Sequence(script("hungry", "FFS"), bt.Invert(job("eat", 9)))
	late := "enter work, tick work, tick work, enter eat, tick eat, halt work"
	first := "enter work, tick work, tick work, halt work, enter eat, tick eat"
	for name, c := range map[string]struct {
		root node
		want string
	}{
		"by default": {bt.Selector(urgent, job("work", 9)), late},
		"selector":   {bt.Selector(urgent, job("work", 9)).HaltFirst(), first},
		"utility":    {bt.UtilitySelector(0, urgent.Weighted(2), job("work", 9)).HaltFirst(), first},
		"cleanup": {
			bt.Selector(bt.Sequence(script("hungry", "FFS"), bt.Delay(9, job("eat", 9))), bt.Finally(script("a", "R"), job("drop", 1))).HaltFirst(),
			"enter drop, tick drop, exit drop",
		},
	} {
		brain, a := bt.MustCompile(c.root).NewBrain(1), &agent{}
		for range 3 {
			brain.Tick(a, 1)
		}
		equal(t, name, strings.Join(a.log, ", "), c.want)
		equal(t, name+": the winner runs", brain.IsRunning(1), true)
	}
}

func TestDisabledNodesAreLeftOut(t *testing.T) {
	a, off := script("a", "S"), script("off", "F").Disabled()
	with := bt.Sequence(off, bt.Invert(bt.Selector(off, off)), bt.Finally(off, a), a)
	equal(t, "tree", bt.MustCompile(with).Fingerprint(), bt.MustCompile(bt.Sequence(a)).Fingerprint())
	_, err := bt.Compile(bt.Sequence(off))
	equal(t, "nothing left", fmt.Sprint(err), "bt: the root is disabled, or all that it would run is")
}

func TestKeptFieldsOutliveARun(t *testing.T) {
	r := run(t, tally.New())
	r.Ticks(4)
	r.Halt()
	r.Tick()
	equal(t, "states", strings.Join(r.Agent.log, ""), "serve  {false 0 0}serve  {false 0 1}serve  {false 1 1}serve  {false 0 2}serve  {false 0 2}")
}

// drawOrder is the definition of a random composite's draws.
func drawOrder(weights []float64, stream bt.Rand) (order []string) {
	weights = slices.Clone(weights)
	for {
		total := 0.0
		for _, w := range weights {
			total += w
		}
		if total == 0 {
			return order
		}
		pick, left := 0, stream.Range(0, total)
		for i := 0; i < len(weights) && left >= 0; i++ {
			if weights[i] > 0 {
				pick, left = i, left-weights[i]
			}
		}
		weights[pick] = 0
		order = append(order, fmt.Sprint(pick))
	}
}

func TestAWideRandomSelectorDrawsAsANarrowOneWould(t *testing.T) {
	for name, weight := range map[string]func(i int) float64{
		"equal":      func(int) float64 { return 1 },
		"uneven":     func(i int) float64 { return float64(i%7) / 10 },
		"far apart":  func(i int) float64 { return math.Pow(10, float64(9-i%25)) },
		"near to 0 ": func(i int) float64 { return float64(i%3) * math.SmallestNonzeroFloat64 },
	} {
		weights, children := make([]float64, 700), make([]node, 700)
		for i := range children {
			weights[i] = weight(i)
			children[i] = script(fmt.Sprint(i), "F").Weighted(weights[i])
		}
		r := run(t, bt.RandomSelector(children...))
		for range 3 {
			want := drawOrder(weights, *r.Brain.Rand())
			equal(t, name, slices.Equal(r.Tick().Ticked, want), true)
		}
	}
}

// BenchmarkRandomSelector gives the time for each child when all of them fail.
func BenchmarkRandomSelector(b *testing.B) {
	for _, children := range []int{99, 9999} {
		b.Run(fmt.Sprint(children), func(b *testing.B) {
			brain := bt.MustCompile(bt.RandomSelector(slices.Repeat([]node{script("a", "F")}, children)...)).NewBrain(1)
			for left := b.N; left > 0; left -= children {
				brain.Tick(nil, 1)
			}
		})
	}
}
