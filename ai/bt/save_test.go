package bt_test

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

var update = flag.Bool("update", false, "rewrite the sample of the current save format")

func midAction() *bt.Brain[*agent] {
	brain := bt.MustCompile(everything()).NewBrain(7)
	home.Set(brain.Board(), vec{1.5, -2})
	alert.Set(brain.Board(), true)
	for range 1000 {
		brain.Tick(nil, 1.0/60)
	}
	return brain
}

// The sample pins the format, and that every CPU reaches the same bits.
func TestSavedStateMatchesTheSampleOfVersion1(t *testing.T) {
	const path = "testdata/brain.v1.bin"
	brain := midAction()
	if *update {
		if err := os.WriteFile(path, saved(brain), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	sample, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "same bytes", bytes.Equal(saved(brain), sample), true)
	restored := brain.Tree().NewBrain(0)
	equal(t, "error", restored.UnmarshalBinary(sample), nil)
	got, _ := home.Get(restored.Board())
	equal(t, "home", got, vec{1.5, -2})
	equal(t, "status", restored.Service(1).Status.String(), brain.Service(1).Status.String())
}

func TestStateOfAnotherTreeIsRefused(t *testing.T) {
	wait := bt.Wait[*agent](1)
	data := saved(bt.MustCompile(bt.Sequence(wait, wait)).NewBrain(1))
	for name, other := range map[string]node{
		"type":      bt.Selector(wait, wait),
		"shape":     bt.Sequence(bt.Sequence(wait), wait),
		"name":      bt.Sequence(wait, wait.Named("w")),
		"parameter": bt.Sequence(wait, bt.Wait[*agent](2)),
		"service":   bt.Sequence(wait, wait).With(pulse("p", 1)),
	} {
		equal(t, name, errors.Is(bt.MustCompile(other).NewBrain(1).UnmarshalBinary(data), bt.ErrOtherTree), true)
	}
	equal(t, "an equal tree", bt.MustCompile(bt.Sequence(wait, wait)).NewBrain(2).UnmarshalBinary(data), nil)
}

func TestDamagedStateIsRefusedAndChangesNothing(t *testing.T) {
	data := saved(midAction())
	brain := bt.MustCompile(everything()).NewBrain(1)
	before := saved(brain)
	for n := range data {
		if brain.UnmarshalBinary(data[:n]) == nil {
			t.Fatalf("accepted the first %d bytes of %d", n, len(data))
		}
	}
	equal(t, "extra byte refused", brain.UnmarshalBinary(append(bytes.Clone(data), 0)) != nil, true)
	data[0] = 9
	equal(t, "version named", strings.Contains(brain.UnmarshalBinary(data).Error(), "version 9"), true)
	equal(t, "unchanged", bytes.Equal(saved(brain), before), true)
}

func FuzzRestore(f *testing.F) {
	brain := midAction()
	f.Add(saved(brain))
	f.Fuzz(func(t *testing.T, data []byte) {
		restored := brain.Tree().NewBrain(1)
		if restored.UnmarshalBinary(data) != nil {
			return
		}
		_ = restored.ActiveChild() + restored.Service(0).Status.String()
		for range 20 {
			restored.Tick(nil, 0.1)
		}
		if err := brain.Tree().NewBrain(1).UnmarshalBinary(saved(restored)); err != nil {
			t.Errorf("its own state was refused: %v", err)
		}
	})
}
