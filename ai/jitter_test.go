package ai_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// mostReversals returns the most times in five seconds that a track turns back by more than a right angle.
func mostReversals(track worldtest.Track) (most int) {
	var ticks []int
	var last geom.Vec
	for i := 1; i < len(track); i++ {
		step := track[i].Pos.Sub(track[i-1].Pos)
		if step.Near(geom.Vec{}, 0.01) {
			continue
		}
		if step.Dot(last) < 0 {
			ticks = append(ticks, i)
			for ticks[0] <= i-seconds(5) {
				ticks = ticks[1:]
			}
			most = max(most, len(ticks))
		}
		last = step
	}
	return most
}

// mazeRoom has corridors one tile wide, with some loops, and the player and one hunter in them.
func mazeRoom(t *testing.T, seed uint64, kind string) *worldtest.Plan {
	const side = 13
	random := rand.New(rand.NewPCG(seed, 0))
	p := worldtest.Room(t, "Pg")
	grid := geom.NewGrid(side, side)
	for y := range side {
		for x := range side {
			edge := min(x, y) == 0 || max(x, y) == side-1
			if edge || x%2 == 0 && y%2 == 0 || (x+y)%2 == 1 && random.IntN(3) == 0 {
				grid.Set(x, y, geom.Wall)
			}
		}
	}
	cell := func() geom.Vec { return geom.TileCentre(1+2*random.IntN(side/2), 1+2*random.IntN(side/2)) }
	p.Level.Grid = grid
	p.Level.Player.Pos = cell()
	*p.Enemy(1) = levels.Enemy{ID: 1, Kind: kind, Pos: cell(), Hunt: true}
	return p
}

func TestNobodyJittersInAMaze(t *testing.T) {
	for _, kind := range []string{"gunner", "grunt", "hound", "tinker"} {
		walked := 0.0
		for seed := range uint64(13) {
			track := mazeRoom(t, seed, kind).Watch().Wait(seconds(15)).Tracks[1]
			between(t, fmt.Sprint("reversals of the ", kind, " in maze ", seed), mostReversals(track), 0, 15)
			walked += track.Travelled()
		}
		between(t, "tiles that each "+kind+" walked", walked/13, 15, 90)
	}
}

func TestATinyPatrolIsNoJitter(t *testing.T) {
	for _, size := range []float64{0.05, 0.2, 0.35, 0.6, 1} {
		for _, corners := range []int{2, 3, 4} {
			for _, loop := range []bool{true, false} {
				p := worldtest.Room(t, ventHall).WithTree("basic", "{type: patrol, pause: 0}")
				e := p.Enemy(1)
				e.Patrol.Loop = loop
				for i := range corners {
					e.Patrol.Points = append(e.Patrol.Points, e.Pos.Add(geom.Dir(float64(i*360/corners)).Scale(size)))
				}
				track := p.Watch().Wait(seconds(12)).Tracks[1]
				what := fmt.Sprintf("%d corners, radius %v, loop %v: ", corners, size, loop)
				between(t, what+"reversals", mostReversals(track), 0, 11)
				if size > 0.5 {
					between(t, what+"tiles walked", track.Travelled(), 8, 30)
				}
			}
		}
	}
}

func TestAWalkerPassesBetweenTwoOthersWithoutShivering(t *testing.T) {
	for _, gap := range []float64{0.9, 1.1, 1.3, 1.5, 1.7} {
		p := worldtest.Room(t, ventHall)
		p.Enemy(1).Patrol.Points = []geom.Vec{{X: 2.5, Y: 4}, {X: 15.5, Y: 4}}
		p.Level.Enemies = append(p.Level.Enemies,
			levels.Enemy{ID: 2, Kind: "grunt", Pos: geom.V(8, 4-gap/2)}, levels.Enemy{ID: 3, Kind: "grunt", Pos: geom.V(8, 4+gap/2)})
		track := p.Watch().Wait(seconds(5)).Tracks[1]
		between(t, fmt.Sprint("reversals with a gap of ", gap), mostReversals(track[seconds(1):]), 0, 1)
		between(t, "how far it got", track.Last().Pos.X, 11, 16)
	}
}

// Those who circle the player in opposite ways meet almost head on.
func TestTwoThatMeetDoNotDance(t *testing.T) {
	for seed := range uint64(8) {
		p := worldtest.Room(t, worldtest.Hall)
		p.Seed = seed
		p.Level.Enemies = append(p.Level.Enemies,
			levels.Enemy{ID: 2, Kind: "grunt", Pos: geom.V(3.5, 3.5)}, levels.Enemy{ID: 3, Kind: "grunt", Pos: geom.V(3.5, 9.5)})
		for id, track := range p.Watch().Wait(seconds(20)).Tracks {
			what := fmt.Sprint("seed ", seed, ", grunt ", id)
			between(t, what+": reversals", mostReversals(track), 0, 2)
			between(t, what+": tiles walked", track.Travelled(), 77, 80)
		}
	}
}

// An unseen player who stands still shuts a grunt in a nook, or plugs a gap on its way.
func TestOnePennedInByThePlayerGetsByOrGivesUp(t *testing.T) {
	const room = `
		############
		#..........#
		#..........#
		#...##.~~..#
		#.....P~~..#
		#..........#
		#.g....###.#
		#......#.#.#
		#..........#
		############`
	for name, at := range map[string]struct{ grunt, player geom.Vec }{
		"in a gap":  {geom.V(6.4, 3.8), geom.V(6.48, 4.55)},
		"in a nook": {geom.V(8.5, 7.45), geom.V(8.5, 8.25)},
	} {
		for _, errand := range []string{"going home", "patrolling"} {
			p := worldtest.Room(t, room)
			p.Level.Player.Pos = at.player
			p.Enemy(1).Facing = 90
			if errand == "patrolling" {
				p.Enemy(1).Pos = at.grunt
				p.Enemy(1).Patrol = levels.Route{Points: []geom.Vec{{X: 3.5, Y: 8.5}, {X: 5.5, Y: 7.5}}}
			}
			r := p.Watch()
			r.Do(world.Command{Do: world.Invisible, Amount: 1})
			e := r.Enemy(1)
			if errand == "going home" {
				e.Hear(e.Pos)
				e.Pos, e.Prev = at.grunt, at.grunt
			}
			pushing := 0
			for range seconds(30) {
				r.Wait(1)
				if !e.Mind.Velocity().IsZero() && e.Pos.Near(at.player, 0.9) {
					pushing++
				}
			}
			what := name + ", " + errand
			between(t, what+": ticks of pushing", pushing, 30, seconds(4.5))
			equal(t, what+": going home at the end", e.Mind.Behavior() == "return_to_aggro", false)
		}
	}
}
