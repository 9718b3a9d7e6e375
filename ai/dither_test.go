package ai_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// The ricochet reaches 14 tiles, and the grunt's own gun 8.
func TestACogOfLongerRangeDoesNotEndAClassicFight(t *testing.T) {
	fit := world.Command{Do: world.Fit, Enemy: 1, Name: "ricochet", Amount: 1}
	pull := world.Command{Do: world.Pull, Enemy: 1, Name: "chase", Amount: 1}
	for name, commands := range map[string][]world.Command{"chasing": {fit}, "keeping its post": {fit, pull}} {
		p := worldtest.Room(t, `
			########################
			#g...........P.........#
			########################`)
		grunt := p.Enemy(1)
		grunt.Tree, grunt.Hunt, grunt.Sight = "classic", true, new(14.0)
		grunt.Patrol.Points = []geom.Vec{grunt.Pos, grunt.Pos.Add(geom.V(5, 0))}
		r := p.Watch()
		r.Do(commands...)
		equal(t, name, r.Wait(seconds(5)).Tracks[1].Story(), "fight")
	}
}

func TestGoToPassesOverWhatItCannotReach(t *testing.T) {
	p := worldtest.Room(t, `
		#################
		#P#t#g........t.#
		#################`).WithTree("errand", "{type: selector, children: [{type: go_to, nearest: mechanic}, idle]}")
	p.Enemy(2).Tree = "errand"
	r := p.Watch().Wait(seconds(4))
	between(t, "tiles from the tinker in its own corridor", r.Enemy(2).Pos.Dist(r.Enemy(3).Pos), 0, 1.8)
}

// The nearest cover is past a vent, so it looks better and worse by turns.
func TestUnderAStreamOfBoltsItKeepsToTheCoverThatItChose(t *testing.T) {
	p := worldtest.Room(t, `
		######################
		#....###.............#
		#....###.....P.......#
		#~~~.....##~~~~~~~~~~#
		#~~~.....##~~~~~~~~~~#
		#....................#
		#....................#
		#..........r.........#
		#....................#
		#~~~~~~~~~.....##~~~~#
		#~~~~~~~~~.~...##~~~~#
		#....................#
		#....................#
		#....................#
		#....................#
		######################`)
	p.Level.Vents = []levels.Vent{{Area: geom.Rect{Min: geom.V(5, 5), Max: geom.V(8, 9)}, Period: 3, Phase: 2.5}}
	p.Enemy(1).Armour = 6
	r := p.Play()
	var chosen []geom.Vec
	for range seconds(25) {
		shootAt(r, 1, 1)
		if ram := r.Enemy(1); ram != nil && ram.Mind.Hiding() {
			cover, _ := bt.NewPointKey[geom.Vec]("planned_place").Get(ram.Mind.Brain().Board())
			chosen = append(chosen, cover)
		}
	}
	between(t, "covers that it set out for", len(slices.Compact(chosen)), 1, 3)
	equal(t, "alive", r.Enemy(1) != nil, true)
}

func TestAimingAtALeftyDoesNotCallOffItsBlow(t *testing.T) {
	p := worldtest.Room(t, strings.Replace(worldtest.Hall, "g......P", ".....s.P", 1))
	p.Enemy(1).Quirk = "lefty"
	r := p.Play()
	r.Afflict("chill", 10, 0.25) // so that its wind-up outlasts the quirk's cooldown
	for range seconds(6) {
		r.Hold(1, world.NewInput(geom.Vec{}, r.Enemy(1).Pos.Sub(r.Player().Pos), 0))
	}
	between(t, "blows", r.Count(entities.Attacked), 1, 3)
}

func TestAnEnemyStaysInCoverWhileACogAttacks(t *testing.T) {
	r := worldtest.Room(t, `
		#################
		#....~~~........#
		#.P..~~~.s......#
		#....~~~..##....#
		#....~~~..##....#
		#....~~~........#
		#################`).Play()
	r.Do(world.Command{Do: world.Fit, Enemy: 1, Name: "frost", Amount: 1})
	shootAt(withoutFrost(r), 1, seconds(3))
	attacksFromCover := 0
	for range seconds(10) {
		r.Wait(1)
		if mind := &r.Enemy(1).Mind; mind.Hiding() && mind.Attacking() {
			attacksFromCover++
			equal(t, "behavior", mind.Behavior(), "take_cover")
		}
	}
	between(t, "ticks of attacking from cover", attacksFromCover, 1, seconds(10))
}
