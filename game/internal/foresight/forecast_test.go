package foresight_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const twoSeconds = 2 * entities.TicksPerSecond

func start(t testing.TB, level string) *world.World {
	t.Helper()
	c, err := content.Load(content.Source{Level: level})
	if err != nil {
		t.Fatal(err)
	}
	w, err := world.New(c.Config(1))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// watcher returns an enemy that sees the player, if at least some do.
func watcher(w *world.World, atLeast int) *entities.Enemy {
	watching := slices.DeleteFunc(slices.Clone(w.Enemies()), func(e *entities.Enemy) bool { return !e.Mind.Sees() })
	if len(watching) < atLeast {
		return nil
	}
	return watching[0]
}

// mustFollow steps w as a forecast assumed, and fails at the first tick on which the two differ.
func mustFollow(t *testing.T, w *world.World, f *foresight.Forecast, first world.Input) {
	t.Helper()
	in := first
	for w.Tick() < f.End() {
		w.Step(in)
		if err := w.Rejected(); err != nil {
			t.Fatal(err)
		}
		in = world.Input{Aim: first.Aim, Reach: first.Reach}
		mustMatch(t, w, f)
	}
	if w.Hash() != f.Future().Hash() {
		t.Fatalf("at tick %d the world's hash isn't the forecast's", w.Tick())
	}
}

// mustMatch compares a world's events, bodies and shots with what a forecast has for its tick.
func mustMatch(t *testing.T, w *world.World, f *foresight.Forecast) {
	t.Helper()
	tick := w.Tick()
	same := func(a foresight.Event, b entities.Event) bool { return reflect.DeepEqual(a.Event, b) }
	if !slices.EqualFunc(f.EventsAt(tick), w.Events(), same) {
		t.Fatalf("tick %d: forecast %+v, and then came %+v", tick, f.EventsAt(tick), w.Events())
	}
	bodies := []*entities.Body{&w.Player().Body}
	for _, e := range w.Enemies() {
		bodies = append(bodies, &e.Body)
	}
	for _, b := range bodies {
		if place, ok := f.Place(b.ID, tick); !ok || place.Pos != b.Pos {
			t.Fatalf("tick %d: body %d is at %v, and was forecast at %v", tick, b.ID, b.Pos, place.Pos)
		}
	}
	flying := slices.DeleteFunc(slices.Collect(f.Shots()), func(s *foresight.Shot) bool { return tick < s.Start || tick > s.End })
	for _, p := range w.Projectiles() {
		if p.Hit.Source == entities.PlayerID {
			continue
		}
		i := slices.IndexFunc(flying, func(s *foresight.Shot) bool {
			return s.Source == p.Hit.Source && s.At(float64(tick)).Near(p.Pos, 1e-6)
		})
		if i < 0 {
			t.Fatalf("tick %d: the shot at %v wasn't forecast", tick, p.Pos)
		}
		flying = slices.Delete(flying, i, i+1)
	}
	if len(flying) > 0 {
		t.Fatalf("tick %d: the shot %+v was forecast, and isn't there", tick, flying[0])
	}
}

func TestTheForecastIsWhatThenHappensAndLookingChangesNothing(t *testing.T) {
	forced := func(do world.Verb, e *entities.Enemy, cog string) []world.Command {
		return []world.Command{{Do: do, Enemy: e.ID, Name: cog, Amount: 1}}
	}
	actions := []func(in *world.Input, e *entities.Enemy){
		func(*world.Input, *entities.Enemy) {},
		func(in *world.Input, _ *entities.Enemy) { in.Buttons = world.Bell },
		func(in *world.Input, e *entities.Enemy) {
			if cogs := e.Cogs(); len(cogs) > 0 {
				in.Commands = forced(world.Pull, e, cogs[0])
			}
		},
		func(in *world.Input, e *entities.Enemy) { in.Commands = forced(world.Fit, e, "charge") },
		func(in *world.Input, e *entities.Enemy) { in.Commands = forced(world.Fit, e, "turncoat") },
	}
	seen := map[entities.EventKind]bool{}
	var f foresight.Forecast // one for all, so that what it reuses is tested too
	for _, level := range levels.List() {
		w := start(t, level.Name)
		unwatched := start(t, level.Name)
		player := bot.Shooter.New(1)
		for w.Tick() < 3000 && watcher(w, 3) == nil {
			in := player.Input(w)
			w.Step(in)
			unwatched.Step(in)
		}
		for _, act := range actions {
			e := watcher(w, 1)
			if e == nil {
				break
			}
			first := world.NewInput(geom.Vec{}, e.Pos.Sub(w.Player().Pos), 0)
			act(&first, e)
			before := w.Hash()
			f.Run(w, first, twoSeconds)
			if w.Hash() != before {
				t.Fatalf("%s: looking changed the hash", level.Name)
			}
			mustFollow(t, w, &f, first)
			for in := first; unwatched.Tick() < w.Tick(); in = (world.Input{Aim: first.Aim, Reach: first.Reach}) {
				unwatched.Step(in)
			}
			for _, e := range f.Events {
				seen[e.Kind] = true
			}
		}
		if w.Hash() != unwatched.Hash() {
			t.Errorf("%s: the run differs from one that nobody looked ahead in", level.Name)
		}
	}
	for _, kind := range []entities.EventKind{
		entities.Attacked, entities.Damaged, entities.BellRang, entities.CogPulled, entities.CogFitted, entities.Infighting,
	} {
		if !seen[kind] {
			t.Errorf("no forecast had an event of kind %d, so this test is too weak", kind)
		}
	}
}

const powderRoom = `
	####################
	#..................#
	#..............g...#
	#.............BB...#
	#.P.....g......Bg..#
	#..............g...#
	#..................#
	####################`

var fitCharge = world.Input{Commands: []world.Command{{Do: world.Fit, Enemy: 2, Name: "charge", Amount: 1}}}

func TestTheTallyCountsWhatAnActionBringsAbout(t *testing.T) {
	w := worldtest.Room(t, powderRoom).Play().Wait(20).World
	var plain, preview foresight.Forecast
	plain.Run(w, world.Input{}, twoSeconds)
	preview.Run(w, fitCharge, 3*entities.TicksPerSecond) // time for the whole chain
	if got, want := plain.Tally(), (foresight.Tally{PlayerDamage: 1}); got != want {
		t.Errorf("left alone: %+v, want %+v", got, want)
	}
	if got := preview.Tally(); got.Bursts != 3 || got.Kills != 4 || got.PlayerDamage != 0 {
		t.Errorf("with the cog: %+v, want three barrels and four kills, and the player unhurt", got)
	}
}
