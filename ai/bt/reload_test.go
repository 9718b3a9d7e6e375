package bt_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
)

func reload(r *bttest.Runner[*agent], root node) string {
	return fmt.Sprint(r.Brain.Reload(r.Agent, bt.MustCompile(root)))
}

func TestAOnceInALifeRewardIsGivenOnce(t *testing.T) {
	tree := func(seconds float64) node {
		return bt.Selector(bt.Limit(1, script("reward", "S")), bt.Cooldown(seconds, script("shout", "S")), script("idle", "R"))
	}
	r := run(t, tree(8))
	r.Expect(t, "success: reward", "success: shout", "running: idle")
	data := saved(r.Brain)
	equal(t, "dropped", reload(r, tree(9)), "[]")
	r.Expect(t, "running: idle")

	r = run(t, tree(9))
	equal(t, "UnmarshalBinary", errors.Is(r.Brain.UnmarshalBinary(data), bt.ErrOtherTree), true)
	restored := r.Brain.Tree().NewBrain(0)
	dropped, err := restored.Restore(data)
	equal(t, "Restore", fmt.Sprint(dropped, err), "[] <nil>")
	restored.Tick(nil, 1)
	equal(t, "active", restored.ActiveChild(), "idle")
}

func TestReloadHaltsAndReportsOnlyWhatIsGone(t *testing.T) {
	r := run(t, bt.Parallel(job("keep", 9), job("drop", 9).With(shift("lamp")), bt.Limit(1, script("once", "S"))))
	r.Tick()
	r.Agent.log = nil
	equal(t, "dropped", reload(r, bt.Parallel(script("new", "R"), job("keep", 9))),
		"[drop: it was running, and is gone limit: it is gone, and so is what it remembered lamp: it is gone, and so is what it remembered]")
	r.Expect(t, "running: new keep")
	equal(t, "calls", strings.Join(r.Agent.log, ", "), "halt drop, stop lamp, tick keep")
}

func TestCompositesKeepTheirPlaceAmongNewChildren(t *testing.T) {
	a, b, c, added := script("a", "S"), job("b", 9), script("c", "S"), script("added", "S")

	r := run(t, bt.ResumeSequence(a, b, c))
	r.Tick()
	r.Halt()
	reload(r, bt.ResumeSequence(added, a, b, c))
	r.Expect(t, "running: b")

	r = run(t, bt.RoundRobin(a, c))
	r.Tick()
	reload(r, bt.RoundRobin(added, a, c))
	r.Expect(t, "success: c", "success: added")

	r = run(t, bt.Parallel(a, job("b", 3)))
	r.Tick()
	reload(r, bt.Parallel(job("b", 3), added, a))
	r.Expect(t, "running: b added", "success: b")
}

func TestLocalKeysFollowTheirSubtree(t *testing.T) {
	counter := func(by float64) node {
		return bt.Subtree("count", bt.Add[*agent]("n", by).Declare(bt.KeyInfo{Name: "n", Local: true}))
	}
	r := run(t, bt.Sequence(counter(1), counter(10)))
	r.Tick()
	equal(t, "before", listing(r.Brain.Board()), "n@count=1 n@count#2=10 ")
	equal(t, "dropped", reload(r, bt.Sequence(counter(10), script("a", "S"))), "[n@count: the node that this local key belonged to is gone]")
	equal(t, "after", listing(r.Brain.Board()), "n@count=10 ")
}

// walker returns a tree of one task, whose state is an S.
func walkerOf[S any](tick func(*S)) *bt.Tree[*agent] {
	return bt.MustCompile(bt.DefineTask("walk", "", bt.None{}, bt.Task[*agent, bt.None, S]{
		Tick: func(_ *agent, _ *bt.Context, _ *bt.None, s *S) bt.Status {
			tick(s)
			return bt.Running
		},
	}).New())
}

func TestATasksFieldsAreFoundByName(t *testing.T) {
	type original struct{ Goal, Speed float64 }
	type reordered struct{ Speed, Goal float64 }
	type grown struct{ Goal, Speed, Fuel float64 }
	brain := walkerOf(func(s *original) { *s = original{Goal: 7, Speed: 2} }).NewBrain(1)
	brain.Tick(nil, 1)
	data := saved(brain)

	var got reordered
	brain = walkerOf(func(s *reordered) { got = *s }).NewBrain(1)
	equal(t, "UnmarshalBinary refuses", errors.Is(brain.UnmarshalBinary(data), bt.ErrOtherTree), true)
	dropped, err := brain.Restore(data)
	equal(t, "Restore", fmt.Sprint(dropped, err), "[] <nil>")
	brain.Tick(nil, 1)
	equal(t, "state", got, reordered{Speed: 2, Goal: 7})

	// A new field was never set up, so the task can't go on.
	dropped, _ = walkerOf(func(*grown) {}).NewBrain(1).Restore(data)
	equal(t, "dropped", fmt.Sprint(dropped), "[walk: it was running, and has to start over]")
}
