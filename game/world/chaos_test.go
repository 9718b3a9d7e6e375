package world_test

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const pollingTree = "{type: selector, services: [{type: attack, interval: 0.%d}], children: [chase, idle]}"

// brawl has some of everything, and inputs that use all of it.
func brawl(t *testing.T, seed uint64, ticks int) (*worldtest.Plan, []world.Input) {
	p := worldtest.Room(t, `
		##############################
		#..g....#......u....#........#
		#..h.h..#..~~~~~....D....F...#
		#.......#..~~~~~....D........#
		#..B....##....C.....#........#
		#....P..........r...#........#
		#..#..+...#..#......####..####
		#..#.K....#.....t.......w..A.#
		#.....s...#..g......#........#
		##############################`)
	l := p.Level
	l.Doors = []levels.Door{{Area: tiles(20, 2, 20, 3), Opens: levels.Near}, {Area: tiles(24, 6, 25, 6), Opens: levels.Key}}
	l.Vents, l.Ice = []levels.Vent{{Area: tiles(15, 5, 16, 6), Period: 2}}, []geom.Rect{tiles(1, 4, 6, 8)}
	l.Spawners = []levels.Spawner{{Area: tiles(11, 7, 18, 8), Kind: "grunt", Squad: "pack", Count: 30, Every: 0.7}}
	l.Mode, p.Enemy(3).Squad, p.Enemy(4).Squad, p.Seed = levels.Lab, "pack", "pack", seed
	p.Enemy(1).Patrol.Points = []geom.Vec{{X: 2, Y: 1.5}, {X: 18, Y: 1.5}}

	random, rules := rand.New(rand.NewPCG(seed, 0)), p.Play().Rules()
	inputs := make([]world.Input, ticks)
	var in world.Input
	for i := range inputs {
		if random.IntN(20) == 0 {
			in = world.NewInput(geom.Dir(float64(random.IntN(8)*45)), geom.Dir(float64(random.IntN(360))).Scale(5), world.Buttons(random.IntN(16)))
		}
		inputs[i] = in
		commands := []world.Command{
			{Do: world.Upgrade, Name: rules.Upgrades[random.IntN(len(rules.Upgrades))].ID},
			{Do: world.Afflict, Name: []string{"chill", "stun", "freeze", "stagger"}[random.IntN(4)], Seconds: 0.3},
			{Do: world.Trees, Files: map[string]string{"basic": fmt.Sprintf(pollingTree, random.IntN(3))}},
		}
		if pick := random.IntN(400); pick < len(commands) {
			inputs[i].Commands = commands[pick : pick+1]
		}
	}
	return p, inputs
}

func TestRestoringAtAnyTickGivesTheSameFinalHash(t *testing.T) {
	t.Parallel()
	const follow = 12 // ticks that most restored worlds run
	ticks := 300
	if testenv.SlowEnabled() {
		ticks = 900
	}
	p, inputs := brawl(t, 1, ticks)
	first, other := p.Play(), p.Play()
	var snapshots []*world.Snapshot
	var hashes []uint64
	for _, in := range inputs {
		snapshots = append(snapshots, first.Snapshot())
		first.Step(in)
		hashes = append(hashes, first.Hash())
	}
	// Backward and in another world, so that whatever is stale there is as wrong as can be.
	for from := ticks - 1; from >= 0; from-- {
		if err := other.Restore(snapshots[from]); err != nil {
			t.Fatal(err)
		}
		to := min(from+follow, ticks)
		if from%60 == 0 {
			to = ticks
		}
		for _, in := range inputs[from:to] {
			other.Step(in)
		}
		if other.Hash() != hashes[to-1] {
			t.Fatalf("restored at tick %d, it differs by tick %d", from, to)
		}
	}
}

func TestASnapshotOfAnotherLevelIsRefused(t *testing.T) {
	if worldtest.Room(t, worldtest.Hall).Play().Restore(worldtest.Room(t, worldtest.Runway).Play().Snapshot()) == nil {
		t.Error("it was restored")
	}
}

func TestTheHashCoversTheState(t *testing.T) {
	p, inputs := brawl(t, 2, 200)
	for name, change := range map[string]func(*worldtest.Run){
		"nothing":      func(*worldtest.Run) {},
		"a position":   func(r *worldtest.Run) { r.Enemies()[0].Pos.X += 1e-9 },
		"a timer":      func(r *worldtest.Run) { r.Player().Nova.Left++ },
		"an effect":    func(r *worldtest.Run) { r.Enemies()[1].Effects.Resist++ },
		"a door":       func(r *worldtest.Run) { r.Doors()[0].Since++ },
		"a memory":     func(r *worldtest.Run) { r.Enemies()[2].Mind.Hurt(geom.V(1, 1), geom.V(2, 2)) },
		"randomness":   func(r *worldtest.Run) { r.Enemies()[0].Mind.Brain().Rand().Uint64() },
		"a tree's run": func(r *worldtest.Run) { r.Enemies()[0].Mind.Brain().Halt(&r.Enemies()[0].Mind) },
	} {
		a, b := p.Play(), p.Play()
		for _, in := range inputs[:5] {
			a.Step(in)
			b.Step(in)
		}
		change(b)
		equal(t, "same hash after changing "+name, a.Hash() == b.Hash(), name == "nothing")
	}
}

// CI also runs this with the race detector.
func TestWorldsInParallelEndAsOneDoesAlone(t *testing.T) {
	p, inputs := brawl(t, 2, 1200)
	alone := p.Play()
	start := alone.Snapshot()
	for _, in := range inputs {
		alone.Step(in)
	}
	want := alone.Hash()
	var together sync.WaitGroup
	for range 4 {
		together.Go(func() {
			w, err := world.New(p.Config)
			if err == nil {
				err = w.Restore(start)
			}
			if err != nil {
				t.Error(err)
				return
			}
			for _, in := range inputs {
				w.Step(in)
			}
			if got := w.Hash(); got != want {
				t.Errorf("the hash is %016x, and %016x alone", got, want)
			}
		})
	}
	together.Wait()
}

func TestNothingEndsUpInAWall(t *testing.T) {
	seeds := uint64(1)
	if testenv.SlowEnabled() {
		seeds = 6
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			p, inputs := brawl(t, seed, 2400)
			r, random := p.Play(), rand.New(rand.NewPCG(seed, 1))
			for _, in := range inputs {
				bodies := []*entities.Body{&r.Player().Body}
				for _, e := range r.Enemies() {
					bodies = append(bodies, &e.Body)
				}
				// Far harder than anything in the game knocks.
				bodies[random.IntN(len(bodies))].Knock = geom.Dir(float64(random.IntN(360))).Scale(float64(random.IntN(100)))
				r.Step(in)
				walls := r.Surroundings().Walls
				for _, b := range bodies {
					if !walls.Fits(b.Pos, b.Radius-0.002) {
						t.Fatalf("tick %d: body %d is in a wall at %v", r.Tick(), b.ID, b.Pos)
					}
				}
				for _, shot := range r.Projectiles() {
					if shot.Age > 0 && r.Level().Grid.At(shot.Pos.Tile()) == geom.Wall {
						t.Fatalf("tick %d: a shot is in a wall at %v", r.Tick(), shot.Pos)
					}
				}
			}
		})
	}
}

func TestNoProjectileTunnels(t *testing.T) {
	for name, c := range map[string]struct {
		drawing string
		hits    int
	}{
		"a body":        {"############# #P.......g..# #############", 1},
		"a wall":        {"############# #P...#...g..# #############", 0},
		"a wall's seam": {"##### #P#.# ##g.# #####", 0},
		"two in line":   {"############# #P.....g.g..# #############", 1},
	} {
		r := dummies(worldtest.Room(t, c.drawing))
		r.Enemy(1).Kind.Mass = 1e6 // so that it stays where it is
		for speed := 10.0; speed < 5000; speed *= 1.2 {
			r.Player().Stats.BoltSpeed, r.Player().Stats.BoltRange, r.History = speed, 50, nil
			r.Use(world.Bolt, r.Enemy(1).Pos)
			r.Wait(60)
			equal(t, fmt.Sprintf("hits on %s at %.0f tiles a second", name, speed), r.Count(entities.Damaged), c.hits)
			if last := r.Enemies()[len(r.Enemies())-1]; last.ID > 1 {
				equal(t, "health of the one behind", last.Health, last.MaxHealth)
			}
		}
	}
}
