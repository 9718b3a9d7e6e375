package bt_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

func midAction() *bt.Brain[*agent] {
	brain := bt.MustCompile(everything()).NewBrain(7)
	home.Set(brain.Board(), vec{1.5, -2})
	alert.Set(brain.Board(), true)
	for range 1000 {
		brain.Tick(nil, 1.0/60)
	}
	return brain
}

// sample reads what an earlier build saved. These files are never written again.
func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func state(b *bt.Brain[*agent]) []byte {
	data, _ := b.AppendState(nil)
	return data
}

// The samples also pin that every CPU reaches the same bits.
func TestABrainOfVersion1LoadsAndGoesOnAsItDid(t *testing.T) {
	equal(t, "same bytes", bytes.Equal(state(midAction()), sample(t, "brain.v1.bin")), true)
	for name, restore := range map[string]func(*bt.Brain[*agent], []byte) error{
		"UnmarshalBinary": (*bt.Brain[*agent]).UnmarshalBinary,
		"Restore": func(b *bt.Brain[*agent], data []byte) error {
			dropped, err := b.Restore(data)
			equal(t, "dropped", len(dropped), 0)
			return err
		},
	} {
		brain := bt.MustCompile(everything()).NewBrain(0)
		equal(t, name, restore(brain, sample(t, "brain.v1.bin")), nil)
		for range 1000 {
			brain.Tick(nil, 1.0/60)
		}
		equal(t, name+" goes on as release 1 did", bytes.Equal(state(brain), sample(t, "brain.v1.later.bin")), true)
	}
}

func TestATreeOfVersion1KeepsItsFingerprint(t *testing.T) {
	root := bt.Parallel(bt.Set[*agent]("k", bt.Text("12")), job("j", 2), bt.Compare[*agent]("k", bt.IsSet, bt.Value{})).With(fire.New())
	equal(t, "fingerprint", bt.MustCompile(root).Fingerprint(), 0xd0476ac1372f466)
}

func TestAnotherTreeGetsTheBlackboardClockAndStreamOfVersion1(t *testing.T) {
	brain, want := bt.MustCompile(bt.Wait[*agent](1)).NewBrain(0), midAction()
	dropped, err := brain.Restore(sample(t, "brain.v1.bin"))
	equal(t, "error", err, nil)
	equal(t, "reports", len(dropped), 1)
	equal(t, "blackboard", listing(brain.Board()), listing(want.Board()))
	equal(t, "clock", brain.Now(), want.Now())
	equal(t, "stream", *brain.Rand(), *want.Rand())
}

func TestBlackboardsOfEachVersionLoad(t *testing.T) {
	for name, want := range map[string]string{
		"blackboard.v1.bin": "alert=true ammo=-3 home=(1, -2) mood=12 speed=2.5 ",
		"blackboard.v2.bin": "bag={Items:map[wood:2]} friend={ID:7 Generation:2} route=[(1, 2), (3, 4)] ",
	} {
		var board bt.Blackboard
		equal(t, "error", board.UnmarshalBinary(sample(t, name)), nil)
		equal(t, name, listing(&board), want)
		again, _ := board.MarshalBinary()
		equal(t, name+" saved again", bytes.Equal(again, sample(t, name)), true)
	}
}

func midActionOfVersion2() *bt.Brain[*agent] {
	brain := bt.MustCompile(everythingOfVersion2()).NewBrain(7)
	for range 1000 {
		brain.Tick(nil, 1.0/60)
	}
	return brain
}

func TestABrainOfVersion2Loads(t *testing.T) {
	want := midActionOfVersion2()
	equal(t, "same bytes", bytes.Equal(saved(want), sample(t, "brain.v2.bin")), true)
	brain := want.Tree().NewBrain(0)
	equal(t, "error", brain.UnmarshalBinary(sample(t, "brain.v2.bin")), nil)
	for range 1000 {
		brain.Tick(nil, 1.0/60)
		want.Tick(nil, 1.0/60)
	}
	equal(t, "goes on alike", bytes.Equal(saved(brain), saved(want)), true)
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
	data := saved(midActionOfVersion2())
	brain := bt.MustCompile(everythingOfVersion2()).NewBrain(1)
	before := saved(brain)
	for n := range data {
		if _, err := brain.Restore(data[:n]); err == nil || brain.UnmarshalBinary(data[:n]) == nil {
			t.Fatalf("accepted the first %d bytes of %d", n, len(data))
		}
	}
	equal(t, "extra byte refused", brain.UnmarshalBinary(append(bytes.Clone(data), 0)) != nil, true)
	data[0] = 9
	equal(t, "version named", strings.Contains(brain.UnmarshalBinary(data).Error(), "version 9"), true)
	equal(t, "unchanged", bytes.Equal(saved(brain), before), true)
}

func FuzzRestore(f *testing.F) {
	f.Add(sample(f, "brain.v1.bin"))
	f.Add(sample(f, "brain.v2.bin"))
	f.Add(saved(midAction()))
	trees := []*bt.Tree[*agent]{bt.MustCompile(everything()), bt.MustCompile(everythingOfVersion2())}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, tree := range trees {
			restored := tree.NewBrain(1)
			if _, err := restored.Restore(data); err != nil && restored.UnmarshalBinary(data) != nil {
				continue
			}
			_ = restored.ActiveChild() + restored.Service(0).Status.String() + listing(restored.Board())
			for range 20 {
				restored.Tick(nil, 0.1)
			}
			if err := tree.NewBrain(1).UnmarshalBinary(saved(restored)); err != nil {
				t.Errorf("its own state was refused: %v", err)
			}
		}
	})
}
