// Package worldtest tests enemies in rooms that are drawn as text. It suits your
// own behaviors as well as the built-in ones:
//
//	run := worldtest.Room(t, worldtest.Hall).Watch().Wait(120)
//	story := run.Tracks[1].Story() // "idle chase"
package worldtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// Hall is an open room with a grunt that sees the player.
const Hall = `
	####################
	#..................#
	#..................#
	#..................#
	#..................#
	#..................#
	#..g......P........#
	#..................#
	#..................#
	#..................#
	#..................#
	#..................#
	####################`

// Runway is a long room with a grunt and the player at one end.
const Runway = `
	##########################################
	#........................................#
	#........................................#
	#........................................#
	#.g.....P................................#
	#........................................#
	#........................................#
	#........................................#
	##########################################`

var kindsByLetter = map[rune]string{
	'g': "grunt", 's': "stomper", 'h': "hound", 'u': "gunner",
	'r': "ram", 't': "tinker", 'w': "watcher", 'F': "furnace",
}

// Plan is a run that a test is still setting up. Change its Config freely.
type Plan struct {
	t testing.TB
	world.Config
}

// Room reads a level from a drawing, whose rows are separated by white space:
//
//	#  wall    P    the player    A  alarm         +  heart
//	~  pit     1-9  its route     B  fire barrel   K  key
//	.  floor   E    exit          C  frost barrel
//
//	g  grunt     h  hound    r  ram      w  watcher
//	s  stomper   u  gunner   t  tinker   F  furnace
//
// Anything else is floor. Enemies face the player, and have ids from 1 in reading order.
func Room(t testing.TB, drawing string) *Plan {
	t.Helper()
	rows := strings.Fields(drawing)
	if len(rows) == 0 {
		t.Fatal("the drawing is empty")
	}
	l := &levels.Level{Grid: geom.NewGrid(len(rows[0]), len(rows))}
	var route [9]geom.Vec
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			t.Fatalf("row %d of the drawing has %d tiles, and the first has %d", y+1, len(row), len(rows[0]))
		}
		for x, c := range row {
			if c >= '1' && c <= '9' {
				route[c-'1'] = geom.TileCentre(x, y)
			} else {
				addTile(l, x, y, c)
			}
		}
	}
	l.NextID = max(100, len(l.Enemies)+1)
	l.Player.Route.Points = slices.DeleteFunc(route[:], geom.Vec.IsZero)
	for i := range l.Enemies {
		l.Enemies[i].Facing = l.Player.Pos.Sub(l.Enemies[i].Pos).Angle()
	}
	return &Plan{t, world.Config{Level: l, Seed: 1}}
}

func addTile(l *levels.Level, x, y int, c rune) {
	at := geom.TileCentre(x, y)
	switch c {
	case '#':
		l.Grid.Set(x, y, geom.Wall)
	case '~':
		l.Grid.Set(x, y, geom.Pit)
	case 'P':
		l.Player.Pos = at
	case 'E':
		l.Exits = append(l.Exits, geom.TileRect(x, y))
	case 'A':
		l.Alarms = append(l.Alarms, at)
	case 'B', 'C':
		l.Barrels = append(l.Barrels, levels.Barrel{Pos: at, Frost: c == 'C'})
	case '+':
		l.Pickups = append(l.Pickups, levels.Pickup{Pos: at, Item: levels.HeartItem})
	case 'K':
		l.Pickups = append(l.Pickups, levels.Pickup{Pos: at, Item: levels.KeyItem})
	default:
		if kind, ok := kindsByLetter[c]; ok {
			l.Enemies = append(l.Enemies, levels.Enemy{ID: len(l.Enemies) + 1, Kind: kind, Pos: at})
		}
	}
}

// Enemy returns one of the drawing's enemies, for the test to change.
func (p *Plan) Enemy(id int) *levels.Enemy { return &p.Level.Enemies[id-1] }

// WithTree adds or replaces a tree file. The grunt's is "basic".
func (p *Plan) WithTree(name, text string) *Plan {
	if p.Trees == nil {
		p.Trees = map[string]string{}
	}
	p.Trees[name] = text
	return p
}

// Watch starts the run with a scripted player, who walks the route if there is one.
func (p *Plan) Watch() *Run {
	p.t.Helper()
	p.Script = world.Route
	return p.Play()
}

// Play starts the run with a player whom the test controls.
func (p *Plan) Play() *Run {
	p.t.Helper()
	w, err := world.New(p.Config)
	if err != nil {
		p.t.Fatal(err)
	}
	return &Run{World: w, t: p.t, Tracks: map[int]Track{}}
}
