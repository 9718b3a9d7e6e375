package ai_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// shootAt has the player stand and hold fire at an enemy for some ticks, or until it is dead.
func shootAt(r *worldtest.Run, id, ticks int) {
	for ; ticks > 0 && r.Enemy(id) != nil; ticks-- {
		r.Player().Health = r.Player().MaxHealth
		r.Use(world.Bolt, r.Enemy(id).Pos)
	}
}

// withoutFrost takes the chill off the player's bolts, so that a weak enemy has the time to show its mind.
func withoutFrost(r *worldtest.Run) *worldtest.Run {
	r.Player().Stats.BoltStacks = 0
	return r
}

func TestShotOnItsWayHomeItTurnsAndFights(t *testing.T) {
	for _, letter := range "sghurt" {
		p := worldtest.Room(t, strings.Replace(worldtest.Runway, "g", string(letter), 1))
		p.Enemy(1).Leash = new(14.0)
		p.Level.Player.Pos.X = 38.5
		r := withoutFrost(p.Play())
		e := r.Enemy(1)
		e.Hear(r.Player().Pos)
		r.Until("its leash ends", func() bool { return e.Mind.Behavior() == "return_to_aggro" })
		r.Player().Pos = e.Pos.Add(geom.V(2, 0))
		if err := r.Restore(r.Snapshot()); err != nil { // which moves the player's collider
			t.Fatal(err)
		}
		e = r.Enemy(1)
		for e.Health == e.MaxHealth {
			shootAt(r, 1, 1)
		}
		turned := r.Tick()
		for r.Enemy(1) != nil && r.Count(entities.Attacked) == 0 {
			r.Hold(1, world.NewInput(r.Player().Pos.To(e.Pos).Scale(0.3), e.Pos.Sub(r.Player().Pos), world.Bolt))
		}
		equal(t, e.Kind.Name+" attacked", r.Count(entities.Attacked) > 0, true)
		equal(t, e.Kind.Name+": ticks of going home after the hit", len(r.Tracks[1][turned:].During("return_to_aggro")), 0)
	}
}

func TestTheLeashHoldsAgainOnceTheShootingStops(t *testing.T) {
	p := worldtest.Room(t, strings.Replace(worldtest.Runway, "g", "s", 1))
	p.Enemy(1).Leash = new(1.0)
	r := p.Play()
	r.Use(world.Bolt, r.Enemy(1).Pos)
	r.Hold(seconds(12), worldtest.Walk(0.7, 0))
	equal(t, "story", r.Tracks[1].Story(), "stomp return_to_aggro idle")
	between(t, "tiles from home", r.Enemy(1).Pos.Dist(p.Enemy(1).Pos), 0, 0.1)
}

func pitCase(t *testing.T, kind string) *worldtest.Plan {
	t.Helper()
	level, err := levels.Load(os.DirFS("testdata"), "pit.tmx", levels.Known{Kinds: []string{"stomper"}})
	if err != nil {
		t.Fatal(err)
	}
	p := worldtest.Room(t, "P")
	p.Level = level
	p.Level.Enemies[0].Kind = kind
	return p
}

func TestShotAcrossAPitItGetsOutOfRangeAndStaysThere(t *testing.T) {
	for _, kind := range []string{"stomper", "ram", "hound"} {
		r := pitCase(t, kind).Play()
		shootAt(r, 2, seconds(8))
		e := r.Enemy(2)
		if e == nil {
			t.Fatalf("the %s died: %s", kind, r.Tracks[2].Story())
		}
		health := e.Health
		shootAt(r, 2, seconds(30))
		equal(t, kind+": health after 30 s more", e.Health, health)
		equal(t, kind+": behavior", e.Mind.Behavior(), "take_cover")

		r.Do(world.Command{Do: world.Invisible, Amount: 1})
		r.Wait(seconds(10))
		equal(t, kind+": mood once the shooter has gone", e.Mind.Mood(), ai.Calm)
	}
}

func TestATreeWithoutTakeCoverGetsOutOfRangeToo(t *testing.T) {
	for _, tree := range []string{"basic", "classic", "survivor"} {
		p := pitCase(t, "grunt")
		p.Level.Enemies[0].Tree, p.Level.Enemies[0].Range = tree, new(3.0)
		r := withoutFrost(p.Play())
		shootAt(r, 2, seconds(4))
		equal(t, tree+" lives", r.Enemy(2) != nil, true)
	}
}

func TestItPrefersAWallToALongRun(t *testing.T) {
	r := worldtest.Room(t, `
		####################
		#....~~~...........#
		#....~~~...........#
		#..P.~~~.s.........#
		#....~~~...........#
		#....~~~.##........#
		#....~~~.##........#
		#....~~~...........#
		#....~~~...........#
		####################`).Play()
	shootAt(r, 1, seconds(10))
	at := r.Enemy(1).Pos
	equal(t, "in sight", r.Surroundings().Walls.Sees(r.Player().Pos, at), false)
	between(t, "tiles from the player", at.Dist(r.Player().Pos), 0, 10)
}

func TestItGoesRoundAPitThatIsSmall(t *testing.T) {
	r := worldtest.Room(t, `
		############
		#..........#
		#..........#
		#....~.....#
		#..P.~..s..#
		#....~.....#
		############`).Play()
	shootAt(r, 1, seconds(5))
	equal(t, "slams begun", r.Count(entities.WoundUp), 1)
	equal(t, "ticks in cover", len(r.Tracks[1].During("take_cover")), 0)
}

func TestAGruntFiresFromThePitsEdge(t *testing.T) {
	// The path to the player leads away from them, and the pit's edge is in range.
	p := worldtest.Room(t, `
		###################
		#.................#
		#.###############.#
		#P~~~~~~..g.......#
		###################`)
	p.Enemy(1).Facing = 0
	r := withoutFrost(p.Play())
	shootAt(r, 1, seconds(2))
	equal(t, "shots", r.Score().Shots, 1)
}

func TestWhoeverHitsItPastACornerIsFound(t *testing.T) {
	const room = `
		##############
		#............#
		#............#
		#.....g......#
		#######......#
		#######......#
		#######......#
		#######......#
		#######......#
		#######......#
		#######..P...#
		##############`
	tried := 0
	for x := 7.4; x < 13; x += 0.5 {
		for y := 5.5; y < 11; y++ {
			p := worldtest.Room(t, room)
			p.Level.Player.Pos = geom.V(x, y)
			p.Enemy(1).Facing, p.Enemy(1).Sight = 180, new(5.0)
			grunt, player := p.Enemy(1).Pos, p.Level.Player.Pos
			edge := grunt.Add(player.To(grunt).Perp().Scale(0.55))
			if p.Level.Grid.Sees(player, grunt) || !p.Level.Grid.Sees(player, edge) || !player.Near(grunt, 9) {
				continue
			}
			tried++
			r := p.Play()
			found := false
			for r.Tick() < seconds(3) && !found && r.Enemy(1) != nil {
				r.Use(world.Bolt, edge)
				found = r.Enemy(1) != nil && r.Enemy(1).Mind.Sees()
			}
			equal(t, fmt.Sprintf("it sees a player at (%g, %g)", x, y), found, true)
		}
	}
	between(t, "spots that see only its edge", tried, 10, 100)
}

func TestANeighboursDeathIsNoticed(t *testing.T) {
	for name, c := range map[string]struct {
		at     geom.Vec
		facing float64
		want   bool
	}{
		"beside it":            {geom.V(9.5, 3), 0, true},
		"far off, facing it":   {geom.V(16.5, 1.5), 180, true},
		"far off, facing away": {geom.V(16.5, 1.5), 0, false},
		"behind a wall":        {geom.V(9.5, 5.5), -90, false},
	} {
		p := worldtest.Room(t, `
			####################
			#P.......g.........#
			#..................#
			#..................#
			####################
			#........g.........#
			####################`)
		p.Enemy(1).Facing = 0
		p.Enemy(2).Pos, p.Enemy(2).Facing = c.at, c.facing
		r := p.Play()
		r.Enemy(1).Health = 1
		r.Use(world.Bolt, r.Enemy(1).Pos)
		r.Wait(seconds(0.7))
		equal(t, name+": deaths", r.Count(entities.Died), 1)
		equal(t, name+": it noticed", r.Enemy(2).Mind.Mood() != ai.Calm, c.want)
	}
}

func TestOneThatCanNeitherCloseNorHideShootsBack(t *testing.T) {
	for name, speed := range map[string]float64{"on an island": 4, "fixed to its post": 0} {
		p := worldtest.Room(t, `
			##############
			#~~~~~~~~~~~~#
			#P~~~~~~~~g~~#
			#~~~~~~~~~~~~#
			##############`)
		p.Enemy(1).Speed = &speed
		r := withoutFrost(p.Play())
		shootAt(r, 1, seconds(3))
		equal(t, name+": health that the player lost", r.Score().Damage, 1)
	}
}

func TestOneWithNoSpeedLeansRoundTheCornerThatItIsHitPast(t *testing.T) {
	p := worldtest.Room(t, `
		###########
		#.........#
		#.g.......#
		####......#
		####...P..#
		###########`)
	p.Enemy(1).Speed = new(0.0)
	p.Level.Player.Pos = geom.V(6.5, 4.5)
	r := withoutFrost(p.Play())
	start := r.Enemy(1).Pos
	equal(t, "its middle is in sight", r.Surroundings().Walls.Sees(r.Player().Pos, start), false)
	for r.Tick() < seconds(2) && r.Count(entities.Attacked) == 0 {
		r.Use(world.Bolt, start.Add(geom.V(0.25, -0.5)))
	}
	equal(t, "shots", r.Count(entities.Attacked), 1)
	between(t, "tiles that it has moved", r.Enemy(1).Pos.Dist(start), 0, 1.5)
}
