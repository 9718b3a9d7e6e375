package debugger

import (
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// stops plays up to a tick, and returns those at which a breakpoint stopped the game.
func (f *fight) stops(until int) (ticks []int) {
	for f.world.Tick() < until {
		f.play(until - f.world.Tick())
		if f.debugger.Holds() {
			ticks = append(ticks, f.world.Tick())
			f.ask(request{Do: "resume"}, nil)
		}
	}
	return ticks
}

func TestTwoBreakpointsOnOneEnemyBothStop(t *testing.T) {
	const (
		grunt = 1
		tree  = `{type: selector, services: [attack], children: [chase, idle]}`
	)
	chases, fires := breakpoint{Index: 1, On: running}, breakpoint{Service: true, On: "Fired"}
	var want []int
	for _, alone := range []breakpoint{chases, fires} {
		f := room(t, open, tree)
		f.breakOn(grunt, alone)
		stops := f.stops(900)
		if len(stops) == 0 {
			t.Fatalf("%+v never stops the game", alone)
		}
		want = append(want, stops...)
	}
	f := room(t, open, tree)
	f.breakOn(grunt, chases, fires)
	if got := f.stops(900); !slices.Equal(got, want) {
		t.Errorf("the game stopped at %v, want %v", got, want)
	}
	var again []int
	for since := 0; since < 900; {
		since = f.look(request{Enemy: grunt, Since: &since, Tick: latest}).Tick
		again = append(again, since)
	}
	if !slices.Equal(again, slices.Compact(append(want, 900))) {
		t.Errorf("playing through the past stops at %v, want %v", again, want)
	}
}

func TestABreakpointThatAlreadyHoldsWaitsUntilItBecomesTrueAgain(t *testing.T) {
	const tree = `{type: memory_sequence, children: [{type: wait, seconds: 1}, {type: wait, seconds: 1}]}`
	first := breakpoint{Index: 1, On: running}
	reference := room(t, walled, tree)
	reference.breakOn(1, first)
	starts := reference.stops(200)
	if len(starts) != 2 || starts[0] != 1 {
		t.Fatalf("the first wait starts at %v", starts)
	}
	for _, setAt := range []int{1, 30, starts[1] - 1} {
		f := room(t, walled, tree)
		f.play(setAt)
		f.breakOn(1, first)
		if got := f.stops(200); !slices.Equal(got, starts[1:]) {
			t.Errorf("set at tick %d, it stops at %v, want %v", setAt, got, starts[1:])
		}
	}
}

func TestABreakpointSetDuringATickStopsOnTheNext(t *testing.T) {
	f := room(t, walled, `{type: wait, seconds: 100}`)
	f.play(10)
	f.debugger.core.Step(enemies{f.world}, func() {
		f.breakOn(1, breakpoint{On: halted})
		f.world.Step(world.Input{})
		f.debugger.run.record(f.world, world.Input{})
	})
	f.ask(request{Do: "command", Commands: effect("stun", 1)}, nil)
	if got := f.stops(50); !slices.Equal(got, []int{12}) {
		t.Errorf("it stops at %v, want at the stun on tick 12", got)
	}
}

func TestTheBossIsJudgedByItsGunsAndNotItsSummons(t *testing.T) {
	p := worldtest.Room(t, worldtest.Runway)
	*p.Enemy(1) = levels.Enemy{ID: 1, Kind: "furnace", Pos: geom.V(30, 4.5), Facing: 180, Tree: "furnace_blaze", Speed: new(0.0)}
	p.Script = world.Still
	f := begin(t, p.Config, func(*world.World) world.Input { return world.Input{} })
	var boss, summonedAt int
	for range 120 {
		f.play(1)
		for _, e := range f.world.Events() {
			if e.Kind == entities.Attacked && e.Ability.Form == entities.Summon && !shot(f.world, e.ID) {
				boss, summonedAt = e.ID, f.world.Tick()
			}
		}
	}
	if summonedAt == 0 {
		t.Fatal("the boss summoned nobody")
	}
	if got := f.mind(boss, 120).Verdict; got.State != "range" {
		t.Errorf("the verdict is %+v, want out of range", got)
	}
	if got := f.track(boss, summonedAt, summonedAt, false)[0]; got.Shot {
		t.Errorf("the summon on tick %d counts as a shot", summonedAt)
	}
}

func TestNoServiceSaysFrozenAfterTheThaw(t *testing.T) {
	f := room(t, open, `{type: selector, services: [attack], children: [idle, {type: sequence, services: [attack], children: [chase]}]}`)
	f.play(30)
	f.ask(request{Do: "command", Commands: effect("freeze", 1)}, nil)
	f.play(140)
	for tick := 149; tick <= 170; tick++ {
		m := f.mind(1, tick)
		for i, s := range m.Services {
			if (s.Status == "Frozen") != (m.Held != nil) {
				t.Fatalf("on tick %d service %d says %q, and the effect is %+v", tick, i, s.Status, m.Held)
			}
		}
	}
}

func TestAReviewWarnsOfAMisspeltAbility(t *testing.T) {
	var got review
	text := `{type: selector, services: [{type: attack, abilities: [ability.fier]}], children: [idle]}`
	lab(t).ask(request{Do: "review", Edit: edit{"basic", map[string]string{"basic": text}}}, &got)
	if len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0].Text, `"ability.fire"`) {
		t.Errorf("the warnings are %+v", got.Warnings)
	}
}

func TestTheProfileCountsEveryTickOfTheRun(t *testing.T) {
	f := room(t, walled, armed)
	f.play(100)
	var got struct {
		Agents, Ticks, Until int
		Nodes                []struct{ Failures int }
	}
	f.ask(request{Do: "profile", Tree: f.mind(1, latest).Tree}, &got)
	if got.Agents != 1 || got.Ticks != 100 || got.Until != 100 || got.Nodes[1].Failures != 100 {
		t.Errorf("the profile is %+v", got)
	}
}
