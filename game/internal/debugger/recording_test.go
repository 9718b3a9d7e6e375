package debugger

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/replay"
)

// recorded returns a fight in the Lab, and its recording.
func recorded(t *testing.T) (*fight, *replay.Recording) {
	t.Helper()
	f, file := lab(t), filepath.Join(t.TempDir(), "run")
	f.play(100)
	f.ask(request{Do: "command", Commands: effect("freeze", basic)}, nil)
	f.play(200)
	if err := replay.Save(file, f.debugger.run.config, f.debugger.run.inputs); err != nil {
		t.Fatal(err)
	}
	rec, err := replay.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return f, rec
}

func reopen(t *testing.T, rec *replay.Recording) *fight {
	f := &fight{TB: t, debugger: Recorded(t.Context(), rec)}
	f.page = f.debugger.Open()
	for f.status().Last < rec.Ticks() {
		runtime.Gosched()
	}
	return f
}

func TestARecordingCanBeExaminedButNotChanged(t *testing.T) {
	live, rec := recorded(t)
	f := reopen(t, rec)
	if !f.showsThePresent(live.world) {
		t.Error("the recording ends in another state than the game")
	}
	if got := f.mind(basic, 150).Verdict.Status; got != "frozen" {
		t.Errorf("at tick 150 the grunt is %q", got)
	}
	if got := f.try(request{Do: "command", Commands: effect("stun", basic)}, nil); got != "a recording can't be changed" {
		t.Errorf("a command gives %q", got)
	}
	f.ask(request{Do: "whatIf", Tick: 20, Commands: effect("stun", basic)}, nil)
	if got := f.look(request{}).WhatIf.Divergence; *got != (divergence{21, "grunt #3 is stunned"}) {
		t.Errorf("the what-if parts at %+v", got)
	}
}

func TestARecordingThatDoesNotSimulatePlaysFromItsViews(t *testing.T) {
	for name, change := range map[string]func(*replay.Recording){
		"a tree that no longer loads": func(r *replay.Recording) { r.Config.Trees["basic"] = "gone" },
		"a run that goes another way": func(r *replay.Recording) { r.Inputs[100].Commands = nil },
	} {
		t.Run(name, func(t *testing.T) {
			live, rec := recorded(t)
			change(rec)
			f := reopen(t, rec)
			shown := f.look(request{Enemy: basic, Tick: 150})
			if !shown.Status.ViewsOnly || !strings.Contains(shown.Status.Note, "rules differ") || shown.Original.Mind != nil {
				t.Fatalf("the status is %+v", shown.Status)
			}
			got, want := f.track(basic, 150, 150, false)[0], live.track(basic, 150, 150, false)[0]
			if dx := got.At[0] - want.At[0]; got.Effect != "frozen" || dx*dx > 0.01 {
				t.Errorf("the view has %+v, and the run had %+v", got, want)
			}
			var s struct{ Rows []string }
			if f.ask(request{Do: "setting"}, &s); len(s.Rows) == 0 {
				t.Error("there is no map")
			}
			if got := f.try(request{Do: "whatIf", Commands: effect("stun", basic)}, nil); !strings.Contains(got, "can only be watched") {
				t.Errorf("a what-if gives %q", got)
			}
		})
	}
}

func TestAFileOfOtherRulesPlaysToItsEnd(t *testing.T) {
	for _, age := range []string{"older", "newer"} {
		rec, err := replay.Open("../replay/testdata/" + age + "-rules.replay")
		if err != nil {
			t.Fatal(err)
		}
		f := reopen(t, rec)
		first, last := f.look(request{}), f.look(request{Tick: latest})
		if !last.Status.ViewsOnly || !strings.Contains(last.Status.Note, "which are "+age) {
			t.Errorf("the status is %+v", last.Status)
		}
		if last.Tick != 900 || last.Original.Player.At == first.Original.Player.At {
			t.Errorf("%s: it ends at tick %d, with the player at %v", age, last.Tick, last.Original.Player.At)
		}
		var level struct{ Rows []string }
		f.ask(request{Do: "setting"}, &level)
		if !strings.Contains(strings.Join(level.Rows, ""), "#") {
			t.Errorf("%s: the map has no walls", age)
		}
	}
}
