package ai_test

import (
	"fmt"
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestTargetJustPastTheLeash(t *testing.T) {
	t.Parallel()
	const leash, reach = 6.0, 3.0
	for gap := leash - 1; gap < leash+reach+2; gap += 0.1 {
		p := worldtest.Room(t, worldtest.Runway)
		e := p.Enemy(1)
		e.Leash, e.Range, e.Sight = new(leash), new(reach), new(20.0)
		p.Level.Player.Pos.X = e.Pos.X + gap
		r := p.Watch().Wait(seconds(60))
		tr, name := r.Tracks[1], fmt.Sprintf("target at %.1f", gap)

		for _, m := range tr {
			between(t, name+": tiles from home", m.Pos.Dist(e.Pos), 0, leash+0.1)
		}
		switch {
		case gap < leash+reach-0.1:
			equal(t, name, tr.Story(), "idle chase")
			between(t, name+": shots", r.Score().Shots, 38, 40)
		case gap > leash+reach+0.1:
			equal(t, name, tr.Story(), "idle chase return_to_aggro idle")
		}
		if gap > leash+0.05 {
			between(t, name+": tiles walked", tr.Travelled(), 0, 2*leash+0.3)
		}
	}
}

func TestADetourPastTheLeashIsTriedOnce(t *testing.T) {
	p := worldtest.Room(t, `
		###############
		#.............#
		#......~......#
		#......~......#
		#......~......#
		#......~......#
		#......~......#
		#......~......#
		#...g..~..P...#
		###############`)
	p.Enemy(1).Leash, p.Enemy(1).Range = new(5.0), new(2.0)
	equal(t, "story", p.Watch().Wait(seconds(40)).Tracks[1].Story(), "idle chase return_to_aggro idle")
}

func TestAWaryEnemySetsOutAgainWhenHitOrApproached(t *testing.T) {
	for name, provoke := range map[string]func(*worldtest.Run){
		"hit":        func(r *worldtest.Run) { r.Use(world.Bolt, r.Enemy(1).Pos) },
		"approached": func(r *worldtest.Run) { r.Hold(40, world.NewInput(geom.V(-1, 0), geom.Vec{}, 0)) },
	} {
		p := worldtest.Room(t, worldtest.Runway)
		p.Enemy(1).Leash, p.Enemy(1).Range, p.Level.Player.Pos.X = new(4.0), new(2.0), 10.5
		r := p.Play().Wait(seconds(10))
		equal(t, "story", r.Tracks[1].Story(), "idle chase return_to_aggro idle")
		provoke(r)
		equal(t, "behavior once "+name, r.Wait(35).Enemy(1).Mind.Behavior(), "chase")
	}
}

func TestPartingShotsOnTheWayHome(t *testing.T) {
	p := worldtest.Room(t, worldtest.Runway)
	e := p.Enemy(1)
	e.Leash, e.Range, e.Cooldown = new(10.0), new(5.0), new(0.5)
	// The player draws it to the end of its leash, and then follows it home.
	p.Level.Player.Speed, p.Level.Player.Route.Points = 4.2, []geom.Vec{{X: 20, Y: 4.5}, {X: 8, Y: 2.5}}
	tr := p.Watch().Wait(seconds(5.8)).Tracks[1]
	equal(t, "story", tr.Story(), "idle chase return_to_aggro")
	between(t, "shots on the way home", len(tr.During("return_to_aggro").Shots()), 1, 6)
}

func TestASlowEnemyWalksAllTheWayHome(t *testing.T) {
	for leash := 3.0; leash < 3.5; leash += 0.05 {
		p := worldtest.Room(t, worldtest.Runway)
		e := p.Enemy(1)
		e.Speed, e.Leash, e.Range = new(1.0), &leash, new(1.0)
		between(t, "tiles from home", p.Watch().Wait(seconds(10)).Enemy(1).Pos.Dist(e.Pos), 0, 0.06)
	}
}

func TestATreeWithNoWayHomeStartsAfreshAtTheEndOfItsLeash(t *testing.T) {
	p := worldtest.Room(t, worldtest.Runway)
	p.Enemy(1).Tree, p.Enemy(1).Leash = "classic", new(1.0)
	between(t, "shots", p.Watch().Wait(seconds(10)).Score().Shots, 3, 7)
}
