package world_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// patrolLevel is a square level on which 40 grunts patrol, each between two random points of its own.
func patrolLevel(side int, isWall func(x, y int) bool) *levels.Level {
	const patrols = 40
	l := &levels.Level{Grid: geom.NewGrid(side, side), NextID: patrols + 1}
	for y := range side {
		for x := range side {
			if isWall(x, y) {
				l.Grid.Set(x, y, geom.Wall)
			}
		}
	}
	l.Player.Pos = geom.V(1.5, 1.5)
	random := rand.New(rand.NewPCG(1, 2))
	point := func() geom.Vec {
		p, _ := l.Grid.NearestFit(geom.TileCentre(30+random.IntN(side-30), 30+random.IntN(side-30)), 0.5)
		return p
	}
	for i := range patrols {
		e := levels.Enemy{ID: i + 1, Kind: "grunt", Pos: point()}
		e.Patrol.Points = []geom.Vec{e.Pos, point()}
		l.Enemies = append(l.Enemies, e)
	}
	return l
}

func amongPillars(x, y int) bool { return x%12 > 8 && y%12 > 8 }

// amongRooms gives rooms of 15 tiles, with a doorway somewhere in each wall.
func amongRooms(x, y int) bool {
	doorway := 1 + (x/16*7+y/16*11)%13
	return x%16 == 15 && y%16 != doorway || y%16 == 15 && x%16 != doorway
}

// benchmarkTicks times a run from its first tick on, so that every search counts.
func benchmarkTicks(b *testing.B, level *levels.Level) {
	w, err := world.New(world.Config{Level: level, Script: world.Still})
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		w.Step(world.Input{})
	}
}

// BenchmarkPatrols is a tick of 40 enemies that share no goal.
func BenchmarkPatrols(b *testing.B) {
	for _, side := range []int{256, 512, 1024} {
		b.Run(fmt.Sprint("pillars/", side), func(b *testing.B) { benchmarkTicks(b, patrolLevel(side, amongPillars)) })
	}
	for _, side := range []int{256, 512, 1024} {
		b.Run(fmt.Sprint("rooms/", side), func(b *testing.B) { benchmarkTicks(b, patrolLevel(side, amongRooms)) })
	}
}

// ambushLevel has the player in the trigger of a corner room's door, and the door's squad at the level's far end.
func ambushLevel(side int) *levels.Level {
	l := &levels.Level{Grid: geom.NewGrid(side, side), NextID: 2}
	for i := range 9 {
		l.Grid.Set(8, i, geom.Wall)
		l.Grid.Set(i, 8, geom.Wall)
	}
	l.Grid.Set(8, 6, geom.Floor)
	l.Player.Pos = geom.V(6.5, 1.5)
	l.Doors = []levels.Door{{Area: geom.TileRect(8, 6), Opens: levels.Cleared, Squad: "a", Trigger: &geom.Rect{Max: geom.V(8, 8)}}}
	l.Enemies = []levels.Enemy{{ID: 1, Kind: "grunt", Squad: "a", Pos: geom.TileCentre(side-2, side-2)}}
	return l
}

// BenchmarkAmbush is a tick on 1,024 × 1,024 tiles while an ambush door waits for its enemy, and with no door.
func BenchmarkAmbush(b *testing.B) {
	level := ambushLevel(1024)
	b.Run("door", func(b *testing.B) { benchmarkTicks(b, level) })
	level.Doors = nil
	b.Run("none", func(b *testing.B) { benchmarkTicks(b, level) })
}

func TestAWaitingAmbushAllocatesNothing(t *testing.T) {
	c := newCrowd(t, world.Config{Level: ambushLevel(256), Script: world.Still})
	allocations := testing.AllocsPerRun(3, func() {
		for range seconds(1) {
			c.Step(world.Input{})
		}
	})
	equal(t, "allocations a second", allocations, 0)
	equal(t, "the door is open", c.Doors()[0].Open, true)
}
