package soak

import (
	"fmt"
	"math/rand/v2"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// sketcher draws levels that no designer would: gaps of every width, sealed
// pockets, things on top of each other.
type sketcher struct {
	*rand.Rand
	*levels.Level
	width, height int
}

func randomLevel(seed uint64) *levels.Level {
	s := sketcher{Rand: rand.New(rand.NewPCG(seed, 1))}
	s.width, s.height = 16+s.IntN(40), 14+s.IntN(26)
	s.Level = &levels.Level{Title: fmt.Sprint("Random ", seed), Area: "glacier", Grid: geom.NewGrid(s.width, s.height), Mode: levels.Lab}
	for range s.width * s.height / (20 + s.IntN(60)) {
		cell := []geom.Cell{geom.Wall, geom.Wall, geom.Wall, geom.Pit}[s.IntN(4)]
		for x, y := range s.area(7, 2).Tiles {
			s.Grid.Set(x, y, cell)
		}
	}
	// The boss must fit somewhere.
	for x, y := range geom.Square(geom.V(float64(s.width/2), float64(s.height/2)), 3).Tiles {
		s.Grid.Set(x, y, geom.Floor)
	}
	s.Player.Pos = s.spot()
	for range 3 + s.IntN(16) {
		s.addEnemy()
	}
	s.NextID = len(s.Enemies) + 1
	for range s.IntN(5) {
		s.Doors = append(s.Doors, levels.Door{Area: s.area(3, 1), Opens: []levels.Lock{levels.Near, levels.Near, levels.Key}[s.IntN(3)]})
		s.Barrels = append(s.Barrels, levels.Barrel{Pos: s.spot(), Frost: s.IntN(2) == 0})
		s.Pickups = append(s.Pickups, levels.Pickup{Pos: s.spot(), Item: []levels.Item{levels.HeartItem, levels.KeyItem}[s.IntN(2)]})
		s.Vents = append(s.Vents, levels.Vent{Area: s.area(3, 2), Period: float64(2 + s.IntN(4))})
		s.Ice = append(s.Ice, s.area(9, 6))
		s.Alarms = append(s.Alarms, s.spot())
		s.Spawners = append(s.Spawners, levels.Spawner{Area: s.area(3, 3), Kind: s.kind(), Count: 3, Every: 8, Alarm: s.IntN(2) == 0})
	}
	return s.Level
}

func (s *sketcher) addEnemy() {
	e := levels.Enemy{
		ID: len(s.Enemies) + 1, Kind: s.kind(), Pos: s.spot(), Facing: float64(s.IntN(360)),
		Squad: []string{"", "", "a", "b"}[s.IntN(4)], Hunt: s.IntN(6) == 0,
	}
	for range s.IntN(5) {
		e.Patrol.Points, e.Patrol.Loop = append(e.Patrol.Points, s.spot()), s.IntN(2) == 0
	}
	if s.IntN(3) == 0 {
		e.Leash = new(float64(2 + s.IntN(8)))
	}
	if e.Kind == "grunt" {
		e.Tree = []string{"", "", "classic", "survivor", "stutter"}[s.IntN(5)]
	}
	s.Enemies = append(s.Enemies, e)
}

// kind picks a boss seldom.
func (s *sketcher) kind() string {
	kinds := content.Rules().Kinds
	for {
		if k := kinds[s.IntN(len(kinds))]; !k.Boss() || s.IntN(5) == 0 {
			return k.Name
		}
	}
}

func (s *sketcher) spot() geom.Vec {
	spot, _ := s.Grid.NearestFit(geom.TileCentre(s.IntN(s.width), s.IntN(s.height)), 0.5)
	return spot
}

// area returns whole tiles, lying or standing.
func (s *sketcher) area(long, short int) geom.Rect {
	w, h := s.IntN(long), s.IntN(short)
	if s.IntN(2) == 0 {
		w, h = h, w
	}
	x, y := s.IntN(s.width-w), s.IntN(s.height-h)
	return geom.Rect{Min: geom.TileRect(x, y).Min, Max: geom.TileRect(x+w, y+h).Max}
}
