package debugger

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/game/world"
)

const peaceful = `{type: selector, name: BasicEnemyRoot, children: [chase, search, return_to_aggro, patrol, idle]}`

func TestAWhatIfIsTheRunThatWouldHaveBeen(t *testing.T) {
	const fork, later = 130, 200
	f, commands := lab(t), replaceTree("basic", "flee")
	chill := effect("chill", basic)
	f.play(400)
	would, err := world.New(builtin(t, "lab"))
	if err != nil {
		t.Fatal(err)
	}
	hashes := []uint64{would.Hash()}
	for _, in := range f.debugger.run.inputs {
		if would.Tick() == fork {
			in.Commands = commands
		}
		if would.Tick() == later {
			in.Commands = chill
		}
		would.Step(in)
		hashes = append(hashes, would.Hash())
	}

	changes := []pageChange{{fork, commands}, {later, chill}}
	var decoded []btdebug.Change
	text, _ := json.Marshal(changes)
	if err := json.Unmarshal(text, &decoded); err != nil {
		t.Fatal(err)
	}
	whatIf, err := f.debugger.run.Fork(t.Context(), decoded)
	if err != nil {
		t.Fatal(err)
	}
	other, _ := whatIf.NewWorld()
	for _, tick := range []int{400, 20, fork + 1, fork, 333, fork - 1} {
		if f.hashAt(other, tick) != hashes[tick] {
			t.Errorf("the what-if's tick %d is not the one that would have been", tick)
		}
	}
	f.ask(request{Do: "whatIf", Changes: changes}, nil)
	if m := f.look(request{Enemy: basic, Tick: later + 1}).Other.Mind; len(m.Nodes) != 1 || m.Chill == 1 {
		t.Errorf("the changes don't add up: %d nodes, and chill %v", len(m.Nodes), m.Chill)
	}
	if !f.showsThePresent(f.world) {
		t.Error("the what-if changed the original")
	}
}

func TestTheRunsPartWhereSomethingVisibleDiffers(t *testing.T) {
	f := room(t, open, armed)
	f.play(200)
	shot := 1 + slices.IndexFunc(f.track(1, 1, 200, false), func(s *sample) bool { return s.Shot })
	f.ask(request{Do: "whatIf", Tick: 1, Commands: replaceTree("tried", `{type: selector, children: [chase, idle]}`)}, nil)
	if got, want := f.look(request{}).WhatIf.Divergence, (divergence{shot, "grunt #1 holds its fire"}); got == nil || *got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if slices.ContainsFunc(f.track(1, 1, 200, true), func(s *sample) bool { return s.Shot }) {
		t.Error("the what-if's timeline has a shot")
	}
}

func TestAnEditThatMakesNoDifferenceNeverParts(t *testing.T) {
	f := room(t, open, armed)
	f.play(200)
	f.ask(request{Do: "whatIf", Commands: replaceTree("tried", strings.Replace(armed, "idle", "idle, flee", 1))}, nil)
	if got := f.look(request{}).WhatIf; !reflect.DeepEqual(got, &whatIfStatus{Compared: 200}) {
		t.Errorf("got %+v with %+v", got, got.Divergence)
	}
	if f.ask(request{Do: "whatIf"}, nil); f.look(request{}).Other != nil {
		t.Error("the what-if didn't end")
	}
}

func TestALaterReloadDoesNotUndoTheEditOnTrial(t *testing.T) {
	f := lab(t)
	f.play(50)
	f.ask(request{Do: "command", Commands: replaceTree("basic", peaceful)}, nil)
	f.play(50)
	f.ask(request{Do: "whatIf", Tick: 10, Commands: replaceTree("basic", "idle")}, nil)
	shown := f.look(request{Enemy: basic, Tick: latest})
	if a, b := len(shown.Original.Mind.Nodes), len(shown.Other.Mind.Nodes); a != 6 || b != 1 {
		t.Errorf("the original has %d nodes and the what-if %d", a, b)
	}
}

func TestAReviewGivesYAMLOrTheLineOfEachProblem(t *testing.T) {
	f := lab(t)
	for text, want := range map[string]review{
		`{"type": "selector", "children": [{"type": "wait", "seconds": "2"}, "idle"]}`: {
			Files: map[string]string{"basic": "version: 1\ntype: selector\nchildren:\n  - {type: wait, seconds: 2}\n  - idle\n"}},
		"{\"type\": \"selector\", \"children\": [\n \"idle\",\n {\"type\": \"wait\", \"seconds\": \"soon\"}]}": {
			Problems: []problem{{"basic", 3, `seconds must be a number, not "soon"`}}},
	} {
		var got review
		if f.ask(request{Do: "review", Edit: edit{"basic", map[string]string{"basic": text}}}, &got); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestNoPathThatARequestNamesIsRead(t *testing.T) {
	dir := t.TempDir()
	file := filepath.ToSlash(filepath.Join(dir, "outside.yaml"))
	if err := os.WriteFile(file, []byte("idle"), 0o600); err != nil {
		t.Fatal(err)
	}
	f := lab(t)
	t.Chdir(dir)
	for _, name := range []string{file, "outside", "./outside.yaml"} {
		text := `{type: subtree, tree: "` + name + `"}`
		var got review
		f.ask(request{Do: "review", Edit: edit{file, map[string]string{"basic": text}}}, &got)
		if len(got.Problems) != 1 || !strings.Contains(got.Problems[0].Text, "unknown subtree") {
			t.Errorf("%s: the review is %+v", name, got)
		}
		if problem := f.try(request{Do: "command", Commands: replaceTree("basic", text)}, nil); !strings.Contains(problem, "unknown subtree") {
			t.Errorf("%s: the command gives %q", name, problem)
		}
	}
}
