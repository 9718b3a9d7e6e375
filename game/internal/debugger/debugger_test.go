package debugger

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/world"
)

func TestPauseAndStep(t *testing.T) {
	f := lab(t)
	for _, c := range []struct {
		do   string
		tick int
	}{{"resume", 10}, {"pause", 10}, {"step", 11}, {"step", 12}, {"resume", 22}} {
		f.ask(request{Do: c.do}, nil)
		if f.play(10); f.world.Tick() != c.tick {
			t.Fatalf("after %s the game is at tick %d, want %d", c.do, f.world.Tick(), c.tick)
		}
	}
}

func TestABreakpointStopsOnEachShotAndNotInBetween(t *testing.T) {
	f := room(t, open, armed)
	f.breakOn(1, breakpoint{Service: true, On: "Fired"})
	var stops []int
	for range 3 {
		f.play(200)
		if hit := f.look(request{}).Status.Hit; hit == nil || hit.Tick != f.world.Tick() || f.world.Enemy(1).Fired != 1 {
			t.Fatalf("the game stands at tick %d with %+v", f.world.Tick(), hit)
		}
		stops = append(stops, f.world.Tick())
		f.ask(request{Do: "resume"}, nil)
	}

	var again []int
	for since := 0; len(again) < len(stops); {
		since = f.look(request{Enemy: 1, Since: &since, Tick: latest}).Tick
		again = append(again, since)
	}
	if !slices.Equal(again, stops) {
		t.Errorf("the game stopped at %v, and playing through the past stops at %v", stops, again)
	}
}

func TestABreakpointOnANodesResult(t *testing.T) {
	const chase, idle = 1, 2
	for _, b := range []breakpoint{{Index: chase, On: running}, {Index: idle, On: halted}} {
		f := room(t, open, armed)
		f.breakOn(1, b)
		f.play(200)
		if track := f.track(1, f.world.Tick()-1, f.world.Tick(), false); track[0].Behavior != "idle" || track[1].Behavior != "chase" {
			t.Errorf("%+v stopped at tick %d, which is not where the chase begins", b, f.world.Tick())
		}
	}
}

func TestABreakpointSleepsInAnotherTree(t *testing.T) {
	f := room(t, open, armed)
	f.breakOn(1, breakpoint{Index: 2, On: halted})
	f.play(2)
	f.ask(request{Do: "command", Commands: replaceTree("tried", "idle")}, nil)
	if f.play(100); f.world.Tick() != 102 {
		t.Errorf("the game stopped at tick %d", f.world.Tick())
	}
	if m := f.mind(1, 3); len(m.Nodes) != 1 || len(m.Steps) != 2 {
		t.Errorf("the tick of the swap has the old tree's events: %+v", m.Steps)
	}
}

func TestACommandReachesAPausedGameAndItsRecording(t *testing.T) {
	f := lab(t)
	f.ask(request{Do: "pause"}, nil)
	f.ask(request{Do: "command", Commands: effect("freeze", basic)}, nil)
	if f.debugger.Holds() {
		t.Fatal("the game may not take the tick that shows the effect")
	}
	if in := f.debugger.Step(f.world, world.Input{}); len(in.Commands) != 1 || in.Commands[0].Name != "freeze" {
		t.Errorf("the input to record has %+v", in.Commands)
	}
	if !f.debugger.Holds() || f.world.Enemy(basic).Mind.Effect() != ai.Frozen || f.world.Enemy(classic).Mind.Effect() != ai.Free {
		t.Error("the game should be paused again, with one enemy frozen")
	}
}

func TestTheLastPageToGoLetsGoOfTheGame(t *testing.T) {
	f := lab(t)
	second := f.debugger.Open()
	f.breakOn(basic, breakpoint{Service: true, On: "Fired"})
	f.ask(request{Do: "pause"}, nil)
	if f.page.Close(); !f.debugger.Holds() {
		t.Error("the game went on while a page was still open")
	}
	second.Close()
	if f.play(300); f.world.Tick() != 300 || f.debugger.Attached() {
		t.Errorf("with no page the game got to tick %d", f.world.Tick())
	}
}

func TestANewRunReplacesTheOld(t *testing.T) {
	f := lab(t)
	f.play(100)
	f.ask(request{Do: "pause"}, nil)
	old, next := f.world, room(t, open, armed)
	f.debugger.Begin(next.debugger.run.config, next.world)
	f.debugger.Step(old, world.Input{}) // as the fight behind the title screen would

	if now := f.look(request{Enemy: 1}).Status; now.Run != 2 || now.Last != 0 || now.Paused || old.Tick() != 101 {
		t.Errorf("the status is %+v", now)
	}
	if problem := f.try(request{Do: "command", Run: 1, Commands: effect("stun", 1)}, nil); problem != "another run has begun" {
		t.Errorf("a command meant for the old run gives %q", problem)
	}
}

func TestANilDebuggerOnlySteps(t *testing.T) {
	f := lab(t)
	f.debugger = nil
	f.debugger.Begin(world.Config{}, f.world)
	if f.play(5); f.world.Tick() != 5 || f.debugger.Attached() {
		t.Errorf("the game is at tick %d", f.world.Tick())
	}
}

func TestBadRequestsAreRefusedAndLeaveTheGameAlone(t *testing.T) {
	f := lab(t)
	for want, req := range map[string]request{
		`unknown request "dance"`:           {Do: "dance"},
		"no living enemy has the id 99":     {Do: "command", Commands: effect("stun", 99)},
		`unknown effect "burn"`:             {Do: "whatIf", Commands: effect("burn", basic)},
		`did you mean "chase"`:              {Do: "command", Commands: replaceTree("basic", "chaze")},
		"only apply effects and trees":      {Do: "command", Commands: []world.Command{{Do: world.Spawn, Name: "grunt"}}},
		"at most 32 commands":               {Do: "command", Commands: slices.Repeat(effect("stun", basic), 33)},
		"at most 64 breakpoints":            {Do: "breakpoints", Breakpoints: make([]breakpoint, 65)},
		"there is no what-if":               {Do: "track", WhatIf: true},
		`has no tree file "../secret.yaml"`: {Do: "review", Edit: edit{"basic", map[string]string{"../secret.yaml": "idle"}}},
	} {
		if got := f.try(req, nil); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if len(f.debugger.run.commands) > 0 {
		t.Errorf("the game was sent %+v", f.debugger.run.commands)
	}
}

func TestCommandsDoNotPileUpForAGameThatIsNotTicking(t *testing.T) {
	f := lab(t)
	f.ask(request{Do: "command", Commands: slices.Repeat(effect("chill", basic), maxQueued)}, nil)
	if got := f.try(request{Do: "command", Commands: effect("chill", basic)}, nil); got != errQueueFull.Error() {
		t.Errorf("got %q", got)
	}
}

func TestPagesReadWhileTheGameRuns(t *testing.T) {
	f := lab(t)
	var game sync.WaitGroup
	game.Go(func() { f.play(3000) })
	for tick := 0; tick < 3000; {
		shown := f.look(request{Enemy: basic, Tick: latest})
		if tick = shown.Tick; tick != shown.Status.Last {
			t.Fatalf("the latest frame is of tick %d in %+v", tick, shown.Status)
		}
	}
	if game.Wait(); !f.showsThePresent(f.world) {
		t.Error("the page ends on another state than the game")
	}
}

func FuzzAnswer(f *testing.F) {
	for _, message := range []string{
		`{"do":"frame","run":1,"enemy":3,"tick":50,"since":-9}`,
		`{"do":"frame","run":1,"enemy":-2,"tick":9223372036854775807,"since":9223372036854775807}`,
		`{"do":"track","run":1,"enemy":2,"tick":0,"until":9223372036854775807}`,
		`{"do":"breakpoints","breakpoints":[{"enemy":3,"service":true,"index":-1},{"enemy":3,"index":9999}]}`,
		`{"do":"whatIf","run":1,"tick":9,"commands":[{"do":"trees","files":{"basic":"flee"}}]}`,
		`{"do":"review","run":1,"edit":{"root":"","files":{"basic":"{type: subtree, tree: basic}"}}}`,
		`{"do":"command","run":1,"commands":[{"do":"effect","name":"chill","seconds":-1,"amount":1e300}]}`,
		`{"id":"x"}`, `[`, ``,
	} {
		f.Add(message)
	}
	game := lab(f)
	game.play(100)
	f.Fuzz(func(t *testing.T, message string) {
		for _, m := range []string{message, `{"do":"frame","run":1,"enemy":3,"tick":-1,"since":0}`} {
			var got reply
			if err := json.Unmarshal(game.page.Answer(t.Context(), []byte(m)), &got); err != nil || strings.Contains(got.Error, "crashed") {
				t.Fatal(err, got.Error)
			}
		}
	})
}
