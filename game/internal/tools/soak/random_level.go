package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// levelGenerator makes levels that no designer would: gaps of every width, sealed
// pockets, things on top of each other.
type levelGenerator struct {
	*rand.Rand
	*levels.Level
	width, height int
}

func randomLevel(seed uint64) *levels.Level {
	g := levelGenerator{Rand: rand.New(rand.NewPCG(seed, 1))}
	g.width = 16 + g.IntN(40)
	g.height = 14 + g.IntN(26)
	g.Level = &levels.Level{
		Title: fmt.Sprint("Random ", seed),
		Area:  "glacier",
		Grid:  geom.NewGrid(g.width, g.height),
		Mode:  levels.Lab,
	}
	g.addWallsAndPits()
	g.Player.Pos = g.freePoint()
	for range 3 + g.IntN(16) {
		g.addEnemy()
	}
	g.NextID = len(g.Enemies) + 1
	for range g.IntN(5) {
		g.addOneOfEachObject()
	}
	return g.Level
}

func (g *levelGenerator) addWallsAndPits() {
	for range g.width * g.height / (20 + g.IntN(60)) {
		cell := pick(g.Rand, geom.Wall, geom.Wall, geom.Wall, geom.Pit)
		for x, y := range g.rectangle(7, 2).Tiles {
			g.Grid.Set(x, y, cell)
		}
	}
	// The middle stays clear, since the boss must fit somewhere.
	middle := geom.V(float64(g.width/2), float64(g.height/2))
	for x, y := range geom.Square(middle, 3).Tiles {
		g.Grid.Set(x, y, geom.Floor)
	}
}

func (g *levelGenerator) addEnemy() {
	e := levels.Enemy{
		ID:     len(g.Enemies) + 1,
		Kind:   g.kind(),
		Pos:    g.freePoint(),
		Facing: float64(g.IntN(360)),
		Squad:  pick(g.Rand, "", "", "a", "b"),
		Hunt:   g.oneIn(6),
	}
	for range g.IntN(5) {
		e.Patrol.Points = append(e.Patrol.Points, g.freePoint())
		e.Patrol.Loop = g.oneIn(2)
	}
	if g.oneIn(3) {
		e.Leash = new(float64(2 + g.IntN(8)))
	}
	if e.Kind == "grunt" {
		e.Tree = pick(g.Rand, "", "", "classic", "survivor", "stutter")
	}
	g.Enemies = append(g.Enemies, e)
}

func (g *levelGenerator) addOneOfEachObject() {
	g.Doors = append(g.Doors, levels.Door{
		Area:  g.rectangle(3, 1),
		Opens: pick(g.Rand, levels.Near, levels.Near, levels.Key),
	})
	g.Barrels = append(g.Barrels, levels.Barrel{Pos: g.freePoint(), Frost: g.oneIn(2)})
	g.Pickups = append(g.Pickups, levels.Pickup{
		Pos:  g.freePoint(),
		Item: pick(g.Rand, levels.HeartItem, levels.KeyItem),
	})
	g.Vents = append(g.Vents, levels.Vent{Area: g.rectangle(3, 2), Period: float64(2 + g.IntN(4))})
	g.Ice = append(g.Ice, g.rectangle(9, 6))
	g.Alarms = append(g.Alarms, g.freePoint())
	g.Spawners = append(g.Spawners, levels.Spawner{
		Area:  g.rectangle(3, 3),
		Kind:  g.kind(),
		Count: 3,
		Every: 8,
		Alarm: g.oneIn(2),
	})
}

func (g *levelGenerator) oneIn(n int) bool {
	return g.IntN(n) == 0
}

// kind returns the name of an enemy kind. A boss is a fifth as likely as any other.
func (g *levelGenerator) kind() string {
	for {
		kind := pick(g.Rand, content.Rules().Kinds...)
		if !kind.Boss() || g.oneIn(5) {
			return kind.Name
		}
	}
}

func (g *levelGenerator) freePoint() geom.Vec {
	anywhere := geom.TileCentre(g.IntN(g.width), g.IntN(g.height))
	point, _ := g.Grid.NearestFit(anywhere, 0.5)
	return point
}

// rectangle returns at most long by short whole tiles, horizontal or vertical.
func (g *levelGenerator) rectangle(long, short int) geom.Rect {
	w := g.IntN(long)
	h := g.IntN(short)
	if g.oneIn(2) {
		w, h = h, w
	}
	x := g.IntN(g.width - w)
	y := g.IntN(g.height - h)
	return geom.Rect{Min: geom.TileRect(x, y).Min, Max: geom.TileRect(x+w, y+h).Max}
}
