package bt_test

import (
	"fmt"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// Two guards who share a blackboard could tick on two goroutines, each with a Draft of its own.
func ExampleDraft() {
	alarms := bt.NewIntKey("alarms")
	ring := bt.Action("ring", func(name string, c *bt.Context) bt.Status {
		before, _ := alarms.Get(c.Board())
		alarms.Set(c.Board().Parent(), 1)
		after, _ := alarms.Get(c.Board())
		fmt.Println(name, "read", before, "and then", after)
		return bt.Success
	})
	tree, _ := bt.Compile(ring)

	var squad bt.Blackboard
	var drafts [2]bt.Draft
	for i, name := range []string{"east", "west"} {
		brain := tree.NewBrain(1)
		brain.Board().SetParent(&squad)
		drafts[i].Begin(brain.Board())
		brain.Tick(name, 0.1)
		drafts[i].End(brain.Board())
	}
	for i := range drafts {
		drafts[i].Commit()
	}
	fmt.Println(alarms.Get(&squad))
	// Output:
	// east read 0 and then 1
	// west read 0 and then 1
	// 1 true
}

func TestADraftCommitsAsIfTheAgentsHadTakenTurns(t *testing.T) {
	const (
		add    = "{type: set, key: n, op: add, value: 2, shared: true}"
		set    = "{type: set, key: n, value: 5, shared: true}"
		remove = "{type: set, key: n, op: delete, shared: true}"
		same   = "{type: set, key: n, value: 1, shared: true}"
		both   = "{type: sequence, children: [" + set + ", " + add + "]}"
		twice  = "{type: sequence, children: [" + add + ", " + add + "]}"
	)
	trees := map[string]*bt.Tree[int]{}
	for _, text := range []string{add, set, remove, same, both, twice} {
		tree, err := treefile.ParseIn(bt.NewRegistry[int](), treefile.Set{"tree": text}, "tree")
		if err != nil {
			t.Fatal(err)
		}
		trees[text] = tree
	}
	run := func(drafted bool, texts ...string) bt.Value {
		var shared bt.Blackboard
		var draft bt.Draft
		shared.Set("n", bt.Number(1))
		for _, text := range texts {
			brain := trees[text].NewBrain(1)
			brain.Board().SetParent(&shared)
			if drafted {
				draft.Begin(brain.Board())
			}
			brain.Tick(0, 0.1)
			draft.End(brain.Board())
			if n, _ := shared.Get("n"); drafted && n != bt.Number(1) || brain.Board().Parent() != &shared {
				t.Fatalf("%s changed the shared blackboard before the commit, or lost it", text)
			}
		}
		draft.Commit()
		n, _ := shared.Get("n")
		return n
	}
	for first := range trees {
		for second := range trees {
			if got, want := run(true, first, second), run(false, first, second); got != want {
				t.Errorf("%s, then %s: got %v, want %v", first, second, got, want)
			}
		}
	}
}
