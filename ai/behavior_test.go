package ai_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestAnEscapeEndsWhereTheAggroBegan(t *testing.T) {
	p := worldtest.Room(t, `
		##############################
		#.........#..................#
		#.g.......#..#############...#
		#.........#..#...........#...#
		#.....P......#.1.............#
		##############################`)
	p.Level.Player.Speed = 5
	p.Enemy(1).Patrol.Points = []geom.Vec{{X: 2.5, Y: 2.5}, {X: 6.5, Y: 2.5}}
	r := p.Watch()
	r.Until("it gives chase", func() bool { return r.Enemy(1).Mind.Behavior() == "chase" })
	aggro := r.Enemy(1).Prev
	tr := r.Wait(seconds(20)).Tracks[1]

	equal(t, "story", tr.Story(), "patrol chase search return_to_aggro patrol")
	between(t, "tiles from the aggro position on return", tr.During("return_to_aggro").Last().Pos.Dist(aggro), 0, 0.06)
	looking := slices.DeleteFunc(tr.During("search"), func(m worldtest.Moment) bool { return m.Speed > 0 })
	between(t, "ticks of looking around", len(looking), seconds(1), seconds(4))
	_, remembers := r.Enemy(1).Mind.Aggro()
	equal(t, "remembers the aggro position", remembers, false)
}

func TestGetsOutOfAUShapedWall(t *testing.T) {
	for _, kind := range []string{"grunt", "stomper", "hound"} {
		p := worldtest.Room(t, `
			########################
			#......................#
			#......................#
			#....########..........#
			#...........#..........#
			#.........g.#....P.....#
			#...........#..........#
			#....########..........#
			#......................#
			#......................#
			########################`)
		p.Enemy(1).Kind, p.Enemy(1).Hunt = kind, true
		r := p.Watch()
		r.Until(kind+" is beside the player", func() bool { return r.Enemy(1).Pos.X > 13 && r.Enemy(1).Mind.Sees() })
		between(t, "tiles that the "+kind+" walked", r.Tracks[1].Travelled(), 14, 20)
	}
}

func TestWhatACalmEnemyNotices(t *testing.T) {
	for _, c := range []struct {
		facing, sight, fov float64
		notices            bool
	}{{0, 9, 140, true}, {0, 7.1, 10, true}, {0, 6.9, 140, false}, {44, 9, 90, true}, {46, 9, 90, false}, {180, 9, 140, false}, {180, 9, 360, true}} {
		p := worldtest.Room(t, worldtest.Hall)
		e := p.Enemy(1)
		e.Facing, e.Sight, e.FOV = c.facing, &c.sight, &c.fov
		equal(t, fmt.Sprintf("chases within half a second with %+v", c), p.Watch().Wait(seconds(0.5)).Tracks[1].Last().Behavior == "chase", c.notices)
	}
}

func TestNoiseLuresAndAnAlertedEnemySeesAllRound(t *testing.T) {
	p := worldtest.Room(t, `
		##########################
		#..........#.............#
		#..........#.............#
		#..P.......#.....g.......#
		#..........#.............#
		#........................#
		##########################`)
	p.Enemy(1).Facing = 0
	r := p.Play()
	bell := geom.V(10.5, 1.5)
	r.Use(world.Bell, bell)
	r.Until("it searches", func() bool { return r.Enemy(1).Mind.Behavior() == "search" })
	heard, _ := r.Enemy(1).Mind.LastKnown()
	between(t, "tiles from the bell to where it looks", heard.Dist(bell), 0, 0.2)
	equal(t, "story", r.Wait(seconds(2.5)).Tracks[1].Story(), "idle search chase")
}

func TestSearchGivesUpWithNoPath(t *testing.T) {
	p := worldtest.Room(t, `
		#########
		#.P#.g..#
		#########`)
	r := p.Play()
	r.Use(world.Bolt, geom.V(0, 1.5))
	equal(t, "story", r.Wait(seconds(1.2)).Tracks[1].Story(), "search return_to_aggro idle")
	equal(t, "tiles walked", r.Tracks[1].Travelled(), 0)
}

func TestPatrolWalksALineBackAndForthAndAPolygonRound(t *testing.T) {
	points := []geom.Vec{{X: 2.5, Y: 1.5}, {X: 9.5, Y: 1.5}, {X: 9.5, Y: 4.5}}
	for loop, want := range map[bool]string{false: "012101210", true: "012012012"} {
		p := worldtest.Room(t, `
			##############
			#.g...#....#P#
			#.....#....###
			#..........###
			#..........###
			##############`)
		p.Enemy(1).Patrol = levels.Route{Points: points, Loop: loop}
		var visits []string
		for _, m := range p.Watch().Wait(seconds(40)).Tracks[1] {
			if i := slices.IndexFunc(points, func(p geom.Vec) bool { return p.Near(m.Pos, 0.2) }); i >= 0 {
				visits = append(visits, fmt.Sprint(i))
			}
		}
		equal(t, "points visited", strings.Join(slices.Compact(visits), "")[:len(want)], want)
	}
}

func TestTwoPatrolsPassInACorridor(t *testing.T) {
	p := worldtest.Room(t, `
		##############
		#g........g#P#
		##############`)
	a, b := p.Enemy(1), p.Enemy(2)
	a.Patrol.Points, b.Patrol.Points = []geom.Vec{a.Pos, b.Pos}, []geom.Vec{b.Pos, a.Pos}
	r := p.Watch()
	r.Until("they have changed ends", func() bool { return r.Enemy(1).Pos.Near(b.Pos, 0.3) && r.Enemy(2).Pos.Near(a.Pos, 0.3) })
	between(t, "ticks", r.Tick(), 200, 330)
}

func TestIdleGlancesAboutAndStaysPut(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall)
	p.Enemy(1).Facing = 180
	r := p.Watch()
	widest := 0.0
	for range seconds(30) {
		widest = max(widest, 180-math.Abs(r.Wait(1).Enemy(1).Mind.Facing().Angle()))
	}
	between(t, "widest glance", widest, 15, 35)
	equal(t, "tiles walked", r.Tracks[1].Travelled(), 0)
}

func TestEnemiesKeepApart(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall)
	for id := 2; id <= 12; id++ {
		p.Level.Enemies = append(p.Level.Enemies, levels.Enemy{ID: id, Kind: "grunt", Pos: p.Enemy(1).Pos})
	}
	r := p.Watch().Wait(seconds(3))
	nearest := math.Inf(1)
	for range seconds(20) {
		for i, a := range r.Wait(1).Enemies() {
			for _, b := range r.Enemies()[:i] {
				nearest = min(nearest, a.Pos.Dist(b.Pos))
			}
		}
	}
	between(t, "least distance between two centres", nearest, 0.5, 1.1)
}

func TestASquadSharesWhatItSees(t *testing.T) {
	for squad, want := range map[string]string{"": "idle", "guards": "idle search chase"} {
		p := worldtest.Room(t, `
			####################
			#..g...P...........#
			#################..#
			#..............g...#
			####################`)
		p.Enemy(1).Squad, p.Enemy(2).Squad = squad, squad
		equal(t, "story of the one behind the wall", p.Watch().Wait(seconds(4)).Tracks[2].Story(), want)
	}
}

func TestATurretGivesUpItsSearch(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall)
	p.Enemy(1).Speed = new(0.0)
	r := p.Watch().Wait(60)
	r.Do(world.Command{Do: world.Invisible, Amount: 1})
	equal(t, "story", r.Wait(seconds(6)).Tracks[1].Story(), "idle chase search return_to_aggro idle")
}

func TestARowOfPillarsMakesNobodyDither(t *testing.T) {
	for _, tree := range []string{"basic", "stutter", "classic"} {
		p := worldtest.Room(t, `
			#####################
			#.P.................#
			#..#.#.#.#.#.#.#.#..#
			#~~~~~~~~~~~~~~~~~~~#
			#.........g.........#
			#####################`)
		p.Level.Player.Route.Points = slices.Repeat([]geom.Vec{{X: 18.5, Y: 1.5}, {X: 2.5, Y: 1.5}}, 5)
		p.Level.Player.Speed, p.Enemy(1).Tree, p.Enemy(1).FOV = 3, tree, new(360.0)
		tr := p.Watch().Wait(seconds(50)).Tracks[1]
		between(t, tree+": behaviors in all", len(strings.Fields(tr.Story())), 5, 200)
		for i := range len(tr) - 60 {
			between(t, tree+": changes in a second", len(strings.Fields(tr[i:i+61].Story()))-1, 0, 4)
		}
	}
}

func TestAPatrolGetsOutFromBehindOthersWhoStand(t *testing.T) {
	p := worldtest.Room(t, `
		############
		#gg......#P#
		#gg......###
		#........###
		############`)
	p.Enemy(1).Patrol.Points = []geom.Vec{{X: 7.5, Y: 3.5}}
	for id := 2; id <= 4; id++ {
		p.Enemy(id).Pos = p.Enemy(id).Pos.Toward(p.Enemy(1).Pos, 0.25)
	}
	r := p.Watch()
	r.Do(world.Command{Do: world.Afflict, Enemy: 2, Name: "freeze", Seconds: 60},
		world.Command{Do: world.Afflict, Enemy: 3, Name: "freeze", Seconds: 60},
		world.Command{Do: world.Afflict, Enemy: 4, Name: "freeze", Seconds: 60})
	between(t, "tiles from its post", r.Wait(seconds(10)).Enemy(1).Pos.Dist(geom.V(7.5, 3.5)), 0, 0.8)
}

func TestChasersKeepTheirOrderInACorridor(t *testing.T) {
	r := worldtest.Room(t, "#################### #..g.g.g....P......# ####################").Watch()
	nearest := math.Inf(1)
	for range seconds(30) {
		all := r.Wait(1).Enemies()
		nearest = min(nearest, all[1].Pos.X-all[0].Pos.X, all[2].Pos.X-all[1].Pos.X)
	}
	between(t, "least distance from one to the next", nearest, 0.6, 1.1)
}

func TestWaitingInAQueueDoesNotHideAJam(t *testing.T) {
	p := worldtest.Room(t, "#################### #....g.g.......P...# ####################")
	p.Enemy(1).Hunt, p.Enemy(2).Speed = true, new(0.0)
	r := p.Watch()
	anchor, pushed, longest := geom.Vec{}, 0, 0
	for range seconds(150) {
		if e := r.Wait(1).Enemy(1); !e.Pos.Near(anchor, 0.25) {
			anchor, pushed = e.Pos, 0
		} else if !e.Mind.Velocity().IsZero() {
			pushed++
		}
		longest = max(longest, pushed)
	}
	between(t, "ticks of pushing on one spot", longest, seconds(1.5), seconds(4))
}
