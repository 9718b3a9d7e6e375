package ai_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	ventHall = `
		########################
		#...................#..#
		#...................#.P#
		#...................#..#
		#.g.................#..#
		#...................#..#
		#...................#..#
		########################`
	ventCorridor = `
		########################
		#####################..#
		#####################.P#
		#####################..#
		#.g.................#..#
		#####################..#
		########################`
)

var ventArea = geom.Rect{Min: geom.V(9, 3), Max: geom.V(11, 5)}

func ventRoom(t *testing.T, drawing string, period, phase float64) *worldtest.Plan {
	p := worldtest.Room(t, drawing)
	p.Level.Vents = []levels.Vent{{Area: ventArea, Period: period, Phase: phase}}
	return p
}

func unhurt(t *testing.T, what string, r *worldtest.Run) {
	t.Helper()
	if e := r.Enemy(1); e == nil || e.Health < e.MaxHealth {
		t.Errorf("%s: it was burnt", what)
	}
}

// crossings counts how often a track goes from one side of the vent to the other.
func crossings(track worldtest.Track) (count int) {
	west := true
	for _, m := range track {
		if west && m.Pos.X > ventArea.Max.X+1 || !west && m.Pos.X < ventArea.Min.X-1 {
			west = !west
			count++
		}
	}
	return count
}

func TestAPatrolGoesRoundAVentOrWaitsForIt(t *testing.T) {
	for name, drawing := range map[string]string{"hall": ventHall, "corridor": ventCorridor} {
		for _, phase := range []float64{0, 0.7, 1.4, 2.1} {
			p := ventRoom(t, drawing, 3, phase)
			p.Enemy(1).Patrol.Points = []geom.Vec{{X: 4.5, Y: 4.5}, {X: 15.5, Y: 4.5}}
			r := p.Watch().Wait(seconds(40))
			what := fmt.Sprint(name, " at phase ", phase)
			unhurt(t, what, r)
			between(t, what+": crossings", crossings(r.Tracks[1]), 5, 9)
			stoodOnIt := slices.ContainsFunc(r.Tracks[1], func(m worldtest.Moment) bool { return ventArea.Contains(m.Pos) })
			equal(t, what+": it stood on the vent", stoodOnIt, name == "corridor")
		}
	}
}

func TestSearchingAndGoingHomeKeepOutOfAVent(t *testing.T) {
	for name, drawing := range map[string]string{"hall": ventHall, "corridor": ventCorridor} {
		for _, noise := range []geom.Vec{{X: 14.5, Y: 4.5}, {X: 10, Y: 4.5}} {
			for _, phase := range []float64{0, 0.7, 1.4, 2.1} {
				p := ventRoom(t, drawing, 3, phase)
				p.Enemy(1).Leash = new(30.0)
				r := p.Watch()
				r.Enemy(1).Hear(noise)
				r.Wait(seconds(20))
				what := fmt.Sprint(name, ", noise at ", noise, ", phase ", phase)
				unhurt(t, what, r)
				equal(t, what, r.Tracks[1].Story(), "search return_to_aggro idle")
				between(t, what+": tiles walked", r.Tracks[1].Travelled(), 13, 32)
			}
		}
	}
}

func TestAFighterKeepsOutOfAVent(t *testing.T) {
	for _, kind := range []string{"grunt", "gunner", "tinker", "hound"} {
		p := ventRoom(t, ventHall, 2.5, 0)
		p.Level.Player.Pos = geom.V(13.5, 4)
		p.Enemy(1).Kind = kind
		p.Enemy(1).Hunt = true
		r := p.Watch().Wait(seconds(30))
		unhurt(t, kind, r)
		between(t, kind+": tiles walked", r.Tracks[1].Travelled(), 3, 200)
	}
}

func TestAGuardStepsOffAVent(t *testing.T) {
	p := ventRoom(t, ventHall, 3, 0)
	p.Enemy(1).Pos = ventArea.Centre()
	r := p.Watch().Wait(seconds(10))
	unhurt(t, "guard", r)
	between(t, "tiles walked", r.Tracks[1].Travelled(), 1, 2)
}

func TestOneOnAVentPushesOutThroughThoseAtItsEdge(t *testing.T) {
	p := ventRoom(t, ventHall, 3, 0)
	p.Enemy(1).Pos = ventArea.Centre()
	for angle := 0; angle < 360; angle += 30 {
		at := ventArea.Centre().Add(geom.Dir(float64(angle)).Scale(1.65))
		p.Level.Enemies = append(p.Level.Enemies, levels.Enemy{ID: 2 + angle, Kind: "grunt", Pos: at, Speed: new(0.0)})
	}
	p.Level.NextID = 400
	unhurt(t, "guard", p.Watch().Wait(seconds(3.1)))
}

func TestAPatrolTurnsBackAtAVentThatItCanNeverCross(t *testing.T) {
	p := ventRoom(t, ventCorridor, 1.5, 0)
	p.Level.Vents[0].Area.Max.X = 14
	p.Enemy(1).Patrol.Points = []geom.Vec{{X: 2.5, Y: 4.5}, {X: 17.5, Y: 4.5}}
	r := p.Watch().Wait(seconds(30))
	unhurt(t, "patrol", r)
	between(t, "tiles walked", r.Tracks[1].Travelled(), 18, 40)
}

func TestAnEnemyCanBeLuredOrPushedOntoAVent(t *testing.T) {
	// The vent erupts from 2.4 s to 3 s.
	pushed := ventRoom(t, ventHall, 3, 0)
	pushed.Enemy(1).Pos = geom.V(8.3, 4)
	r := pushed.Watch().Wait(seconds(2.3))
	r.Enemy(1).Knock = geom.V(14, 0)
	r.Wait(seconds(1))
	equal(t, "burnt after a push", r.Enemy(1).Health < r.Enemy(1).MaxHealth, true)

	burnt := 0
	for phase := range 6 {
		lured := ventRoom(t, ventHall, 3, float64(phase)/2)
		lured.Level.Player.Pos = geom.V(12.5, 4.5)
		*lured.Enemy(1) = levels.Enemy{ID: 1, Kind: "ram", Pos: geom.V(7, 4.5), Hunt: true}
		r := lured.Play()
		r.Wait(seconds(3))
		if slices.ContainsFunc(r.History, func(e entities.Event) bool {
			return e.Kind == entities.Damaged && e.ID == 1 && ventArea.Touches(e.Pos, 1)
		}) {
			burnt++
		}
	}
	between(t, "of six charges across the vent, those that were burnt", burnt, 1, 4)
}
