package main

import (
	"flag"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

var encounterSeeds = flag.Uint64("encounter-seeds", 40, "runs for each way through an encounter")

// An encounter is a walk past some squads of a level, and a plan that uses what Insight shows of them.
type encounter struct {
	level          string
	squads         []string
	from, item, to geom.Vec // item is a key to fetch on the way, or the same place as to
	plan           func(scriptedPlayer)
}

var at = geom.V

var encounters = []encounter{
	{"powder-line", []string{"vault"}, at(28.3, 48.5), at(10.5, 44.5), at(37.5, 40), func(p scriptedPlayer) {
		powder := at(20.5, 48.5)
		p.cast(world.Bell, powder)
		p.walk(at(30, 47))
		p.await(3, 4, near(powder))
		p.hold(world.Bolt, at(21.5, 46.5), 20)
		p.wait(0.8)
		p.fight()
	}},
	{"glass-lake", []string{"kennel"}, at(9.5, 18), at(21.5, 5.5), at(65.5, 29.5), func(p scriptedPlayer) {
		p.fetchItem(at(9.5, 18), at(9, 8), at(20, 7.5))
		p.fight()
	}},
	{"coolant-canals", []string{"battery", "service"}, at(47, 13), at(77.5, 18), at(77.5, 18), func(p scriptedPlayer) {
		p.walk(at(47.5, 30), at(47.5, 34), at(56, 34))
		p.fightTo(at(71.5, 31), 2.5)
		p.walk(at(72, 29), at(74.5, 26), at(74.5, 19), p.goal)
	}},
	{"night-shift", []string{"office"}, at(59.5, 17), at(67.5, 10.5), at(40, 15.5), func(p scriptedPlayer) {
		corner := at(57, 7.5)
		p.walk(at(57, 14.5))
		p.cast(world.Bell, corner)
		p.walk(at(60, 13.5))
		p.await(3, 1, near(corner))
		p.fetchItem(at(64, 12.5))
		p.walk(at(59.5, 21))
		p.fight()
	}},
	{"ram-run", []string{"herd"}, at(13, 44.5), at(56, 43.5), at(56, 43.5), func(p scriptedPlayer) {
		bay := at(39.5, 39.5)
		p.awaitAll(30, func(e *entities.Enemy) bool { return e.Vel.X > 0 && e.Pos.X < 32 })
		p.followEast(bay.X-2, 3)
		p.walk(bay)
		p.awaitAll(30, func(e *entities.Enemy) bool { return e.Vel.X < 0 && e.Pos.X < bay.X-2 })
		p.walk(p.goal)
	}},
	{"menders-forge", []string{"infirmary", "tube"}, at(59, 30.5), at(81.5, 28.5), at(44, 18.5), func(p scriptedPlayer) {
		turningAway := func(e *entities.Enemy) bool { return e.Kind.Name == "watcher" && e.Pos.Y < 47 && e.Vel.Y > 0 }
		p.walk(at(66, 38))
		p.await(10, 1, turningAway)
		p.walk(at(67, 42.5), at(75, 42))
		p.fetchItem(at(80.5, 36.5), at(83.5, 34), at(83.5, 31))
		p.await(10, 1, turningAway)
		p.walk(at(75, 42), at(67, 42.5), at(66, 38), at(62.5, 32), at(57, 30.5))
		p.fight()
	}},
	{"furnace-heart", []string{"honour guard", "pickets"}, at(27, 62.5), at(27, 34), at(27, 34), func(p scriptedPlayer) {
		p.walk(at(28.5, 53), at(30, 50.5))
		p.await(3, 1, inMood(ai.Hostile))
		p.walk(at(28.5, 53), at(28.5, 55.5))
		p.await(10, 3, inMood(ai.Returning))
		p.walk(at(25.5, 52.5), at(23.5, 50), at(23.5, 45), p.goal)
	}},
}

// isolate returns the level with only the encounter's squads, its item, and the spawners that an alarm starts.
func (e encounter) isolate(l levels.Level) *levels.Level {
	l.Player.Pos = e.from
	l.Exits = []geom.Rect{geom.Square(e.to, 0.5)}
	l.Enemies = slices.DeleteFunc(slices.Clone(l.Enemies), func(x levels.Enemy) bool {
		return !slices.Contains(e.squads, x.Squad)
	})
	l.Spawners = slices.DeleteFunc(slices.Clone(l.Spawners), func(s levels.Spawner) bool { return !s.Alarm })
	l.Pickups = slices.DeleteFunc(slices.Clone(l.Pickups), func(p levels.Pickup) bool { return !p.Pos.Near(e.item, 1) })
	l.Doors = slices.DeleteFunc(slices.Clone(l.Doors), func(d levels.Door) bool { return d.Opens == levels.Cleared })
	return &l
}

// healthLost returns the mean health that a way through the encounter costs.
// The player has the upgrades of the earlier levels.
func (e encounter) healthLost(t *testing.T, way func(scriptedPlayer)) (lost float64) {
	loaded, err := content.Load(content.Source{Level: e.level})
	if err != nil {
		t.Fatal(err)
	}
	for seed := uint64(1); seed <= *encounterSeeds; seed++ {
		config := loaded.Config(seed)
		config.Level = e.isolate(*loaded.Level)
		config.Upgrades, err = bot.Upgrades(content.Rules(), loaded.Name, "", seed)
		if err != nil {
			t.Fatal(err)
		}
		w, err := world.New(config)
		if err != nil {
			t.Fatal(err)
		}
		p := scriptedPlayer{w, seed, e.item, e.to}
		p.wait(float64(seed * 7 % 23)) // so that no way depends on where the patrols start
		way(p)
		if w.Outcome() == world.Running {
			t.Errorf("seed %d: stuck at %v", seed, w.Player().Pos)
		}
		lost += float64(w.Score().Damage)
	}
	return lost / float64(*encounterSeeds)
}

func TestReadingTheEnemiesPays(t *testing.T) {
	testenv.Slow(t, "many seeds")
	for _, e := range encounters {
		t.Run(e.level, func(t *testing.T) {
			t.Parallel()
			running := e.healthLost(t, scriptedPlayer.run)
			fighting := e.healthLost(t, scriptedPlayer.fight)
			reading := e.healthLost(t, e.plan)
			t.Logf("health lost: %.1f running, %.1f fighting, %.1f reading", running, fighting, reading)
			headOn := min(running, fighting)
			if headOn < 0.5 || reading > headOn/2 {
				t.Error("head-on should cost at least 0.5, and the plan at most half as much")
			}
		})
	}
}

func TestEachLevelAfterTheFirstHasAnEncounter(t *testing.T) {
	for _, level := range campaignLevels()[1:] {
		if !slices.ContainsFunc(encounters, func(e encounter) bool { return e.level == level }) {
			t.Errorf("%s has none", level)
		}
	}
}

// Each enemy of the herd has its own patrol line. An obstacle near one line would delay that enemy,
// and close the gap that the player slips through.
func TestTheHerdKeepsInStep(t *testing.T) {
	loaded, err := content.Load(content.Source{Level: "ram-run"})
	if err != nil {
		t.Fatal(err)
	}
	w, err := world.New(loaded.Config(1))
	if err != nil {
		t.Fatal(err)
	}
	herd := slices.DeleteFunc(slices.Clone(w.Enemies()), func(e *entities.Enemy) bool { return e.Squad != "herd" })
	var places []geom.Vec
	for _, e := range herd {
		places = append(places, e.Pos.Sub(herd[0].Pos))
	}
	for range entities.Ticks(5 * 60) {
		w.Step(world.Input{})
	}
	for i, e := range herd[1:] {
		place := e.Pos.Sub(herd[0].Pos)
		if !place.Near(places[i+1], 0.25) {
			t.Errorf("%s %d is at %v from the first, want %v", e.Kind.Name, e.ID, place, places[i+1])
		}
	}
}
