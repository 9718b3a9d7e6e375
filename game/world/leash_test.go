package world_test

import (
	"fmt"
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestTargetJustPastTheLeash(t *testing.T) {
	const leash, reach = 6.0, 3.0
	for gap := leash - 1; gap < leash+reach+2; gap += 0.1 {
		p := room(t, runway)
		e := p.enemy(1)
		e.Leash, e.Range, e.Sight = new(leash), new(reach), new(20.0)
		p.Level.Player.Pos.X = e.Pos.X + gap
		r := p.watch().wait(seconds(60))
		tr, name := r.tracks[1], fmt.Sprintf("target at %.1f", gap)

		for _, m := range tr {
			between(t, name+": tiles from home", m.pos.Dist(e.Pos), 0, leash+0.1)
		}
		switch {
		case gap < leash+reach-0.1:
			equal(t, name, tr.story(), "idle chase")
			between(t, name+": shots", r.Score().Shots, 38, 40)
		case gap > leash+reach+0.1:
			equal(t, name, tr.story(), "idle chase return_to_aggro idle")
		}
		if gap > leash+0.05 {
			between(t, name+": tiles walked", tr.travelled(), 0, 2*leash+0.3)
		}
	}
}

func TestADetourPastTheLeashIsTriedOnce(t *testing.T) {
	p := room(t, `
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
	p.enemy(1).Leash, p.enemy(1).Range = new(5.0), new(2.0)
	equal(t, "story", p.watch().wait(seconds(40)).tracks[1].story(), "idle chase return_to_aggro idle")
}

func TestAWaryEnemySetsOutAgainWhenHitOrApproached(t *testing.T) {
	for name, provoke := range map[string]func(*run){
		"hit":        func(r *run) { r.use(world.Bolt, r.Enemy(1).Pos) },
		"approached": func(r *run) { r.hold(40, world.NewInput(geom.V(-1, 0), geom.Vec{}, 0)) },
	} {
		p := room(t, runway)
		p.enemy(1).Leash, p.enemy(1).Range, p.Level.Player.Pos.X = new(4.0), new(2.0), 10.5
		r := p.play().wait(seconds(10))
		equal(t, "story", r.tracks[1].story(), "idle chase return_to_aggro idle")
		provoke(r)
		equal(t, "behavior once "+name, r.wait(35).Enemy(1).Mind.Behavior(), "chase")
	}
}

func TestPartingShotsOnTheWayHome(t *testing.T) {
	p := room(t, runway)
	e := p.enemy(1)
	e.Leash, e.Range, e.Cooldown = new(10.0), new(5.0), new(0.5)
	// The player draws it to the end of its leash, and then follows it home.
	p.Level.Player.Speed, p.Level.Player.Route.Points = 4.2, []geom.Vec{{X: 20, Y: 4.5}, {X: 8, Y: 2.5}}
	tr := p.watch().wait(seconds(5.8)).tracks[1]
	equal(t, "story", tr.story(), "idle chase return_to_aggro")
	between(t, "shots on the way home", len(tr.during("return_to_aggro").shots()), 1, 6)
}

func TestASlowEnemyWalksAllTheWayHome(t *testing.T) {
	for leash := 3.0; leash < 3.5; leash += 0.05 {
		p := room(t, runway)
		e := p.enemy(1)
		e.Speed, e.Leash, e.Range = new(1.0), &leash, new(1.0)
		between(t, "tiles from home", p.watch().wait(seconds(10)).Enemy(1).Pos.Dist(e.Pos), 0, 0.06)
	}
}

func TestATreeWithNoWayHomeStartsAfreshAtTheEndOfItsLeash(t *testing.T) {
	p := room(t, runway)
	p.enemy(1).Tree, p.enemy(1).Leash = "classic", new(1.0)
	between(t, "shots", p.watch().wait(seconds(10)).Score().Shots, 3, 7)
}
