package debugger

import (
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/snapshots"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

func botFight(t testing.TB, level string) *fight {
	return begin(t, builtin(t, level), bot.Shooter.New(1).Input)
}

func TestAnyPastTickComesBackWithItsHash(t *testing.T) {
	f := botFight(t, "powder-line")
	hashes := []uint64{f.world.Hash()}
	for range 2400 {
		f.play(1)
		hashes = append(hashes, f.world.Hash())
	}
	random := rand.New(rand.NewPCG(1, 2))
	again := f.newWorld()
	for _, tick := range slices.Concat([]int{0, 1, 2400, 60, 59}, random.Perm(len(hashes))[:60]) {
		if got := f.hashAt(again, tick); got != hashes[tick] {
			t.Fatalf("tick %d came back as %x, and was %x", tick, got, hashes[tick])
		}
	}
}

func TestATickLooksTheSameHoweverItIsReached(t *testing.T) {
	f := lab(t)
	var live []*shownScene
	for range 200 {
		f.play(1)
		live = append(live, f.look(request{Enemy: classic, Tick: latest}).Original)
	}
	for tick := 200; tick > 0; tick -= 7 {
		if got := f.look(request{Enemy: classic, Tick: tick}).Original; !reflect.DeepEqual(got, live[tick-1]) {
			t.Fatalf("tick %d was\n%+v\nand rewound it is\n%+v", tick, live[tick-1].Mind, got.Mind)
		}
	}
}

func TestWatchingChangesNoHash(t *testing.T) {
	watched, player := lab(t), Wanderer(1)
	alone, err := world.New(builtin(t, "lab"))
	if err != nil {
		t.Fatal(err)
	}
	watched.breakOn(basic, breakpoint{Service: true, On: "Fired"})
	stops := 0
	for tick := 1; tick <= 400; tick++ {
		if watched.debugger.Holds() {
			stops++
			watched.ask(request{Do: "whatIf", Tick: tick / 2, Commands: effect("stun", basic)}, nil)
			watched.ask(request{Do: "resume"}, nil)
		}
		watched.play(1)
		watched.look(request{Enemy: basic, Tick: latest})
		if alone.Step(player(alone)); alone.Hash() != watched.world.Hash() {
			t.Fatalf("tick %d differs when it is watched", tick)
		}
	}
	if stops == 0 {
		t.Error("the breakpoint never stopped the game")
	}
}

func TestTheTimelineShowsAnEnemyThatNobodyWatched(t *testing.T) {
	f := lab(t)
	var want []bool
	for range maxSamples {
		f.play(1)
		want = append(want, f.world.Enemy(basic).Fired > 0)
	}
	var got []bool
	for _, s := range f.track(basic, 1, 10*maxSamples, false) {
		got = append(got, s.Shot)
	}
	if !slices.Contains(want, true) || !slices.Equal(got, want) {
		t.Errorf("the shots were\n%v\nand the timeline has\n%v", want, got)
	}
}

func TestACrowdMakesNeitherHugeFramesNorLongRequests(t *testing.T) {
	const crowd = 600
	f := begin(t, builtin(t, "horde"), func(w *world.World) (in world.Input) {
		for i := len(w.Enemies()); i < crowd; i++ {
			in.Commands = append(in.Commands, world.Command{Do: world.Spawn, Name: "grunt", At: geom.TileCentre(2+i%40, 2+i/40)})
		}
		return in
	})
	f.play(80)
	id := f.world.Enemies()[crowd-1].ID
	s := f.look(request{Enemy: id, Tick: latest}).Original
	if len(s.Enemies) != maxShown || s.Count < crowd || !slices.ContainsFunc(s.Enemies, func(e sceneActor) bool { return e.ID == id }) {
		t.Errorf("the scene has %d of %d enemies, and must have the watched one", len(s.Enemies), s.Count)
	}
	if got := len(f.track(id, 1, 80, false)); got == 0 || got == 80 {
		t.Errorf("one request made %d samples of 80", got)
	}
}

func TestTheDeadCanStillBeExamined(t *testing.T) {
	f := botFight(t, "cold-gate")
	f.play(3600)
	fallen := f.look(request{Tick: latest}).Deaths
	if len(fallen) == 0 {
		t.Fatal("nobody died")
	}
	if dead := fallen[0]; f.mind(dead.ID, dead.Tick) != nil || f.mind(dead.ID, dead.Tick-1) == nil {
		t.Errorf("%+v should have a mind up to that tick, and none on it", dead)
	}
}

func TestMemoryIsBoundedHoweverLongTheRun(t *testing.T) {
	f := lab(t)
	const budget = 100
	r := f.debugger.run
	r.limit, r.snapshots = 2000, snapshots.New(f.world, snapshotInterval, budget)
	hashes := map[int]uint64{}
	for range 12_000 {
		f.play(1)
		if len(r.inputs) > r.limit || r.snapshots.Size().Cost > budget {
			t.Fatalf("tick %d: %d inputs, and snapshots that weigh %d", f.world.Tick(), len(r.inputs), r.snapshots.Size().Cost)
		}
		if f.world.Tick() >= 10_000 {
			hashes[f.world.Tick()] = f.world.Hash()
		}
	}
	first, last := r.Span().First, r.Span().Last
	if last != 12_000 || last-first < r.limit/2 {
		t.Fatalf("the run reaches from %d to %d", first, last)
	}
	for asked, tick := range map[int]int{0: first, first + 1: first + 1, last - 333: last - 333} {
		if shown := f.look(request{Enemy: basic, Tick: asked}); shown.Tick != tick || f.hashAt(f.newWorld(), tick) != hashes[tick] {
			t.Errorf("asking for tick %d doesn't give tick %d", asked, tick)
		}
	}
}

const hour = 216_000 // ticks

// BenchmarkSeek measures a page's request for a random tick and enemy, JSON included. The bot plays each
// level to its end. For "an hour" the snapshots are thinned to what an hour of that play would leave.
func BenchmarkSeek(b *testing.B) {
	for _, level := range []string{"cold-gate", "menders-forge", "furnace-heart"} {
		for _, long := range []bool{false, true} {
			b.Run(level+map[bool]string{true: "/an hour"}[long], func(b *testing.B) {
				f := botFight(b, level)
				first := f.debugger.run.snapshots.Size()
				for long && hour/first.Interval*first.Cost > snapshotBudget {
					first.Interval *= 2
				}
				f.debugger.run.snapshots = snapshots.New(f.world, first.Interval, snapshotBudget)
				for f.world.Outcome() == world.Running && f.world.Tick() < hour/10 {
					f.play(1)
				}
				random, enemies := rand.New(rand.NewPCG(1, 2)), f.world.Level().Enemies
				f.look(request{})
				var times []time.Duration
				for b.Loop() {
					start := time.Now()
					f.ask(request{Do: "frame", Tick: random.IntN(f.world.Tick()), Enemy: enemies[random.IntN(len(enemies))].ID}, nil)
					times = append(times, time.Since(start))
				}
				b.ReportMetric(slices.Max(times).Seconds()*1000, "slowest-ms")
				b.ReportMetric(float64(f.world.Tick()), "ticks")
			})
		}
	}
}

// BenchmarkHour measures what the debugger keeps of an hour on a level whose enemies all stay alive.
func BenchmarkHour(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	c := builtin(b, "menders-forge")
	c.Script = world.Still
	for b.Loop() {
		f := begin(b, c, func(*world.World) world.Input { return world.Input{} })
		before := heap()
		f.play(hour)
		b.ReportMetric(heap()-before, "MB")
		runtime.KeepAlive(f)
	}
}

// BenchmarkHook compares a tick of the game with and without a debugger that follows it.
func BenchmarkHook(b *testing.B) {
	const ticks = 3600
	f := botFight(b, "menders-forge")
	f.play(ticks)
	for _, d := range []*Debugger{nil, New()} {
		b.Run(map[bool]string{true: "without", false: "with"}[d == nil], func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				w, _ := world.New(f.debugger.run.config)
				d.Begin(f.debugger.run.config, w)
				b.StartTimer()
				for _, in := range f.debugger.run.inputs {
					d.Step(w, in)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*ticks), "ns/tick")
		})
	}
}
