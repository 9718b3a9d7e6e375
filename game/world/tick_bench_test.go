package world_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/solarlune/resolv"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	tilesPerEnemy        = 6
	enemiesPerProjectile = 5
	warmUpTicks          = 60
	windowTicks          = 300 // after which a benchmark starts over, before the crowd packs too tightly
)

// crowdLevel is a square level with a pillar every 8 tiles and the player in the middle.
func crowdLevel(enemies int, hunt bool) *levels.Level {
	side := int(math.Sqrt(float64(enemies*tilesPerEnemy)))/8*8 + 8
	l := &levels.Level{Grid: geom.NewGrid(side, side), NextID: enemies + 1}
	for y := range side {
		for x := range side {
			border := x == 0 || y == 0 || x == side-1 || y == side-1
			pillar := (x+3)%8 < 2 && (y+3)%8 < 2
			if border || pillar {
				l.Grid.Set(x, y, geom.Wall)
			}
		}
	}
	middle := geom.TileCentre(side/16*8+1, side/16*8+1)
	l.Player = levels.Player{Pos: middle, Speed: 4}
	for i := range 40 { // ten laps of a square
		corner := middle.Add(geom.Dir(float64(45 + 90*i)).Scale(8 * math.Sqrt2))
		l.Player.Route.Points = append(l.Player.Route.Points, corner)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, tile := range random.Perm(side * side) {
		x, y := tile%side, tile/side
		if l.Grid.Free(x, y) && len(l.Enemies) < enemies {
			l.Enemies = append(l.Enemies, levels.Enemy{ID: len(l.Enemies) + 1, Kind: "grunt", Pos: geom.TileCentre(x, y), Hunt: hunt})
		}
	}
	return l
}

// crowd is a world under measurement.
type crowd struct {
	*world.World
	start *world.Snapshot
	// beforeTick makes something happen. Its time counts toward the mean, but not the percentiles.
	beforeTick func(w *world.World, tick int)
}

func newCrowd(tb testing.TB, c world.Config) *crowd {
	w, err := world.New(c)
	if err != nil {
		tb.Fatal(err)
	}
	for range warmUpTicks {
		refillProjectiles(w)
		w.Step(world.Input{})
	}
	return &crowd{World: w, start: w.Snapshot(), beforeTick: func(*world.World, int) {}}
}

// refillProjectiles keeps many projectiles in flight. Enemies take turns to attack, so they alone would fire only a few.
func refillProjectiles(w *world.World) {
	enemies := w.Enemies()
	for i := len(w.Projectiles()); i < len(enemies)/enemiesPerProjectile; i++ {
		from := enemies[(w.Tick()*7919+i*31)%len(enemies)].Pos
		world.Launch(w, entities.Projectile{
			Pos: from, Vel: geom.Dir(float64(i * 37)).Scale(8.5), Radius: 0.2, Life: 90, Hit: entities.Hit{By: entities.Foundry},
		})
	}
}

// measure times each tick, and reports the median and the 99th percentile beside the mean.
func (c *crowd) measure(b *testing.B) {
	times := make([]time.Duration, 0, b.N)
	b.ReportAllocs()
	b.ResetTimer()
	for i := range b.N {
		if i%windowTicks == 0 {
			b.StopTimer()
			if err := c.Restore(c.start); err != nil {
				b.Fatal(err)
			}
			runtime.GC()
			b.StartTimer()
		}
		refillProjectiles(c.World)
		c.beforeTick(c.World, i%windowTicks)
		began := time.Now()
		c.Step(world.Input{})
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	median := times[len(times)/2]
	p99 := times[len(times)*99/100]
	b.ReportMetric(float64(median.Microseconds())/1000, "median-ms")
	b.ReportMetric(float64(p99.Microseconds())/1000, "p99-ms")
	b.ReportMetric(float64(p99)/float64(median), "p99/median")
}

func heapBytes() float64 {
	runtime.GC()
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return float64(m.HeapAlloc)
}

// BenchmarkTick is one whole tick with every enemy hunting the player, beside
// resolv alone moving the same bodies the way its README shows.
func BenchmarkTick(b *testing.B) {
	for _, n := range []int{1000, 10000, 25000} {
		b.Run(fmt.Sprint("world/", n), func(b *testing.B) {
			level := crowdLevel(n, true)
			before := heapBytes()
			c := newCrowd(b, world.Config{Level: level, Script: world.Route})
			c.measure(b)
			b.StopTimer()
			c.start = nil
			b.ReportMetric((heapBytes()-before)/float64(n), "B/enemy")
			runtime.KeepAlive(c)
		})
		b.Run(fmt.Sprint("one-worker/", n), func(b *testing.B) {
			newCrowd(b, world.Config{Level: crowdLevel(n, true), Script: world.Route, Workers: 1}).measure(b)
		})
		b.Run(fmt.Sprint("plain/", n), func(b *testing.B) { benchmarkPlain(b, crowdLevel(n, true)) })
	}
}

// BenchmarkGrowth is the tick of BenchmarkTick at more sizes. make timings plots it.
func BenchmarkGrowth(b *testing.B) {
	for _, n := range []int{1000, 5000, 10000, 15000, 20000, 25000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			newCrowd(b, world.Config{Level: crowdLevel(n, true), Script: world.Route}).measure(b)
		})
	}
}

// BenchmarkPile is the first second of hunters who all start on one point, on one worker.
// A small pile and one ten times as large take turns, so that a busy machine slows them alike.
func BenchmarkPile(b *testing.B) {
	pile := func(n int) func() time.Duration {
		level := crowdLevel(3000, true)
		level.Enemies = level.Enemies[:n]
		for i := range level.Enemies {
			level.Enemies[i].Pos = level.Enemies[0].Pos
		}
		w, err := world.New(world.Config{Level: level, Script: world.Still, Workers: 1})
		if err != nil {
			b.Fatal(err)
		}
		start := w.Snapshot()
		return func() time.Duration {
			_ = w.Restore(start) // it is this world's
			runtime.GC()
			began := time.Now()
			for range entities.TicksPerSecond {
				w.Step(world.Input{})
			}
			return time.Since(began)
		}
	}
	small, large := pile(300), pile(3000)
	var smallTime, largeTime time.Duration
	for b.Loop() {
		smallTime += small()
		largeTime += large()
	}
	ticks := float64(b.N * entities.TicksPerSecond)
	b.ReportMetric(1000*smallTime.Seconds()/ticks, "300-ms")
	b.ReportMetric(1000*largeTime.Seconds()/ticks, "3000-ms")
	b.ReportMetric(float64(largeTime)/float64(smallTime), "3000/300")
}

// BenchmarkSpike looks for slow ticks when 10,000 enemies do the same thing at once.
func BenchmarkSpike(b *testing.B) {
	const n = 10000
	const at = 20 // the tick on which it happens
	calm := func(b *testing.B, sight float64) *crowd {
		level := crowdLevel(n, false)
		for i := range level.Enemies {
			level.Enemies[i].Leash = new(1000.0)
			level.Enemies[i].Sight = &sight
		}
		return newCrowd(b, world.Config{Level: level, Script: world.Route})
	}
	makeNoise := func(w *world.World, tick int) {
		if tick == at {
			for _, e := range w.Enemies() {
				e.Hear(w.Player().Pos)
			}
		}
	}
	b.Run("notice", func(b *testing.B) {
		c := newCrowd(b, world.Config{Level: crowdLevel(n, true), Script: world.Route})
		// Hunters that lose the player go calm, and all find it again on one tick.
		for range 10 * entities.TicksPerSecond {
			c.Player().Invisible = true
			c.Step(world.Input{})
		}
		c.start = c.Snapshot()
		c.beforeTick = func(w *world.World, tick int) { w.Player().Invisible = tick < at }
		c.measure(b)
	})
	b.Run("search", func(b *testing.B) {
		c := calm(b, 9)
		c.beforeTick = makeNoise
		c.measure(b)
	})
	b.Run("shatter", func(b *testing.B) {
		c := newCrowd(b, world.Config{Level: crowdLevel(n, true), Script: world.Route, Upgrades: []string{"long_chain"}})
		c.beforeTick = func(w *world.World, tick int) {
			if tick == at {
				shatterNearest(w, 1100)
			}
		}
		c.measure(b)
		b.ReportMetric(float64(c.Score().Kills), "kills")
	})
}

// shatterNearest freezes the enemies nearest the player, and breaks the first of them.
func shatterNearest(w *world.World, count int) {
	near := slices.Clone(w.Enemies())
	from := w.Player().Pos
	slices.SortFunc(near, func(a, b *entities.Enemy) int { return int(1000 * (from.Dist(a.Pos) - from.Dist(b.Pos))) })
	for _, e := range near[:count] {
		e.Effects.Frozen = windowTicks
	}
	near[0].Take(entities.Hit{By: entities.Mage, Shatters: true})
}

// benchmarkPlain has no AI: each body walks straight at the player.
func benchmarkPlain(b *testing.B, l *levels.Level) {
	const px = 16
	side, _ := l.Grid.Size()
	space := resolv.NewSpace(side*px, side*px, 2*px, 2*px)
	for y := range side {
		for x := range side {
			if !l.Grid.Free(x, y) {
				space.Add(resolv.NewRectangleFromTopLeft(float64(x*px), float64(y*px), px, px))
			}
		}
	}
	var bodies, shots []*resolv.Circle
	for i := range l.Enemies {
		bodies = append(bodies, resolv.NewCircle(0, 0, 0.4*px))
		space.Add(bodies[i])
		if i%enemiesPerProjectile == 0 {
			shots = append(shots, resolv.NewCircle(0, 0, 0.2*px))
			space.Add(shots[len(shots)-1])
		}
	}
	home := func(i int) resolv.Vector { return resolv.Vector(l.Enemies[i].Pos.Scale(px)) }
	player := resolv.Vector(l.Player.Pos.Scale(px))
	b.ReportAllocs()
	b.ResetTimer()
	for tick := range b.N {
		for i, body := range bodies {
			if tick%windowTicks == 0 {
				body.SetPositionVec(home(i))
			}
			body.MoveVec(player.Sub(body.Position()).Unit().Scale(4.0 * px / 60))
			body.IntersectionTest(resolv.IntersectionTestSettings{
				TestAgainst: body.SelectTouchingCells(1).FilterShapes(),
				OnIntersect: func(set resolv.IntersectionSet) bool {
					body.MoveVec(set.MTV)
					return true
				},
			})
		}
		for i, shot := range shots {
			if tick%90 == 0 {
				shot.SetPositionVec(home(i * enemiesPerProjectile))
			}
			shot.MoveVec(resolv.Vector(geom.Dir(float64(i * 37)).Scale(8.5 * px / 60)))
			shot.IntersectionTest(resolv.IntersectionTestSettings{TestAgainst: shot.SelectTouchingCells(1).FilterShapes()})
		}
	}
}

// With no wall and no player to touch, nothing calls resolv's Intersection, which allocates.
func TestASteadyTickAllocatesNothing(t *testing.T) {
	level := crowdLevel(300, true)
	side, _ := level.Grid.Size()
	level.Grid = geom.NewGrid(side+20, side+20)
	level.Player.Route = levels.Route{}
	level.Player.Pos = level.Player.Pos.Add(geom.V(10, 10))
	level.Enemies = slices.DeleteFunc(level.Enemies, func(e levels.Enemy) bool {
		return e.ID%6 != 0 || e.Pos.Near(level.Player.Pos, 6)
	})
	c := newCrowd(t, world.Config{Level: level, Script: world.Still})
	second := func() {
		for range entities.TicksPerSecond {
			c.Step(world.Input{})
		}
	}
	for range 40 { // until every slice has grown to what it needs
		second()
	}
	shots := c.Score().Shots
	equal(t, "allocations a second", testing.AllocsPerRun(10, second), 0)
	between(t, "shots meanwhile", c.Score().Shots-shots, 30, 200)
}
