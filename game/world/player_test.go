package world_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels/geom"
)

var empty = strings.Replace(worldtest.Hall, "g", ".", 1)

// dummies makes the enemies stand and take whatever comes.
func dummies(p *worldtest.Plan) *worldtest.Run {
	r := p.WithTree("basic", "idle").Play()
	for _, e := range r.Enemies() {
		e.Health, e.MaxHealth = 100, 100
	}
	return r
}

// bolt casts one at the first enemy, and waits until the next can be cast.
func bolt(r *worldtest.Run) {
	r.Use(world.Bolt, r.Enemy(1).Pos)
	r.Wait(r.Player().Bolt.Left)
}

func TestPlayerReachesFullSpeedInFiveTicksAndDiagonalsAreNoFaster(t *testing.T) {
	for _, in := range []world.Input{{MoveX: 127}, {MoveX: 127, MoveY: -127}} {
		r := worldtest.Room(t, empty).Play()
		between(t, "speed after 4 ticks", r.Hold(4, in).Player().Vel.Len(), 4.7, 4.9)
		between(t, "speed after 5", r.Hold(1, in).Player().Vel.Len(), 5.99, 6.001)
		between(t, "speed after 20", r.Hold(15, in).Player().Vel.Len(), 5.99, 6.001)
	}
}

func TestPlayerSlidesRoundACorner(t *testing.T) {
	p := worldtest.Room(t, `
		#########
		#...#...#
		#.P.....#
		#...#...#
		#########`)
	p.Level.Player.Pos.Y = 1.95
	between(t, "x after walking at the doorway's edge", p.Play().Hold(50, worldtest.Walk(1, 0)).Player().Pos.X, 6, 8)
}

func TestDashIsBrieflyInvulnerable(t *testing.T) {
	r := worldtest.Room(t, empty).Play()
	r.Use(world.Dash, geom.V(0, 6.5))
	safe, moving := 0, 0
	for ; r.Player().Dashing > 0; r.Wait(1) {
		if moving++; r.Player().Untouchable() {
			safe++
		}
	}
	equal(t, "ticks of the dash", moving, 14)
	equal(t, "safe ticks", safe, 10)
}

func TestAnEarlyPressIsBufferedForSixTicks(t *testing.T) {
	for early, dashes := range map[int]int{6: 2, 7: 1} {
		r := worldtest.Room(t, empty).Play()
		r.Use(world.Dash, geom.Vec{})
		r.Wait(40-early-1).Use(world.Dash, geom.Vec{})
		equal(t, fmt.Sprint("dashes with a press early by ", early), r.Wait(20).Count(entities.Dashed), dashes)
	}
}

const closeUp = `
	##############
	#............#
	#.P.g........#
	#............#
	##############`

func TestChillStacksFreezeAndMelt(t *testing.T) {
	r := dummies(worldtest.Room(t, closeUp))
	fx := &r.Enemy(1).Effects
	for _, want := range []float64{0.8, 0.65, 0.5} {
		bolt(r)
		equal(t, "chill", fx.Chill(), want)
	}
	for _, want := range []int{3, 2, 1, 0} {
		equal(t, "stacks a second later", r.Wait(60).Enemy(1).Effects.Stacks, want)
	}
	for range 4 {
		bolt(r)
	}
	equal(t, "ticks frozen", len(r.Wait(seconds(2)).Tracks[1].During("frozen")), seconds(2))

	for range 5 {
		bolt(r)
	}
	equal(t, "freezes while it resists", r.Count(entities.Froze), 1)
	equal(t, "stacks meanwhile", fx.Stacks, 3)
	bolt(r.Wait(seconds(1)))
	equal(t, "freezes after that", r.Wait(10).Count(entities.Froze), 2)
}

func TestNovaStaggersKnocksBackAndWipesOutShots(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall)
	p.Enemy(1).Pos.X, p.Enemy(1).Speed = 7.5, new(0.0)
	r := p.Play()
	r.Until("a shot is in the air", func() bool { return len(r.Projectiles()) > 0 })
	r.Use(world.Nova, geom.Vec{})
	equal(t, "shots left", len(r.Projectiles()), 0)
	equal(t, "ticks staggered", len(r.Wait(40).Tracks[1].During("staggered")), seconds(0.4))
	between(t, "tiles knocked back", 7.5-r.Enemy(1).Pos.X, 1, 2.5)
}

func TestShattersChain(t *testing.T) {
	r := worldtest.Room(t, `
		################
		#..............#
		#.P..g.g.g.g...#
		#..............#
		################`).WithTree("basic", "idle").Play()
	r.Afflict("freeze", 10, 0)
	r.Use(world.Nova, geom.Vec{})
	equal(t, "shattered by the nova itself", r.Count(entities.Shattered), 1)
	r.Wait(60)
	equal(t, "kills", r.Score().Kills, 4)
	between(t, "links of the chain", r.Score().BestChain, 3, 4)
}

func TestBellStunsTheNearAndThenTheyResist(t *testing.T) {
	r := dummies(worldtest.Room(t, `
		################
		#..............#
		#.P....g....g..#
		#..............#
		################`))
	r.Use(world.Bell, r.Enemy(1).Pos)
	r.Wait(seconds(2.2))
	equal(t, "ticks stunned", len(r.Tracks[1].During("stunned")), seconds(1.5))
	equal(t, "ticks that the far one was", len(r.Tracks[2].During("stunned")), 0)
	r.Player().Bell.Left = 0
	r.Use(world.Bell, r.Enemy(1).Pos)
	equal(t, "resisted", r.Wait(30).Count(entities.Resisted), 1)
	equal(t, "stuns", r.Count(entities.Stunned), 1)
}

func TestPlayerDiesAndTheExitWins(t *testing.T) {
	r := worldtest.Room(t, worldtest.Hall).Play()
	r.Until("the player is dead", func() bool { return r.Outcome() == world.Lost })
	equal(t, "health lost", r.Score().Damage, 6)
	equal(t, "the grunt's story", r.Wait(seconds(15)).Tracks[1].Story(), "idle chase search return_to_aggro idle")

	const way = "##### #P.E# #####"
	equal(t, "outcome", worldtest.Room(t, way).Play().Hold(30, worldtest.Walk(1, 0)).Outcome(), world.Won)
	scripted := worldtest.Room(t, way)
	scripted.Level.Player.Route.Points = []geom.Vec{{X: 3.5, Y: 1.5}}
	equal(t, "outcome for a script", scripted.Watch().Wait(60).Outcome(), world.Running)
}

// Each upgrade must change how the same fight goes, beyond being listed.
func TestEveryUpgradeMatters(t *testing.T) {
	fight := func(upgrades ...string) string {
		p := worldtest.Room(t, `
			#############
			#...........#
			#....g.g.g..#
			#.P..g.g.s..#
			#....g.g.g..#
			#....g.s.g..#
			#############`)
		p.Upgrades = upgrades
		r := p.Play()
		r.Player().Health, r.Player().MaxHealth = r.Player().Health+50, 100
		for _, e := range r.Enemies() {
			e.Health, e.MaxHealth = 40, 40
		}
		r.Afflict("freeze", 4, 0)
		for r.Tick() < seconds(15) && len(r.Enemies()) > 0 {
			wobble := geom.Dir(float64(r.Tick()))
			buttons := world.Bolt
			if r.Tick() > seconds(2) { // first some bolts alone, since a dash or a nova may end the fight for them
				buttons |= world.Nova | world.Bell | world.Dash
			}
			r.Use(buttons, r.Enemies()[0].Pos.Add(wobble))
		}
		return fmt.Sprint(r.Score(), r.Player().Health, r.Player().Pos, len(r.History))
	}
	plain, upgrades := fight(), worldtest.Room(t, worldtest.Hall).Play().Rules().Upgrades
	between(t, "upgrades", len(upgrades), 15, 100)
	for _, u := range upgrades {
		if u.Build == "clocksmith" { // this fight has no cogs or Insight: see TestTheClocksmithsUpgrades
			continue
		}
		if fight(u.ID) == plain {
			t.Errorf("%s changes nothing", u.ID)
		}
	}
}

func TestAControlsFieldIsTheSameAsItsButton(t *testing.T) {
	for name, controls := range map[string]entities.Controls{
		"bolt": {Bolt: true}, "nova": {Nova: true}, "bell": {Bell: true}, "dash": {Dash: true},
	} {
		p := worldtest.Room(t, empty).Play().Player()
		controls.Aim = geom.V(1, 0)
		p.Act(controls, 1)
		for _, a := range entities.PlayerAbilities() {
			equal(t, fmt.Sprintf("%s was used with %s held", a.Name, name), !a.Recharge(p).Ready(), a.Name == name)
		}
	}
}
