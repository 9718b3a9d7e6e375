package foresight_test

import (
	"math/rand/v2"
	"testing"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const framesPerTick = 5 // under Insight

// settle looks for as many frames as two forecasts with a preview may take.
func settle(f *foresight.Forecaster, w *world.World, plan world.Input) (o foresight.Outlook) {
	for range 4 * framesPerTick {
		o = f.Look(w, plan)
	}
	return o
}

func TestWhileThePlayerDoesNothingTheForecastIsOnlyExtended(t *testing.T) {
	w := worldtest.Room(t, powderRoom).Play().World
	var f foresight.Forecaster
	first := settle(&f, w, world.Input{}).Plain
	for range 200 {
		w.Step(world.Input{})
		f.Observe(w, world.Input{})
		mustMatch(t, w, first)
		o := f.Look(w, world.Input{})
		if o.Plain != first || o.Plain.Start() != w.Tick() || o.Plain.End() != w.Tick()+twoSeconds {
			t.Fatalf("at tick %d the forecast spans %d to %d, or was built anew", w.Tick(), o.Plain.Start(), o.Plain.End())
		}
	}
}

// Whatever went before, what is on show once it has settled is what a new forecast would show.
func TestTheOutlookFollowsWhateverThePlayerDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	w := worldtest.Room(t, powderRoom).Play().World
	beginning := w.Snapshot()
	inputs := []world.Input{{}, {}, {Aim: 900, Reach: 40}, worldtest.Walk(0, 1), {Buttons: world.Bolt}, fitCharge}
	plans := []world.Input{{}, {}, {Aim: 900, Reach: 40}, {Buttons: world.Bell, Reach: 40}, {Buttons: world.Bell, Reach: 60}, fitCharge}
	var f foresight.Forecaster
	var fresh foresight.Forecast
	for round := range 150 {
		in := inputs[random.IntN(len(inputs))]
		switch random.IntN(12) {
		case 0:
			if err := w.Restore(beginning); err != nil {
				t.Fatal(err)
			}
		case 1: // as in a replay
			w.Step(in)
		case 2:
		default:
			w.Step(in)
			f.Observe(w, in)
		}
		plan := plans[random.IntN(len(plans))]
		o := settle(&f, w, plan)
		fresh.Run(w, world.Input{Aim: plan.Aim, Reach: plan.Reach}, twoSeconds)
		if o.Plain.Future().Hash() != fresh.Future().Hash() {
			t.Fatalf("round %d: the plain forecast is out of date", round)
		}
		acts := plan.Buttons != 0 || len(plan.Commands) > 0
		fresh.Run(w, plan, twoSeconds)
		if acts != (o.Preview != nil) || acts && o.Preview.Future().Hash() != fresh.Future().Hash() {
			t.Fatalf("round %d: the preview isn't that of %+v", round, plan)
		}
	}
}

// crowd returns Horde with so many grunts round the player.
func crowd(t testing.TB, grunts int) *world.World {
	w := start(t, "horde")
	var in world.Input
	for i := range grunts {
		at := w.Player().Pos.Add(geom.Dir(float64(137 * i)).Scale(float64(7 + i%11)))
		in.Commands = append(in.Commands, world.Command{Do: world.Spawn, Name: "grunt", At: at, Amount: 1})
	}
	w.Step(in)
	if len(w.Enemies()) != grunts {
		t.Fatalf("%d grunts, want %d", len(w.Enemies()), grunts)
	}
	return w
}

func TestThePreviewOfAnotherActionIsNeverShown(t *testing.T) {
	w := crowd(t, 60) // so many that a forecast takes some frames
	var f foresight.Forecaster
	if settle(&f, w, world.Input{Buttons: world.Bell}).Preview == nil {
		t.Fatal("the bell has no preview")
	}
	other := world.Input{Commands: []world.Command{{Do: world.Fit, Enemy: w.Enemies()[0].ID, Name: "flee", Amount: 1}}}
	if o := f.Look(w, other); o.Preview != nil || o.Plain == nil {
		t.Errorf("a frame after the action changed, the outlook is %+v, want only the plain forecast", o)
	}
}

func TestInAHordeItShortensAndStaysFresh(t *testing.T) {
	for grunts, want := range map[int]int{80: 120, 150: 75, 380: 30, 400: 0} {
		w := crowd(t, grunts)
		var f foresight.Forecaster
		var o foresight.Outlook
		for range 3 {
			in := worldtest.Walk(1, 0)
			w.Step(in)
			f.Observe(w, in)
			for range framesPerTick {
				o = f.Look(w, world.Input{})
			}
		}
		switch {
		case o.Reach != want:
			t.Errorf("among %d it reaches %d ticks, want %d", grunts, o.Reach, want)
		case want == 0 && o.Plain != nil:
			t.Errorf("among %d there is still a forecast", grunts)
		case want > 0 && (o.Plain == nil || o.Plain.End() != w.Tick()+want):
			t.Errorf("among %d it isn't up to date by the next tick", grunts)
		}
	}
}

func TestItReachesTwoSecondsInEveryCampaignFight(t *testing.T) {
	ticks := 1
	if testenv.SlowEnabled() {
		ticks = 12000
	}
	for _, level := range levels.List() {
		w := start(t, level.Name)
		for player := bot.Shooter.New(1); level.Campaign && w.Tick() < ticks && w.Outcome() == world.Running; {
			w.Step(player.Input(w))
			if reach := foresight.Reach(w); reach != twoSeconds {
				t.Fatalf("%s, tick %d: it reaches %d ticks among %d enemies", level.Name, w.Tick(), reach, len(w.Enemies()))
			}
		}
	}
}

func TestAnUpgradeLengthensIt(t *testing.T) {
	r := worldtest.Room(t, powderRoom).Play()
	r.Do(world.Command{Do: world.Upgrade, Name: "long_sight"})
	var f foresight.Forecaster
	if got := settle(&f, r.World, world.Input{}).Plain.End() - r.Tick(); got != 180 {
		t.Errorf("it reaches %d ticks, want 180", got)
	}
}
