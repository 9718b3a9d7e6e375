package bttest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
)

var script = bttest.Script[bt.None]

func ExampleRunner() {
	tree := bt.MustCompile(bt.Selector(bt.Sequence(script("sees", "FFS"), script("chase", "R")), script("patrol", "R")))
	r := bttest.NewRunner(tree, bt.None{})
	for range 3 {
		fmt.Println(r.Tick())
	}
	fmt.Printf("%+v\n", r.Counts("patrol"))
	// Output:
	// running: sees patrol
	// running: sees patrol
	// running: sees chase; halted patrol
	// {Enters:1 Ticks:2 Exits:0 Halts:1}
}

// spy is a test that only notes its failure.
type spy struct {
	*testing.T
	failure string
}

func (s *spy) Fatalf(format string, args ...any) { s.failure = fmt.Sprintf(format, args...) }

func TestExpectFailsOnAWrongTick(t *testing.T) {
	s := &spy{T: t}
	bttest.New(s, script("a", "RS"), bt.None{}).Expect(s, "running: a", "failure: a")
	if want := "tick 2 of 2:\n got success: a\nwant failure: a"; s.failure != want {
		t.Errorf("got %q, want %q", s.failure, want)
	}
}

func TestErrReportsAnEnterWithNoExit(t *testing.T) {
	tree := bt.MustCompile(script("a", "R"))
	r := bttest.NewRunner(tree, bt.None{})
	r.Seconds(0.5)
	r.Brain.CopyFrom(tree.NewBrain(1)) // drops the running leaf without a halt
	r.Tick()
	if err := r.Err(); err == nil || !strings.Contains(err.Error(), "node 0 (a) was entered out of turn") {
		t.Errorf("got %v", err)
	}
	if got := r.Counts("a").Ticks; got != 31 {
		t.Errorf("%d ticks, want 31", got)
	}
}

func TestALoadedTreeRunsWithScriptsAndAWorld(t *testing.T) {
	type world struct{ distance, speed float64 }
	arrived := bt.Condition("arrived", func(w *world, _ *bt.Context) bool { return w.distance <= 0 })
	walk := bt.Action("walk", func(w *world, _ *bt.Context) bt.Status {
		w.speed = 1
		return bt.Running
	})
	sees := bt.Condition("sees", func(*world, *bt.Context) bool { panic("needs a level") })
	tree := bt.MustCompile(bt.Sequence(sees, bt.Selector(arrived, walk)))

	w := &world{distance: 2}
	r := bttest.Start(t, bttest.Scripted(t, tree, "sees", "FSSS"), w)
	r.Dt = 1
	r.StepWorld = func(dt float64) { w.distance -= w.speed * dt }
	r.Expect(t, "failure: sees", "running: sees arrived walk", "running: sees arrived walk", "success: sees arrived; halted walk")

	s := &spy{T: t}
	bttest.Scripted(s, tree, "hears", "S")
	if want := `bt: the tree has no node named "hears"`; s.failure != want {
		t.Errorf("got %q, want %q", s.failure, want)
	}
}
