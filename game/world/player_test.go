package world_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

var empty = strings.Replace(hall, "g", ".", 1)

// dummies makes the enemies stand and take whatever comes.
func (p *plan) dummies() *run {
	r := p.tree("basic", "idle").play()
	for _, e := range r.Enemies() {
		e.Health, e.MaxHealth = 100, 100
	}
	return r
}

// bolt casts one at the first enemy, and waits until the next can be cast.
func (r *run) bolt() {
	r.use(world.Bolt, r.Enemy(1).Pos)
	r.wait(r.Player().Bolt.Left)
}

func TestPlayerReachesFullSpeedInFiveTicksAndDiagonalsAreNoFaster(t *testing.T) {
	for _, in := range []world.Input{{MoveX: 127}, {MoveX: 127, MoveY: -127}} {
		r := room(t, empty).play()
		between(t, "speed after 4 ticks", r.hold(4, in).Player().Vel.Len(), 4.7, 4.9)
		between(t, "speed after 5", r.hold(1, in).Player().Vel.Len(), 5.99, 6.001)
		between(t, "speed after 20", r.hold(15, in).Player().Vel.Len(), 5.99, 6.001)
	}
}

func TestPlayerSlidesRoundACorner(t *testing.T) {
	p := room(t, `
		#########
		#...#...#
		#.P.....#
		#...#...#
		#########`)
	p.Level.Player.Pos.Y = 1.95
	between(t, "x after walking at the doorway's edge", p.play().hold(50, walk(1, 0)).Player().Pos.X, 6, 8)
}

func TestDashIsBrieflyInvulnerable(t *testing.T) {
	r := room(t, empty).play()
	r.use(world.Dash, geom.V(0, 6.5))
	safe, moving := 0, 0
	for ; r.Player().Dashing > 0; r.wait(1) {
		if moving++; r.Player().Untouchable() {
			safe++
		}
	}
	equal(t, "ticks of the dash", moving, 14)
	equal(t, "safe ticks", safe, 10)
}

func TestAnEarlyPressIsBufferedForSixTicks(t *testing.T) {
	for early, dashes := range map[int]int{6: 2, 7: 1} {
		r := room(t, empty).play()
		r.use(world.Dash, geom.Vec{})
		r.wait(40-early-1).use(world.Dash, geom.Vec{})
		equal(t, fmt.Sprint("dashes with a press early by ", early), r.wait(20).count(entities.Dashed), dashes)
	}
}

const closeUp = `
	##############
	#............#
	#.P.g........#
	#............#
	##############`

func TestChillStacksFreezeAndMelt(t *testing.T) {
	r := room(t, closeUp).dummies()
	fx := &r.Enemy(1).Effects
	for _, want := range []float64{0.8, 0.65, 0.5} {
		r.bolt()
		equal(t, "chill", fx.Chill(), want)
	}
	for _, want := range []int{3, 2, 1, 0} {
		equal(t, "stacks a second later", r.wait(60).Enemy(1).Effects.Stacks, want)
	}
	for range 4 {
		r.bolt()
	}
	equal(t, "ticks frozen", len(r.wait(seconds(2)).tracks[1].during("frozen")), seconds(2))

	for range 5 {
		r.bolt()
	}
	equal(t, "freezes while it resists", r.count(entities.Froze), 1)
	equal(t, "stacks meanwhile", fx.Stacks, 3)
	r.wait(seconds(1)).bolt()
	equal(t, "freezes after that", r.wait(10).count(entities.Froze), 2)
}

func TestNovaStaggersKnocksBackAndWipesOutShots(t *testing.T) {
	p := room(t, hall)
	p.enemy(1).Pos.X, p.enemy(1).Speed = 7.5, new(0.0)
	r := p.play()
	r.until("a shot is in the air", func() bool { return len(r.Projectiles()) > 0 })
	r.use(world.Nova, geom.Vec{})
	equal(t, "shots left", len(r.Projectiles()), 0)
	equal(t, "ticks staggered", len(r.wait(40).tracks[1].during("staggered")), seconds(0.4))
	between(t, "tiles knocked back", 7.5-r.Enemy(1).Pos.X, 1, 2.5)
}

func TestShattersChain(t *testing.T) {
	r := room(t, `
		################
		#..............#
		#.P..g.g.g.g...#
		#..............#
		################`).tree("basic", "idle").play()
	r.afflict("freeze", 10, 0)
	r.use(world.Nova, geom.Vec{})
	equal(t, "shattered by the nova itself", r.count(entities.Shattered), 1)
	r.wait(60)
	equal(t, "kills", r.Score().Kills, 4)
	between(t, "links of the chain", r.Score().BestChain, 3, 4)
}

func TestBellStunsTheNearAndThenTheyResist(t *testing.T) {
	r := room(t, `
		################
		#..............#
		#.P....g....g..#
		#..............#
		################`).dummies()
	r.use(world.Bell, r.Enemy(1).Pos)
	r.wait(seconds(2.2))
	equal(t, "ticks stunned", len(r.tracks[1].during("stunned")), seconds(1.5))
	equal(t, "ticks that the far one was", len(r.tracks[2].during("stunned")), 0)
	r.Player().Bell.Left = 0
	r.use(world.Bell, r.Enemy(1).Pos)
	equal(t, "resisted", r.wait(30).count(entities.Resisted), 1)
	equal(t, "stuns", r.count(entities.Stunned), 1)
}

func TestPlayerDiesAndTheExitWins(t *testing.T) {
	r := room(t, hall).play()
	r.until("the player is dead", func() bool { return r.Outcome() == world.Lost })
	equal(t, "health lost", r.Score().Damage, 6)
	equal(t, "the grunt's story", r.wait(seconds(15)).tracks[1].story(), "idle chase search return_to_aggro idle")

	const way = "##### #P.E# #####"
	equal(t, "outcome", room(t, way).play().hold(30, walk(1, 0)).Outcome(), world.Won)
	scripted := room(t, way)
	scripted.Level.Player.Route.Points = []geom.Vec{{X: 3.5, Y: 1.5}}
	equal(t, "outcome for a script", scripted.watch().wait(60).Outcome(), world.Running)
}

// Each upgrade must change how the same fight goes, beyond being listed.
func TestEveryUpgradeMatters(t *testing.T) {
	fight := func(upgrades ...string) string {
		p := room(t, `
			#############
			#...........#
			#....g.g.g..#
			#.P..g.g.s..#
			#....g.g.g..#
			#....g.s.g..#
			#############`)
		p.Upgrades = upgrades
		r := p.play()
		r.Player().Health, r.Player().MaxHealth = r.Player().Health+50, 100
		for _, e := range r.Enemies() {
			e.Health, e.MaxHealth = 40, 40
		}
		r.afflict("freeze", 4, 0)
		for r.Tick() < seconds(15) && len(r.Enemies()) > 0 {
			wobble := geom.Dir(float64(r.Tick()))
			r.use(world.Bolt|world.Nova|world.Bell|world.Dash, r.Enemies()[0].Pos.Add(wobble))
		}
		return fmt.Sprint(r.Score(), r.Player().Health, r.Player().Pos, len(r.events))
	}
	plain, upgrades := fight(), room(t, hall).play().Rules().Upgrades
	between(t, "upgrades", len(upgrades), 15, 100)
	for _, u := range upgrades {
		if fight(u.ID) == plain {
			t.Errorf("%s changes nothing", u.ID)
		}
	}
}
