package bot_test

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const second = entities.TicksPerSecond

// room reads a level from a drawing. # is wall, ~ pit, P the player, E the exit,
// g a grunt, s a stomper, t a tinker, B a barrel, + a heart, K a key, L a locked door, D a door that
// waits for every enemy, F one that opens only for enemies, v a vent and V a vent that never rests.
func room(drawing string) *levels.Level {
	rows := strings.Fields(drawing)
	l := &levels.Level{Grid: geom.NewGrid(len(rows[0]), len(rows)), NextID: 100}
	for y, row := range rows {
		for x, c := range row {
			at, tile := geom.TileCentre(x, y), geom.TileRect(x, y)
			switch c {
			case '#':
				l.Grid.Set(x, y, geom.Wall)
			case '~':
				l.Grid.Set(x, y, geom.Pit)
			case 'P':
				l.Player.Pos = at
			case 'E':
				l.Exits = append(l.Exits, tile)
			case 'g', 's', 't':
				kind := map[rune]string{'g': "grunt", 's': "stomper", 't': "tinker"}[c]
				l.Enemies = append(l.Enemies, levels.Enemy{ID: len(l.Enemies) + 1, Kind: kind, Pos: at})
			case 'F':
				l.Doors = append(l.Doors, levels.Door{Area: tile, Opens: levels.Kin})
			case 'B':
				l.Barrels = append(l.Barrels, levels.Barrel{Pos: at})
			case '+':
				l.Pickups = append(l.Pickups, levels.Pickup{Pos: at, Item: levels.HeartItem})
			case 'K':
				l.Pickups = append(l.Pickups, levels.Pickup{Pos: at, Item: levels.KeyItem})
			case 'L':
				l.Doors = append(l.Doors, levels.Door{Area: tile, Opens: levels.Key})
			case 'D':
				l.Doors = append(l.Doors, levels.Door{Area: tile, Opens: levels.Cleared})
			case 'v':
				l.Vents = append(l.Vents, levels.Vent{Area: tile, Period: 2.5})
			case 'V':
				l.Vents = append(l.Vents, levels.Vent{Area: tile, Period: 0.1})
			}
		}
	}
	return l
}

// hall is a room with some enemies in a row, and an exit that waits for them.
func hall(enemies string) *levels.Level {
	return room(`
		...................#.
		...................#.
		...................#.
		...................#.
		P.......` + (enemies + "...........")[:11] + `DE
		...................#.
		...................#.
		...................#.
		...................#.`)
}

var styles = []bot.Style{bot.Reader, bot.Shooter}

// forced is a pull or a fit that needs no freeze.
func forced(do world.Verb, enemy int, cog string) world.Command {
	return world.Command{Do: do, Enemy: enemy, Name: cog, Amount: 1}
}

// field is a long open room, with the exit far off to the east.
func field() *levels.Level {
	return &levels.Level{
		Grid: geom.NewGrid(200, 41), NextID: 100,
		Player: levels.Player{Pos: geom.TileCentre(30, 20)}, Exits: []geom.Rect{geom.TileRect(199, 20)},
	}
}

func builtin(t *testing.T, name string, seed uint64) world.Config {
	t.Helper()
	loaded, err := content.Load(content.Source{Level: name})
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Config(seed)
}

func start(t *testing.T, config world.Config) *world.World {
	t.Helper()
	w, err := world.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// play lets a bot play until the run ends or the ticks are up, and returns its inputs.
func play(w *world.World, b *bot.Bot, ticks int) (inputs []world.Input) {
	for len(inputs) < ticks && w.Outcome() == world.Running {
		in := b.Input(w)
		w.Step(in)
		inputs = append(inputs, in)
	}
	return inputs
}
