package bt_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
)

const (
	propertyTrees = 400
	propertyTicks = 40
)

// grower makes random trees of every kind of node. Each task and service has a name of its own.
type grower struct {
	*rand.Rand
	names int
}

func (g *grower) name() string {
	g.names++
	return fmt.Sprint("n", g.names)
}

func (g *grower) leaf() node {
	switch g.IntN(7) {
	case 0:
		odds := g.Float64()
		return bt.Condition("coin", func(_ *agent, c *bt.Context) bool { return c.Rand().Float64() < odds })
	case 1:
		return bt.WaitAbout[*agent](2, 2)
	case 2:
		return bt.Add[*agent]("k", float64(g.IntN(5)-2))
	case 3, 4:
		return jobType.New(func(p *jobParams) { *p = jobParams{g.name(), 1 + g.IntN(5), g.IntN(2) == 0} })
	}
	letters := make([]byte, 1+g.IntN(7))
	for i := range letters {
		letters[i] = "RSF"[g.IntN(3)]
	}
	return script(g.name(), string(letters))
}

func (g *grower) decorator(child node) node {
	n := g.IntN(4)
	options := []node{
		bt.Invert(child), bt.ForceSuccess(child), bt.ForceFailure(child), bt.UntilFailure(child), bt.UntilSuccess(child),
		bt.Repeat(n-1, child), bt.Retry(n-1, child), bt.Timeout(float64(n), child), bt.Delay(float64(n), child),
		bt.Limit(n*3, child), bt.Chance(0.7, child), bt.Guard("k", bt.NotEqual, bt.Number(1), child),
		bt.CooldownWith(2, bt.CooldownOptions{AfterFailure: n == 1, AfterHalt: n == 2, ResetOnLeave: n == 3}, child),
		throttle(g.name(), 1+n, child),
	}
	return options[g.IntN(len(options))]
}

func (g *grower) tree(depth int) node {
	if depth == 0 || depth < 4 && g.IntN(4) == 0 {
		return g.leaf()
	}
	if g.IntN(5) == 0 {
		return g.decorator(g.tree(depth - 1))
	}
	children := make([]node, 1+g.IntN(4))
	for i := range children {
		children[i] = g.tree(depth - 1)
	}
	composite := []node{bt.Sequence(children...), bt.Selector(children...)}[g.IntN(2)]
	if g.IntN(3) == 0 {
		scored := slices.Clone(children)
		scored[0] = scored[0].ScoredByKey("k")
		composite = []node{
			bt.MemorySequence(children...), bt.MemorySelector(children...), bt.RandomSequence(children...),
			bt.RandomSelector(children...), bt.UtilitySelector(0.5, scored...),
			bt.ParallelUntil(1+g.IntN(len(children)), 1+g.IntN(len(children)), children...),
			shifts(1+g.IntN(3), children...),
		}[g.IntN(7)]
	}
	if g.IntN(5) == 0 {
		composite = composite.With(pulse(g.name(), 0), pulse(g.name(), 2).Deviating(1).OnActivation())
	}
	return composite
}

func forRandomTrees(t *testing.T, property func(t *testing.T, tree *bt.Tree[*agent], random *rand.Rand)) {
	for seed := range uint64(propertyTrees) {
		g := grower{Rand: rand.New(rand.NewPCG(seed, 0))}
		property(t, bt.MustCompile(g.tree(4+int(seed%2))), g.Rand)
		if t.Failed() {
			t.Fatalf("on the tree of seed %d", seed)
		}
	}
}

func TestEveryEnterHasOneExitOrHalt(t *testing.T) {
	halts := 0
	forRandomTrees(t, func(t *testing.T, tree *bt.Tree[*agent], random *rand.Rand) {
		r := bttest.NewRunner(tree, &agent{})
		r.Dt = 1
		for range propertyTicks {
			if r.Tick(); random.IntN(20) == 0 {
				r.Halt()
			}
		}
		r.Halt()
		equal(t, "events", r.Err(), nil)

		// The tasks' own hooks must tell the same story as the events.
		open := map[string]bool{}
		for _, line := range r.Agent.log {
			verb, name, _ := strings.Cut(line, " ")
			if verb != "serve" {
				equal(t, "open at "+line, open[name], verb != "enter")
				open[name] = verb == "enter" || verb == "tick"
			}
			if verb == "halt" {
				halts++
			}
		}
		for name, isOpen := range open {
			equal(t, name+" left open", isOpen, false)
		}
	})
	if halts < propertyTrees {
		t.Errorf("only %d halts: the trees are too tame to show anything", halts)
	}
}

func TestWatchingChangesNothing(t *testing.T) {
	forRandomTrees(t, func(t *testing.T, tree *bt.Tree[*agent], _ *rand.Rand) {
		watched, plain := tree.NewBrain(1), tree.NewBrain(1)
		watched.Watch(func(bt.Event) {})
		for tick := range propertyTicks {
			var a, b agent
			watched.Clear()
			watched.Run(&a, 1)
			watched.TickServices(&a)
			plain.Tick(&b, 1)
			if !slices.Equal(a.log, b.log) || !bytes.Equal(saved(watched), saved(plain)) {
				t.Errorf("tick %d:\nwatched %q\n  plain %q", tick, a.log, b.log)
				return
			}
		}
	})
}

func TestRestoringAtAnyTickChangesNothing(t *testing.T) {
	forRandomTrees(t, func(t *testing.T, tree *bt.Tree[*agent], _ *rand.Rand) {
		var want, viaBytes, viaClone agent
		straight, restored, cloned := tree.NewBrain(1), tree.NewBrain(1), tree.NewBrain(1)
		for range propertyTicks {
			straight.Tick(&want, 1)

			data := saved(restored)
			restored = tree.NewBrain(99)
			equal(t, "error", restored.UnmarshalBinary(data), nil)
			restored.Tick(&viaBytes, 1)

			original := cloned
			cloned = original.Clone()
			original.Tick(&agent{}, 3) // must not reach the clone
			cloned.Tick(&viaClone, 1)
		}
		equal(t, "same calls via bytes", slices.Equal(viaBytes.log, want.log), true)
		equal(t, "same calls via clones", slices.Equal(viaClone.log, want.log), true)
		equal(t, "same state", bytes.Equal(saved(restored), saved(straight)) && bytes.Equal(saved(cloned), saved(straight)), true)
	})
}

// The rule for services, worked out from the events alone.
func TestServicesAreActiveExactlyOnTheActivePath(t *testing.T) {
	forRandomTrees(t, func(t *testing.T, tree *bt.Tree[*agent], _ *rand.Rand) {
		r, nodes := bttest.NewRunner(tree, &agent{}), tree.Nodes()
		r.Dt = 1
		for tick := range propertyTicks {
			standing := map[int]bool{}
			for _, e := range r.Tick().Events {
				if e.Kind == bt.Returned || e.Kind == bt.Halted {
					standing[e.Node] = e.Kind == bt.Returned && e.Status != bt.Failure
				}
			}
			for _, s := range tree.Services() {
				want := true
				for i := s.Node; i >= 0; i = nodes[i].Parent {
					want = want && (standing[i] || nodes[i].Kind != bt.CompositeKind)
				}
				equal(t, fmt.Sprint("tick ", tick, ": ", s.Name, " active"), r.Brain.Service(s.Index).Active, want)
			}
		}
	})
}
