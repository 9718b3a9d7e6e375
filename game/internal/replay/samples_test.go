package replay

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// The samples in testdata are never written again. docs/replays.md says what each one is.

func sample(name string) []byte { return must(os.ReadFile(filepath.Join("testdata", name+".replay"))) }

func TestEverySampleOpensWholeAndPlaysFromItsViews(t *testing.T) {
	for _, name := range []string{"v1", "release1", "v2", "older-rules", "newer-rules"} {
		t.Run(name, func(t *testing.T) {
			r := read(t, sample(name))
			if r.Ticks() != 900 || r.Ending != Finished || r.Config.Seed != 5 || r.Config.Trees["basic"] == "" {
				t.Fatalf("%d ticks, ending %d, seed %d", r.Ticks(), r.Ending, r.Config.Seed)
			}
			if commands := r.Inputs[199].Commands; len(commands) != 1 || commands[0].Do != world.Afflict {
				t.Errorf("tick 200 has the commands %+v", commands)
			}
			views := r.Views()
			var chilled, chasing, shots bool
			for tick := range r.Ticks() + 1 {
				v := views.At(tick)
				if v.Tick != tick-tick%ViewInterval || !r.Config.Level.Grid.Free(v.Player.Pos.Tile()) {
					t.Fatalf("at tick %d the view is of tick %d, with the player at %v", tick, v.Tick, v.Player.Pos)
				}
				for _, e := range v.Enemies {
					chilled = chilled || e.Effects.Has(ai.Chilled)
					chasing = chasing || e.Behavior == "chase"
				}
				shots = shots || len(v.Shots) > 0
			}
			if !chilled || !chasing || !shots {
				t.Errorf("the views show chill: %v, a chase: %v, shots: %v", chilled, chasing, shots)
			}
		})
	}
}

func TestVersion1HasItsTablesAndArtwork(t *testing.T) {
	c := read(t, sample("v1")).Config
	if c.Difficulty != "easy" || len(c.Tables) != 5 || c.Level.Art == nil || len(c.Level.Enemies) == 0 {
		t.Errorf("difficulty %q, %d tables, %d enemies", c.Difficulty, len(c.Tables), len(c.Level.Enemies))
	}
}

func TestSamplesOfRules1VerifyUntilTheRulesChange(t *testing.T) {
	for _, name := range []string{"release1", "release1-no-walls", "v2"} {
		_, err := read(t, sample(name)).Verify()
		if world.RulesVersion != 1 {
			wantError(t, name, err, "rules 1, which are older")
		} else if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestOtherRulesAreNotDamageAndNameTheReleaseThatVerifiesThem(t *testing.T) {
	ThisBuild = "(devel)"
	defer func() { ThisBuild = "" }()
	unreleased, _ := record(t, yard(), nil)
	const later = world.RulesVersion + 1
	for _, c := range []struct {
		file         []byte
		rules        int // of the build that reads it
		age, release string
	}{
		{sample("release1"), later, "rules 1, which are older", "use release 1 of rimefall"},
		{sample("v2"), later, "rules 1, which are older", `use rimefall "v2.0.0"`},
		{sample("older-rules"), world.RulesVersion, "rules 0, which are older", `use rimefall "v0.9.0"`},
		{sample("newer-rules"), world.RulesVersion, "rules 9999, which are newer", `use rimefall "v99.0.0"`},
		{unreleased, later, "older", "use a release with rules"},
	} {
		r := must(readUnderRules(bytes.NewReader(c.file), c.rules))
		_, err := r.Verify()
		for _, words := range []string{"other rules", "not damage", c.age, c.release} {
			wantError(t, "verifying", err, words)
		}
		p := r.Play()
		if p.World != nil || !errors.As(p.Progress().Err, new(*OtherRulesError)) {
			t.Errorf("the player simulates it, with the error %v", p.Progress().Err)
		}
		p.Close()
	}
}

func TestOtherRulesKeepTheirWallsWhenTheMapNoLongerLoads(t *testing.T) {
	whole := read(t, sample("older-rules")).Config.Level
	bare := read(t, sample("newer-rules")).Config.Level
	if whole.Art == nil || bare.Art != nil {
		t.Error("only the map that loads should have artwork")
	}
	if bare.Title != whole.Title || !reflect.DeepEqual(encodeGrid(bare.Grid), encodeGrid(whole.Grid)) {
		t.Errorf("the bare level %q has another title or other walls", bare.Title)
	}
}

func TestALevelFromVersion1StaysAsRelease1ReadIt(t *testing.T) {
	old := read(t, sample("release1-no-walls"))
	level := old.Config.Level
	barrier := func(l *levels.Level) geom.Cell { return l.Grid.At(3, 1) } // on a layer named Collision
	today := must(levels.Load(level.Sources, level.Files[0], levels.Known{}))
	if barrier(level) != geom.Floor || !level.Release1 {
		t.Errorf("the barrier is %v, and Release1 is %v", barrier(level), level.Release1)
	}
	for _, want := range []*levels.Level{level, today} {
		c := old.Config
		c.Level = want
		file, _ := record(t, c, old.Inputs)
		if got := read(t, file).Config.Level; barrier(got) != barrier(want) || got.Release1 != want.Release1 {
			t.Errorf("recorded again, the barrier %v became %v", barrier(want), barrier(got))
		}
	}
}
