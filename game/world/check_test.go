package world_test

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// A wide room with a narrow way into it, and behind a wall a narrow cell.
const narrows = `
	############
	#P.....#...#
	#......#####
	#..........#
	#......#####
	#......#....
	#...........
	#......#....
	############`

func TestCheckReportsWhatTheRunMovesLeavesOutOrIgnores(t *testing.T) {
	centre := geom.TileCentre
	inRoom, inCell, inWay, beyond := centre(3, 3), centre(9, 1), centre(9, 3), centre(9, 6)
	enemy := func(kind string, at geom.Vec, patrol ...geom.Vec) []levels.Enemy {
		return []levels.Enemy{{ID: 1, Kind: kind, Pos: at, Patrol: levels.Route{Points: patrol}}}
	}
	spawner := func(kind string, at geom.Vec) []levels.Spawner {
		return []levels.Spawner{{Area: geom.Square(at, 0), Kind: kind, Count: 1, Every: 1}}
	}
	door := func(x, y int, opens levels.Lock) []levels.Door {
		return []levels.Door{{Area: geom.TileRect(x, y), Opens: opens}}
	}
	for _, c := range []struct {
		level levels.Level
		want  string
	}{
		{levels.Level{Enemies: enemy("grunt", inCell)}, ""},
		{levels.Level{Enemies: enemy("stomper", centre(1, 3))}, ""},
		{
			levels.Level{Enemies: enemy("stomper", inCell)},
			"the stomper at (9.5, 1.5) can't fit: it needs a space 2 tiles wide, and there is none nearby; it is left out",
		},
		{levels.Level{Enemies: enemy("stomper", inWay)}, "the stomper at (9.5, 3.5) has too little room; moved to (6.5, 3.5)"},
		{
			levels.Level{Enemies: enemy("grunt", inWay), Doors: door(9, 3, levels.Key)},
			"the grunt at (9.5, 3.5) is in the way of a shut door; moved to (8.5, 3.5)",
		},
		{levels.Level{Doors: door(1, 1, levels.Near)}, "the player at (1.5, 1.5) is in the way of a shut door; moved to (2.5, 1.5)"},
		{
			levels.Level{Enemies: []levels.Enemy{{ID: 1, Kind: "watcher", Pos: inRoom, Range: new(3.0)}}},
			"a watcher has no attack, so its range and cooldown are ignored",
		},
		{levels.Level{Enemies: enemy("ram", inRoom, inRoom, centre(1, 6))}, ""},
		{levels.Level{Enemies: enemy("ram", inRoom, inRoom, inCell)}, "the ram can't fit at patrol point 2, (9.5, 1.5); the point is left out"},
		{
			levels.Level{Enemies: enemy("ram", inRoom, inWay)},
			"the ram has too little room at patrol point 1, (9.5, 3.5); the point is moved to (6.5, 3.5)",
		},
		{levels.Level{Enemies: enemy("ram", inRoom, beyond)}, "the ram can't get to patrol point 1, (9.5, 6.5): it needs a way 2 tiles wide"},
		{levels.Level{Spawners: spawner("ram", inRoom)}, ""},
		{
			levels.Level{Spawners: spawner("ram", inCell)},
			"the spawner's ram can't fit at (9.5, 1.5): it needs a space 2 tiles wide, and there is none nearby; it is left out",
		},
		{levels.Level{Spawners: spawner("ram", centre(10, 3))}, "the spawner's ram at (10.5, 3.5) has too little room; it appears at (6.5, 3.5)"},
		{levels.Level{Vents: []levels.Vent{{Period: 1.5}}}, ""},
		{levels.Level{Vents: []levels.Vent{{Period: 1}}}, "the vent's period of 1 s is too short for its warning and its burst; it becomes 1.5 s"},
		{levels.Level{Mode: levels.Horde}, `the mode is "horde" and the map has no spawner, so no wave comes`},
		{
			levels.Level{Mode: levels.Horde, Spawners: spawner("ram", inRoom)},
			`in the mode "horde" only a spawner's area counts, so its properties are ignored`,
		},
		{
			levels.Level{Mode: levels.Horde, Spawners: spawner("grunt", inRoom), Doors: door(7, 3, levels.Cleared)},
			`the door is never cleared: in the mode "horde" a spawner never finishes`,
		},
		{
			levels.Level{Mode: levels.Horde, Spawners: spawner("grunt", centre(11, 6))},
			"the spawner's furnace at (11.5, 6.5) has too little room; it appears at (5, 6)",
		},
		{levels.Level{Mode: levels.Lab, Exits: []geom.Rect{geom.TileRect(3, 3)}}, `in the mode "lab" an exit is ignored`},
		{
			levels.Level{Mode: levels.Lab, Enemies: enemy("grunt", inRoom), Doors: door(7, 3, levels.Cleared)},
			`the door is never cleared: in the mode "lab" the map's enemies come back`,
		},
	} {
		room := worldtest.Room(t, narrows).Level
		c.level.Grid, c.level.Player = room.Grid, room.Player
		warnings, err := world.Check(world.Config{Level: &c.level})
		var messages []string
		for _, w := range warnings {
			messages = append(messages, w.Message)
		}
		if got := strings.Join(messages, "\n"); err != nil || got != c.want {
			t.Errorf("got %q (%v), want %q", got, err, c.want)
		}
	}
}

func TestADoorOpensWhenThoseItWaitsForHaveNoRoom(t *testing.T) {
	plan := worldtest.Room(t, narrows)
	cell := geom.TileCentre(9, 1)
	plan.Level.Enemies = []levels.Enemy{{ID: 1, Kind: "stomper", Pos: cell}}
	plan.Level.Spawners = []levels.Spawner{{Area: geom.Square(cell, 0), Kind: "ram", Count: 2}}
	plan.Level.Doors = []levels.Door{{Area: geom.TileRect(7, 3), Opens: levels.Cleared}}
	run := plan.Play().Wait(5)
	if len(run.Enemies()) != 0 || len(run.Marks()) != 0 || !run.Doors()[0].Open {
		t.Errorf("%d enemies, %d marks, and the door is %+v", len(run.Enemies()), len(run.Marks()), run.Doors()[0])
	}
}
