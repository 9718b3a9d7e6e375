package levels_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rimefall/rimefall/levels/geom"
)

func TestReach(t *testing.T) {
	start, exit := at(1, "player", 0, 0), at(2, "exit", 6, 0)
	lock := func(x int) string { return at(10+x, "door", x, 0, "opens=key") }
	key := func(x int) string { return at(20+x, "pickup", x, 0, "item=key") }
	guard, line := at(3, "enemy", 1, 0, "patrol=4"), `<object id="4" x="24" y="8"><polyline points="0,0 64,0"/></object>`
	const (
		cutOff = "object 2: the exit at (6.5, 0.5) can't be reached from the player's start"
		locked = "object 2: the exit at (6.5, 0.5) can't be reached: it is behind a locked door"
	)
	for name, c := range map[string]struct{ text, want string }{
		"open":                   {room(".......", start, exit), ""},
		"wall":                   {room("...#...", start, exit), cutOff},
		"pit":                    {room("...~...", start, exit), cutOff},
		"gap between corners":    {room("...#... ....#..", start, exit), cutOff},
		"door":                   {room(".......", start, exit, at(3, "door", 3, 0)), ""},
		"lock and key":           {room(".......", start, exit, key(1), lock(2)), ""},
		"lock and no key":        {room(".......", start, exit, lock(2)), locked},
		"key behind its lock":    {room(".......", start, lock(2), key(3)), "object 23: the key at (3.5, 0.5) can't be reached"},
		"two locks and one key":  {room(".......", start, exit, key(1), lock(2), lock(4)), locked},
		"two locks and two keys": {room(".......", start, exit, key(1), lock(2), key(3), lock(4)), ""},
		"trigger":                {room("...#...", start, at(2, "", 6, 0), at(3, "spawner", 1, 0, "trigger=2")), "object 3: the trigger at (6.5, 0.5) can't be reached"},
		"patrol":                 {room(".......", start, guard, line), ""},
		"patrol through a wall":  {room("...#...", start, guard, line), "object 3: patrol point 2 at (5.5, 0.5) can't be reached from (1.5, 0.5)"},
		"patrol into a wall":     {room(".....##", start, guard, line), "object 4: patrol point 2 at (5.5, 0.5) can't be reached: it is in a wall"},
	} {
		l, got := checkOpen(t, folder(t, c.text))
		if l == nil || !strings.Contains(got, c.want) || (got == "") != (c.want == "") || strings.Contains(got, "\n") {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestNoFreeTileIsNearerThanTheOneChosen(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		drawing := rapid.StringMatching(`([#.#]{9} ){5}[#]{4}\.[#]{4}`).Draw(r, "room")
		x, y := rapid.IntRange(-3, 12).Draw(r, "x"), rapid.IntRange(-3, 9).Draw(r, "y")
		l, _ := check(t, folder(t, room(drawing, at(1, "player", x, y))))
		least := math.Inf(1)
		for fx, fy := range (geom.Rect{Max: geom.V(9, 6)}).Tiles {
			if l.Grid.Free(fx, fy) {
				least = min(least, geom.TileCentre(fx, fy).Dist(geom.TileCentre(x, y)))
			}
		}
		if got := l.Player.Pos.Dist(geom.TileCentre(x, y)); got != least || !l.Grid.Free(l.Player.Pos.Tile()) {
			r.Fatalf("moved by %v to %v, and a free tile is %v away", got, l.Player.Pos, least)
		}
	})
}
