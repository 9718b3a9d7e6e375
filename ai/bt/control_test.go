package bt_test

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

var sparseType = bt.DefineDecorator("sparse", "Ticks its child on every so many ticks.", jobParams{Ticks: 1},
	bt.Control[*agent, jobParams, jobState]{
		Enter: logging("enter"), Exit: logging("exit"), Halt: logging("halt"),
		Tick: func(_ *agent, _ *bt.Context, p *jobParams, s *jobState, child bt.Children[*agent]) bt.Status {
			if s.Ticks++; (s.Ticks-1)%int64(p.Ticks) != 0 {
				return bt.Running
			}
			return child.Tick(0)
		},
	})

func sparse(name string, every int, child node) node {
	return sparseType.New(func(p *jobParams) { p.Label, p.Ticks = name, every }).Named(name).Over(child)
}

var shiftsType = bt.DefineComposite("shifts", "Gives each child some ticks in turn, until one finishes.", jobParams{Ticks: 1},
	bt.Control[*agent, jobParams, jobState]{
		Tick: func(_ *agent, _ *bt.Context, p *jobParams, s *jobState, children bt.Children[*agent]) bt.Status {
			turn := int(s.Ticks) / p.Ticks % children.Len()
			s.Ticks++
			status := children.Tick(turn)
			for i := range children.Len() {
				if i != turn && children.Running(i) {
					children.Halt(i)
				}
			}
			return status
		},
	})

func shifts(ticks int, children ...node) node {
	return shiftsType.New(func(p *jobParams) { p.Ticks = ticks }).Over(children...)
}

func TestOwnDecoratorPausesItsChild(t *testing.T) {
	r := run(t, sparse("slow", 3, job("a", 2)))
	equal(t, "results", results(r, 5), "RRRSR")
	equal(t, "calls", strings.Join(r.Agent.log, ", "),
		"enter slow, enter a, tick a, tick a, exit a, exit slow, enter slow, enter a, tick a")
}

func TestOwnCompositeHaltsAChildAndNamesTheActiveOne(t *testing.T) {
	r := run(t, shifts(2, job("a", 9), job("b", 9)))
	var active []string
	for range 5 {
		r.Tick()
		active = append(active, r.Brain.ActiveChild())
	}
	equal(t, "active", strings.Join(active, " "), "a a b b a")
	equal(t, "calls", strings.Join(r.Agent.log, ", "),
		"enter a, tick a, tick a, enter b, tick b, halt a, tick b, enter a, tick a, halt b")
}

func TestOwnNodeEndsAfterItsChildren(t *testing.T) {
	r := run(t, sparse("slow", 1, job("a", 9)))
	r.Tick()
	r.Halt()
	equal(t, "halted", strings.Join(r.Agent.log[3:], ", "), "halt a, halt slow")

	race := bt.DefineComposite("race", "", jobParams{Label: "race", Ticks: 1}, bt.Control[*agent, jobParams, jobState]{
		Exit: logging("exit"),
		Tick: func(_ *agent, _ *bt.Context, _ *jobParams, _ *jobState, children bt.Children[*agent]) bt.Status {
			children.Tick(0)
			return children.Tick(1)
		},
	})
	r = run(t, race.New().Over(job("slow", 9), script("quick", "F")))
	equal(t, "result", results(r, 1), "F")
	equal(t, "finished", strings.Join(r.Agent.log, ", "), "enter slow, tick slow, halt slow, exit race")
}

func TestServicesOfAPausedChildAreQuiet(t *testing.T) {
	r := run(t, sparse("slow", 3, shifts(1, script("a", "R")).With(pulse("beat", 0))))
	results(r, 6)
	equal(t, "service ticks", strings.Count(strings.Join(r.Agent.log, " "), "serve"), 2)
}

func TestOwnNodesNeedTheirChildren(t *testing.T) {
	leaf := script("a", "S")
	for want, root := range map[string]node{
		"bt: shifts: needs at least one child":       shiftsType.New(),
		"bt: sparse: needs exactly one child, not 2": sparseType.New().Over(leaf, leaf),
		"bt: a: a leaf cannot have children":         leaf.Over(leaf),
	} {
		if _, err := bt.Compile(root); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOwnNodesAllocateNothing(t *testing.T) {
	brain, a := bt.MustCompile(shifts(2, script("a", "R"), script("b", "RS"))).NewBrain(1), &agent{}
	equal(t, "allocations", testing.AllocsPerRun(100, func() { brain.Tick(a, 1) }), 0)
}
