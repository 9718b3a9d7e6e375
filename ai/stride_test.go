package ai_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestGruntFiresAtFullStride(t *testing.T) {
	for name, drawing := range map[string]string{
		"circling": worldtest.Hall,
		"to the end of its leash": `
			##############################################
			#............................................#
			#g......P...................................1#
			#............................................#
			##############################################`,
		"down a corridor": `
			##############################################
			#g......P...................................1#
			##############################################`,
		"cornering the player": `
			############
			#P.........#
			#..........#
			#..........#
			#..........#
			#.......g..#
			############`,
		"round pillars": `
			########################
			#2....................1#
			#....##....##....##....#
			#....##....##....##....#
			#......................#
			#....##....##....##....#
			#3..g......P..........4#
			########################`,
		"in company": `
			####################
			#..................#
			#..................#
			#..g...............#
			#..................#
			#..................#
			#..g......P........#
			#..................#
			#..................#
			#..g...............#
			#..................#
			#..................#
			####################`,
	} {
		t.Run(name, func(t *testing.T) {
			p := worldtest.Room(t, drawing)
			p.Level.Player.Speed = 3
			if !strings.Contains(name, "leash") {
				p.Enemy(1).Leash = new(100.0)
			}
			r := p.Watch().Wait(seconds(40))

			for id, tr := range r.Tracks {
				between(t, "shots", len(tr.Shots()), 3, 27)
				for _, shot := range tr.Shots() {
					for _, m := range tr[shot-4 : min(shot+3, len(tr))] {
						if m.Behavior == "chase" && m.Speed < 0.95*r.Enemy(id).Kind.Speed {
							t.Errorf("tick %d: enemy %d slowed to %.2f to fire", m.Tick, id, m.Speed)
						}
					}
				}
			}
		})
	}
}

func TestFullStrideAmongRandomWalls(t *testing.T) {
	t.Parallel()
	shots := 0
	for seed := range uint64(60) {
		p, random := worldtest.Room(t, worldtest.Hall), rand.New(rand.NewPCG(seed, 0))
		l := p.Level
		for range random.IntN(30) {
			l.Grid.Set(random.IntN(20), random.IntN(13), geom.Wall)
		}
		for range random.IntN(5) {
			l.Player.Route.Points = append(l.Player.Route.Points, geom.TileCentre(1+random.IntN(18), 1+random.IntN(11)))
		}
		l.Player.Speed, p.Enemy(1).Hunt, p.Enemy(1).Cooldown = float64(1+random.IntN(4)), true, new(0.5)
		r := p.Watch().Wait(seconds(15))
		if !r.Surroundings().Paths.Reaches(r.Enemy(1).Pos, r.Player().Pos, 0.4) {
			continue
		}
		tr := r.Tracks[1]
		for _, shot := range tr.Shots() {
			shots++
			for _, m := range tr[shot-3 : min(shot+2, len(tr))] {
				bumped := m.Pos.Near(r.Trail[m.Tick-1], 0.9) // the player has walked into it
				if m.Speed < 0.95*r.Enemy(1).Kind.Speed && !bumped {
					t.Errorf("seed %d, tick %d: slowed to %.2f at %.2f", seed, m.Tick, m.Speed, m.Pos)
				}
			}
		}
	}
	between(t, "shots in all", shots, 1200, 1800)
}

func TestClassicTreeStopsToFire(t *testing.T) {
	p := worldtest.Room(t, `
		##############################################
		#g......P...................................1#
		##############################################`)
	p.Level.Player.Speed, p.Enemy(1).Tree, p.Enemy(1).Hunt = 2, "classic", true
	tr := p.Watch().Wait(seconds(15)).Tracks[1]

	between(t, "shots", len(tr.Shots()), 5, 10)
	for _, shot := range tr.Shots() {
		equal(t, "speed as it fires", tr[shot-1].Speed, 0)
	}
}

func TestShortSightOrRangeCostsNoShots(t *testing.T) {
	const corridor = "############### #.....g.P.....# ###############"
	for _, drawing := range []string{corridor, strings.Replace(worldtest.Hall, "g......P", ".....g.P", 1)} {
		for _, c := range [][3]float64{{3, 10, 4}, {4, 10, 4}, {9, 2, 6}, {9, 2, 2}, {9, 3, 4}} {
			p := worldtest.Room(t, drawing)
			e := p.Enemy(1)
			e.Sight, e.Range, e.Speed, e.Cooldown = &c[0], &c[1], &c[2], new(1.0)
			tr := p.Watch().Wait(seconds(30)).Tracks[1]
			between(t, fmt.Sprint("shots with sight, range and speed ", c), len(tr.Shots()), 29, 30)
			between(t, fmt.Sprint("tiles walked with ", c), tr.Travelled(), 0.95*30*c[2], 30*c[2]+0.1)
		}
	}
}
