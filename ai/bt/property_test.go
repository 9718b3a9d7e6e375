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

// In one tree out of four, some leaves wait for work on other goroutines.
func forRandomTrees(t *testing.T, property func(t *testing.T, tree *bt.Tree[*agent], random *rand.Rand)) {
	for seed := range uint64(propertyTrees) {
		g := grower{Rand: rand.New(rand.NewPCG(seed, 0)), awaits: seed%4 == 3}
		property(t, bt.MustCompile(g.tree(4+int(seed%2)).root()), g.Rand)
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
			r.Brain.WaitForWork()
			r.Tick()
			if random.IntN(20) == 0 {
				r.Halt()
			}
		}
		r.Halt()
		equal(t, "events", r.Err(), nil)

		// The tasks' own hooks must tell the same story as the events.
		halts += checkLifeCycles(t, r.Agent.log)
	})
	if halts < propertyTrees {
		t.Errorf("only %d halts: the trees are too tame to show anything", halts)
	}
}

// checkLifeCycles returns the number of halts in a log that ends with nothing running.
func checkLifeCycles(t *testing.T, log []string) (halts int) {
	t.Helper()
	open := map[string]bool{}
	for _, line := range log {
		verb, name, _ := strings.Cut(line, " ")
		if verb != "serve" {
			equal(t, "open at "+line, open[name], verb != "enter" && verb != "start")
			open[name] = verb == "enter" || verb == "start" || verb == "tick"
		}
		if verb == "halt" {
			halts++
		}
	}
	for name, isOpen := range open {
		equal(t, name+" left open", isOpen, false)
	}
	return halts
}

func TestTheRandomTreesUseEveryBuiltInNode(t *testing.T) {
	used := map[string]bool{}
	forRandomTrees(t, func(_ *testing.T, tree *bt.Tree[*agent], _ *rand.Rand) {
		for _, n := range tree.Nodes() {
			used[n.Type] = true
		}
	})
	for _, typ := range bt.NewRegistry[*agent]().Types() {
		equal(t, typ.Name+" is used", used[typ.Name], true)
	}
}

func TestWatchingChangesNothing(t *testing.T) {
	forRandomTrees(t, func(t *testing.T, tree *bt.Tree[*agent], _ *rand.Rand) {
		watched, plain := tree.NewBrain(1), tree.NewBrain(1)
		watched.Watch(func(bt.Event) {})
		for tick := range propertyTicks {
			var a, b agent
			watched.WaitForWork()
			plain.WaitForWork()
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
	forRandomTrees(t, func(t *testing.T, tree *bt.Tree[*agent], random *rand.Rand) {
		if slices.ContainsFunc(tree.Nodes(), func(n bt.NodeInfo) bool { return n.Type == "think" }) {
			// Work starts again after a restore, so the same holds only for work that never ends.
			tree, _ = tree.Replace("think", brood)
		}
		var want, viaBytes, viaClone agent
		straight, restored, cloned := tree.NewBrain(1), tree.NewBrain(1), tree.NewBrain(1)
		defer func() {
			for _, brain := range []*bt.Brain[*agent]{straight, restored, cloned} {
				brain.Halt(&agent{})
			}
		}()
		for range propertyTicks {
			straight.Tick(&want, 1)

			data := saved(restored)
			restored.Halt(&agent{})
			restored = tree.NewBrain(99)
			if random.IntN(2) == 0 {
				equal(t, "error", restored.UnmarshalBinary(data), nil)
			} else {
				dropped, err := restored.Restore(data)
				equal(t, "dropped", fmt.Sprint(dropped, err), "[] <nil>")
			}
			restored.Tick(&viaBytes, 1)

			original := cloned
			cloned = original.Clone()
			original.Tick(&agent{}, 3) // must not reach the clone
			original.Halt(&agent{})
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
			standing, reached := map[int]bool{}, map[int]bool{}
			for _, e := range r.Tick().Events {
				reached[e.Node] = reached[e.Node] || e.Kind == bt.Returned
				if e.Kind == bt.Returned || e.Kind == bt.Halted {
					standing[e.Node] = e.Kind == bt.Returned && e.Status != bt.Failure
				}
			}
			for _, s := range tree.Services() {
				want := standing[s.Node]
				for i := s.Node; i >= 0; i = nodes[i].Parent {
					want = want && (standing[i] || nodes[i].Kind != bt.CompositeKind)
				}
				if s.Before {
					want = reached[s.Node]
				}
				equal(t, fmt.Sprint("tick ", tick, ": ", s.Name, " active"), r.Brain.Service(s.Index).Active, want)
			}
		}
	})
}
