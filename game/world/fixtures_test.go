package world_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func tiles(x0, y0, x1, y1 int) geom.Rect {
	return geom.Rect{Min: geom.TileRect(x0, y0).Min, Max: geom.TileRect(x1, y1).Max}
}

func TestADoorBlocksSightAndOpensForEnemies(t *testing.T) {
	p := worldtest.Room(t, `
		##############
		#.P.....D..g.#
		##############`)
	p.Level.Doors = []levels.Door{{Area: tiles(8, 1, 8, 1), Opens: levels.Near}}
	p.Enemy(1).Sight = new(20.0)
	equal(t, "story behind the door", p.Watch().Wait(120).Tracks[1].Story(), "idle")
	p.Enemy(1).Hunt = true
	between(t, "x of a hunter", p.Watch().Wait(120).Enemy(1).Pos.X, 3, 8)
}

func TestAKeyOpensOneLockedDoor(t *testing.T) {
	p := worldtest.Room(t, `
		##############
		#.P.K..D..D..#
		##############`)
	p.Level.Doors = []levels.Door{{Area: tiles(7, 1, 7, 1), Opens: levels.Key}, {Area: tiles(10, 1, 10, 1), Opens: levels.Key}}
	r := p.Play().Hold(180, worldtest.Walk(1, 0))
	between(t, "x", r.Player().Pos.X, 9.6, 9.7)
	equal(t, "told of the lock", r.Count(entities.DoorLocked), 1)
}

func ambush(t *testing.T, drawing string) *worldtest.Plan {
	p := worldtest.Room(t, drawing).WithTree("basic", "idle")
	arena := tiles(8, 1, 14, 1)
	p.Level.Doors = []levels.Door{{Area: tiles(5, 1, 5, 1), Opens: levels.Cleared, Squad: "ambush", Trigger: &arena}}
	p.Level.Spawners = []levels.Spawner{
		{Area: tiles(14, 1, 14, 1), Kind: "grunt", Squad: "ambush", Count: 2, Every: 0.5, Trigger: &arena},
		{Area: tiles(14, 1, 14, 1), Kind: "grunt", Squad: "next", Count: 1, After: "ambush"},
	}
	return p
}

func TestAnAmbushSealsTheRoomUntilItIsBeaten(t *testing.T) {
	r := ambush(t, "################ #.P..D.........# ################").Play().Wait(60)
	equal(t, "open at first", r.Doors()[0].Open, true)
	r.Until("the way back is shut", func() bool { return !r.Hold(1, worldtest.Walk(1, 0)).Doors()[0].Open })
	r.Until("one has come", func() bool { return len(r.Enemies()) == 1 })
	between(t, "its id", r.Enemies()[0].ID, 100, 100)
	r.Do(world.Command{Do: world.Remove})
	equal(t, "open with one still to come", r.Wait(5).Doors()[0].Open, false)
	r.Wait(60).Do(world.Command{Do: world.Remove})
	equal(t, "open at the end", r.Wait(1).Doors()[0].Open, true)
	equal(t, "squad that follows", r.Wait(70).Enemies()[0].Squad, "next")
}

func TestAnAmbushNeverLocksItsOwnEnemyOut(t *testing.T) {
	p := ambush(t, "################ #gP..D.........# ################")
	p.Enemy(1).Squad = "ambush"
	equal(t, "open", p.Play().Hold(120, worldtest.Walk(1, 0)).Doors()[0].Open, true)
}

func TestBarrelsChainAndActOnEveryone(t *testing.T) {
	r := worldtest.Room(t, `
		################
		#.......g......#
		#.P...B.B.C..g.#
		################`).WithTree("basic", "idle").Play()
	r.Use(world.Bolt, r.Barrels()[0].Pos)
	r.Wait(90)
	equal(t, "barrels left", len(r.Barrels()), 0)
	equal(t, "kills", r.Score().Kills, 1)
	equal(t, "the one by the frost barrel", r.Enemy(2).Mind.Behavior(), "frozen")
	between(t, "x after walking where they stood", r.Hold(90, worldtest.Walk(1, 0)).Player().Pos.X, 11, 13)
}

func TestAVentWarnsAndThenBurnsBothSides(t *testing.T) {
	p := worldtest.Room(t, closeUp)
	p.Level.Vents = []levels.Vent{{Area: tiles(1, 1, 5, 3), Period: 3}}
	r := dummies(p)
	r.Afflict("stun", 5, 0) // or it would step off
	r.Until("it warns", func() bool { return r.Count(entities.VentWarned) == 1 })
	equal(t, "health lost in the warning", r.Wait(50).Score().Damage, 0)
	equal(t, "health lost to one eruption", r.Wait(60).Score().Damage, 1)
	between(t, "the enemy's loss", 100-r.Enemy(1).Health, 6.99, 7.01)
}

func TestIceCarriesTheBodyOn(t *testing.T) {
	slide := func(ice ...geom.Rect) float64 {
		p := worldtest.Room(t, strings.Replace(worldtest.Runway, "g", ".", 1))
		p.Level.Ice = ice
		r := p.Play().Hold(60, worldtest.Walk(1, 0))
		from := r.Player().Pos.X
		return r.Wait(120).Player().Pos.X - from
	}
	between(t, "tiles to stop on stone", slide(), 0, 0.3)
	between(t, "tiles to stop on ice", slide(tiles(0, 0, 41, 8)), 1.5, 3)
}

func TestAHeartWaitsForSomeoneHurt(t *testing.T) {
	p := worldtest.Room(t, "########## #P+..#.g.# ##########")
	p.Level.Pickups = append(p.Level.Pickups, levels.Pickup{Pos: p.Enemy(1).Pos, Item: levels.HeartItem})
	r := p.Play().Hold(10, worldtest.Walk(1, 0))
	equal(t, "hearts while all are well", len(r.Pickups()), 2)
	r.Player().Health, r.Enemy(1).Health = 1, 1
	equal(t, "hearts afterwards", len(r.Wait(1).Pickups()), 0)
	equal(t, "the player's health", r.Player().Health, 3)
	equal(t, "the enemy's", r.Enemy(1).Health, 1+r.Enemy(1).MaxHealth/2)
}

func TestHordeWavesGrowToThousands(t *testing.T) {
	p := worldtest.Room(t, empty)
	p.Level.Mode, p.Level.Spawners = levels.Horde, []levels.Spawner{{Area: tiles(1, 1, 18, 11), Kind: "grunt"}}
	r := p.Watch()
	came := map[int]int{}
	for r.Score().Wave <= 15 {
		r.Step(world.Input{Commands: []world.Command{{Do: world.Remove}}})
		came[r.Score().Wave] += len(r.Enemies())
	}
	between(t, "first wave", came[1], 4, 20)
	between(t, "fifteenth", came[15], 2000, 5000)
	r.Wait(1) // the last offer is closed by the next tick
	equal(t, "upgrades given", len(r.Player().Upgrades), 15)
}

func TestNobodyDiesForGoodInTheLab(t *testing.T) {
	p := worldtest.Room(t, worldtest.Hall)
	p.Level.Mode = levels.Lab
	r := p.Play().Wait(seconds(20))
	between(t, "health lost", r.Score().Damage, 7, 20)
	equal(t, "outcome", r.Outcome(), world.Running)
	for r.Enemy(1) != nil {
		r.Use(world.Nova|world.Bolt, r.Enemy(1).Pos)
	}
	equal(t, "it is back", r.Wait(seconds(3)).Enemy(1) != nil, true)
}

func TestBadCommandsAreRejectedAndChangeNothing(t *testing.T) {
	for want, c := range map[string]world.Command{
		`unknown kind "imp"`:    {Do: world.Spawn, Name: "imp"},
		`unknown effect "burn"`: {Do: world.Afflict, Name: "burn"},
		`unknown upgrade "fly"`: {Do: world.Upgrade, Name: "fly"},
		"no living enemy":       {Do: world.Remove, Enemy: 7},
		"out of range":          {Do: world.Spawn, Name: "grunt", At: geom.V(1e300, 0)},
		`unknown command "win"`: {Do: "win"},
		`basic.yaml:1`:          {Do: world.Trees, Files: map[string]string{"basic": "chace"}},
	} {
		r, plain := worldtest.Room(t, worldtest.Hall).Play(), worldtest.Room(t, worldtest.Hall).Play().Wait(1)
		r.Step(world.Input{Commands: []world.Command{c}})
		if err := r.Rejected(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %s", err, want)
		}
		equal(t, "hash after "+want, r.Hash(), plain.Hash())
	}
}

func TestSwappingATreeKeepsMemoryWeaponAndEffects(t *testing.T) {
	r := worldtest.Room(t, worldtest.Hall).Watch()
	r.Until("it has fired", func() bool { return r.Score().Shots == 1 })
	aggro, _ := r.Enemy(1).Mind.Aggro()
	r.Afflict("chill", 60, 0.5)
	r.Do(world.Command{Do: world.Trees, Files: map[string]string{"basic": "{type: selector, services: [attack], children: [idle]}"}})

	shots := r.Wait(seconds(4)).Tracks[1].Shots()
	equal(t, "story", r.Tracks[1].Story(), "idle chase idle")
	between(t, "ticks between the shots", shots[1]-shots[0], 174, 186)
	kept, _ := r.Enemy(1).Mind.Aggro()
	equal(t, "aggro position", kept, aggro)
}

func TestOverlappingFixturesSurviveARestore(t *testing.T) {
	p := worldtest.Room(t, "######### #.P.B...# #########")
	p.Level.Doors = []levels.Door{{Area: tiles(4, 1, 5, 1), Opens: levels.Near}, {Area: tiles(5, 1, 6, 1), Opens: levels.Key}}
	r := p.Play().Wait(5)
	for range 2 {
		equal(t, "paths at the barrel in the open door", r.Surroundings().Paths.Grid().At(4, 1), geom.Pit)
		equal(t, "walls where an open and a shut door overlap", r.Surroundings().Walls.At(5, 1), geom.Wall)
		if err := r.Restore(r.Snapshot()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnAmbushOpensForAnEarlierWaveThatTurnsUpOutside(t *testing.T) {
	p := ambush(t, "################ #.P..D.........# ################")
	p.Level.Doors[0].Squad, p.Level.Spawners[0].Area = "next", tiles(1, 1, 1, 1)
	r := p.Play()
	r.Until("it shuts", func() bool { return !r.Hold(1, worldtest.Walk(1, 0)).Doors()[0].Open })
	equal(t, "open once one is outside", r.Wait(seconds(2)).Doors()[0].Open, true)
	r.Do(world.Command{Do: world.Remove})
	equal(t, "open once the rest is inside", r.Wait(seconds(2)).Doors()[0].Open, false)
}

func TestABeatenDoorStaysOpenForALateAlarm(t *testing.T) {
	p := worldtest.Room(t, "############## #P.D.#..w.A..# ##############")
	p.Level.Doors = []levels.Door{{Area: tiles(3, 1, 3, 1), Opens: levels.Cleared, Squad: "guards"}}
	p.Level.Spawners = []levels.Spawner{{Area: tiles(12, 1, 12, 1), Kind: "grunt", Squad: "guards", Count: 1, Alarm: true}}
	p.Enemy(1).Hunt = true
	r := p.Play().Wait(seconds(4))
	equal(t, "enemies", len(r.Enemies()), 2)
	equal(t, "open", r.Doors()[0].Open, true)
}

func TestReloadingATreeKeepsWhatItsNodesRemember(t *testing.T) {
	const once = "{type: selector, children: [{type: limit, child: {type: set, key: gifts, op: add, value: 1}}, {type: wait, seconds: %d}]}"
	for verb, want := range map[world.Verb]string{world.Reload: "1", world.Trees: "2"} {
		r := worldtest.Room(t, worldtest.Hall).Play()
		for _, seconds := range []int{8, 9} {
			r.Do(world.Command{Do: verb, Files: map[string]string{"basic": fmt.Sprintf(once, seconds)}})
			r.Wait(5)
		}
		gifts, _ := r.Enemy(1).Mind.Brain().Board().Get("gifts")
		equal(t, string(verb), gifts.String(), want)
	}
}
