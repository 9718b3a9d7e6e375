package bt_test

import (
	"fmt"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

// signing returns a brain on a shared blackboard that signs with its name and the part.
func signing(name string, shared *bt.Blackboard, root bt.Node[int]) *bt.Brain[int] {
	brain := bt.MustCompile(root).NewBrain(1)
	brain.Board().SetParent(shared)
	brain.Trace(&bt.Tracer[int]{
		After: func(*bt.Trace) {},
		Sign:  func(by bt.Part) any { return fmt.Sprint(name, " ", by) },
	})
	return brain
}

func doing(code func(c *bt.Context)) bt.Node[int] {
	return bt.Condition("do", func(_ int, c *bt.Context) bool {
		code(c)
		return true
	})
}

func wantSignatures(t *testing.T, board *bt.Blackboard, want map[string]any) {
	t.Helper()
	for key, signature := range want {
		if got := board.Signature(key); got != signature {
			t.Errorf("%s is signed %v, want %v", key, got, signature)
		}
	}
}

func TestEachWriteToASharedBlackboardIsSignedForItsPart(t *testing.T) {
	yes := bt.Bool(true)
	var army, squad, other bt.Blackboard
	squad.SetParent(&army)
	squad.Set("old", yes)
	signing("bystander", &other, bt.Script[int]("R"))
	brain := signing("scout", &squad, bt.Sequence(
		bt.SetShared[int]("alarm", yes),
		doing(func(*bt.Context) { army.Set("war", yes) }),
		doing(func(c *bt.Context) {
			squad.Set("left", yes)
			c.Board().SetParent(&other)
			other.Set("joined", yes)
		}),
	))
	squad.Set("orders", yes)
	other.Set("orders", yes)
	brain.Tick(0, 1)
	wantSignatures(t, &squad, map[string]any{"old": nil, "orders": "scout -1", "alarm": "scout 1", "left": "scout 3"})
	wantSignatures(t, &army, map[string]any{"war": "scout 2"})
	wantSignatures(t, &other, map[string]any{"orders": "scout -1", "joined": "scout 3"})

	squad.CopyFrom(&other)
	wantSignatures(t, &squad, map[string]any{"orders": nil})
}

func TestALeaderSignsItsOwnBlackboardIfThatIsShared(t *testing.T) {
	leader := signing("leader", nil, bt.Set[int]("goal", bt.Number(1)))
	signing("follower", leader.Board(), bt.Script[int]("R"))
	leader.Tick(0, 1)
	wantSignatures(t, leader.Board(), map[string]any{"goal": "leader 0"})
}

func TestADraftsSignaturesGoByTheOrderOfTheCommits(t *testing.T) {
	var squad bt.Blackboard
	var drafts [2]bt.Draft
	for i, name := range []string{"first", "second"} {
		brain := signing(name, &squad, bt.SetShared[int]("alarm", bt.Bool(true)))
		drafts[i].Begin(brain.Board())
		brain.Tick(0, 1)
		wantSignatures(t, brain.Board().Parent(), map[string]any{"alarm": name + " 0"})
		drafts[i].End(brain.Board())
	}
	wantSignatures(t, &squad, map[string]any{"alarm": nil})
	drafts[1].Commit()
	drafts[0].Commit()
	wantSignatures(t, &squad, map[string]any{"alarm": "first 0"})
}

func TestOnlyTheLatestDeletedKeysKeepTheirSignatures(t *testing.T) {
	var squad bt.Blackboard
	brain := signing("scout", &squad, bt.Script[int]("R"))
	squad.Set("kept", bt.Bool(true))
	for i := range 1000 {
		squad.Set(fmt.Sprint(i), bt.Bool(true))
		squad.Set(fmt.Sprint(i), bt.Value{})
		brain.Tick(0, 1)
	}
	wantSignatures(t, &squad, map[string]any{"kept": "scout -1", "0": nil, "999": "scout -1"})
}
