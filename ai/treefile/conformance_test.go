package treefile_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/rimefall/rimefall/ai/bt/bttest"
)

type conformanceCase struct {
	Tree  json.RawMessage
	Ticks []json.RawMessage
}

// conformanceCases are random trees, with results recorded from BehaviorTree.CPP 4.10.
func conformanceCases(t testing.TB) []conformanceCase {
	data, err := os.ReadFile("testdata/conformance.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var cases []conformanceCase
	for line := range bytes.Lines(data) {
		var c conformanceCase
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	if len(cases) != 120 {
		t.Fatalf("read %d cases, want 120", len(cases))
	}
	return cases
}

func TestConformance(t *testing.T) {
	for i, c := range conformanceCases(t) {
		tree := mustParse(t, string(c.Tree))
		run := bttest.NewRunner(tree, &agent{})
		// A watched agent takes a slower path through the executor, so both are checked.
		unwatched := tree.NewBrain(1)
		for tick, want := range c.Ticks {
			got, _ := json.Marshal(run.Tick())
			if !bytes.Equal(got, want) {
				t.Errorf("case %d, tick %d:\n got %s\nwant %s", i+1, tick, got, want)
				break
			}
			unwatched.Tick(&agent{}, run.Dt)
			a, _ := unwatched.MarshalBinary()
			b, _ := run.Brain.MarshalBinary()
			if !bytes.Equal(a, b) {
				t.Errorf("case %d, tick %d: the unwatched agent differs", i+1, tick)
				break
			}
		}
		if err := run.Err(); err != nil {
			t.Errorf("case %d: %v", i+1, err)
		}
	}
}
