package levels_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestEveryClassAndProperty(t *testing.T) {
	text := room(hall,
		at(1, "player", 1, 1, "patrol=Round", "speed=2.5"),
		at(3, "ENEMY", 2, 1, "Kind= Hound ", "tree=SENTRY", "squad=A", "patrol=20", "hunt=True",
			"speed=0", "sight=2", "fov=3", "leash=4", "range=5", "cooldown=6"),
		at(2, "enemy", 3, 1, "facing=-90", `tree=ai\own.yaml`, "patrol=0", "kind=", "speed="),
		at(4, "exit", 5, 2),
		`<object id="5" type="door" x="66" y="15" width="10" height="34"/>`,
		at(6, "door", 3, 2, "opens=cleared", "squad=a", "trigger=21"),
		at(7, "pickup", 1, 2), at(8, "pickup", 2, 2, "item=key"),
		at(9, "spawner", 1, 1),
		at(10, "spawner", 2, 1, "kind=watcher", "squad=b", "count=3", "delay=4", "every=5", "trigger=21", "after=a", "alarm=1"),
		at(11, "barrel", 1, 1, "frost=true"), at(12, "vent", 1, 1), at(13, "vent", 2, 1, "period=2", "phase=1"),
		at(14, "ice", 1, 2), at(15, "alarm", 5, 1), at(16, "hint", 1, 1, "text={move}"),
		`<object id="17" type="hint" x="16" y="16" width="32" height="16"><text>Two&#10;lines</text></object>`,
		`<object id="20" name="round" x="24" y="24"><polygon points="0,0 0,16 32,16"/></object>`,
		`<object id="21" x="16" y="16" width="32" height="32"/>`)
	text = edit(t, text, "<tileset", `<properties><property name="Title" value="Cold"/><property name="subtitle">So
cold</property><property name="area" value="Works"/><property name="mode" value="horde"/></properties><tileset`)
	l := clean(t, folder(t, text, "ai/own.yaml", "idle"))

	tile, centre := geom.TileRect, geom.TileCentre
	round := levels.Route{Points: []geom.Vec{centre(1, 1), centre(1, 2), centre(3, 2)}, Loop: true}
	trigger := &geom.Rect{Min: geom.V(1, 1), Max: geom.V(3, 3)}
	want := levels.Level{
		Subtitle: "So\ncold", Area: "works", Mode: levels.Horde, Grid: l.Grid, NextID: 22,
		Player: levels.Player{Pos: centre(1, 1), Route: round, Speed: 2.5},
		Enemies: []levels.Enemy{
			{ID: 2, Kind: "grunt", Tree: "ai/own.yaml", Pos: centre(3, 1), Facing: -90},
			{
				ID: 3, Kind: "hound", Tree: "sentry", Squad: "a", Pos: centre(2, 1), Facing: 90, Patrol: round, Hunt: true,
				Speed: new(0.0), Sight: new(2.0), FOV: new(3.0), Leash: new(4.0), Range: new(5.0), Cooldown: new(6.0),
			},
		},
		Exits: []geom.Rect{tile(5, 2)},
		Doors: []levels.Door{
			{Area: geom.Rect{Min: geom.V(4, 1), Max: geom.V(5, 3)}, Opens: levels.Near},
			{Area: tile(3, 2), Opens: levels.Cleared, Squad: "a", Trigger: trigger},
		},
		Pickups: []levels.Pickup{{Pos: centre(1, 2), Item: levels.HeartItem}, {Pos: centre(2, 2), Item: levels.KeyItem}},
		Spawners: []levels.Spawner{
			{Area: geom.Square(centre(1, 1), 0), Kind: "grunt", Count: 1, Every: 1},
			{Area: geom.Square(centre(2, 1), 0), Kind: "watcher", Squad: "b", Count: 3, Delay: 4, Every: 5, Trigger: trigger, After: "a", Alarm: true},
		},
		Barrels: []levels.Barrel{{Pos: centre(1, 1), Frost: true}},
		Vents:   []levels.Vent{{Area: tile(1, 1), Period: 3}, {Area: tile(2, 1), Period: 2, Phase: 1}},
		Ice:     []geom.Rect{tile(1, 2)},
		Alarms:  []geom.Vec{centre(5, 1)},
		Hints:   []levels.Hint{{Pos: centre(1, 1), Text: "{move}"}, {Pos: geom.V(2, 1.5), Text: "Two\nlines"}},
	}
	if got := played(l); !reflect.DeepEqual(got, want) || l.Title != "Cold" {
		t.Errorf("%q is\n%+v, want\n%+v", l.Title, got, want)
	}
	if string(l.Sources["ai/own.yaml"]) != "idle" {
		t.Error("the tree file is not among the sources")
	}
}

func TestPositionIsTheCentreOfAnyShape(t *testing.T) {
	const centred = `<tileset firstgid="10" objectalignment="center" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>`
	for _, shape := range []string{
		`x="40" y="24">`,
		`x="40" y="24" width="9" height="9"><point/>`,
		`x="30" y="20" width="20" height="8"><ellipse/>`,
		`x="44" y="14" width="20" height="8" rotation="90">`,
		`x="40" y="12.6863" width="16" height="16" rotation="45">`,
		`x="32" y="32" gid="1">`,
		`x="24" y="40" gid="2147483649" width="32" height="32">`,
		`x="32" y="16" gid="1" width="16" height="16" rotation="90">`,
		`x="40" y="24" gid="10" width="16" height="16" rotation="33">`,
		`x="32" y="16"><polygon points="0,0 16,0 0,16"/>`,
	} {
		text := edit(t, room(hall, `<object id="1" type="player" `+shape+`</object>`), "<layer", centred+"<layer")
		if got := clean(t, folder(t, text)).Player.Pos; got != geom.V(2.5, 1.5) {
			t.Errorf("%s is at %v, want (2.5, 1.5)", shape, got)
		}
	}
}

func TestObjectOverridesTemplateOverridesTile(t *testing.T) {
	l := clean(t, folder(t,
		room(hall, player,
			`<object id="2" template="kit\é t.tj" x="32" y="48"><properties><property name="SIGHT" value="3"/></properties></object>`,
			`<object id="3" template="kit/é t.tj" x="32" y="48" width="16" height="16"/>`,
			`<object id="4" template="kit/é t.tj" x="32" y="48" class=""><properties><property name="tree" value=""/></properties></object>`),
		"kit/é t.tj", `{"type":"template","tileset":{"firstgid":5,"source":"../sets/set.tsj"},
			"object":{"gid":6,"width":32,"height":32,"type":"","properties":[{"name":"sight","value":2},{"name":"leash","value":"2"},
			{"name":"tree","type":"file","value":"own.yaml"}]}}`,
		"kit/own.yaml", "idle",
		"sets/set.tsj", `{"type":"tileset","image":"..\/tiles.png","tilewidth":16,"tileheight":16,"tiles":[{"id":1,"class":"enemy",
			"properties":[{"name":"sight","value":1},{"name":"leash","value":1},{"name":"range","value":1}]}]}`))
	enemy := func(id int, pos geom.Vec, sight float64, tree string) levels.Enemy {
		return levels.Enemy{ID: id, Kind: "grunt", Tree: tree, Pos: pos, Sight: &sight, Leash: new(2.0), Range: new(1.0)}
	}
	want := []levels.Enemy{enemy(2, geom.V(3, 2), 3, "kit/own.yaml"), enemy(3, geom.V(2.5, 2.5), 2, "kit/own.yaml"), enemy(4, geom.V(3, 2), 2, "")}
	if !reflect.DeepEqual(l.Enemies, want) {
		t.Errorf("got\n%+v, want\n%+v", l.Enemies, want)
	}
}

func TestWallsComeFromLayersAndTiles(t *testing.T) {
	// This is the JSON of Tiled 1.1, with properties keyed by name and tiles by id.
	l := clean(t, folder(t, `{"width":6,"height":1,"tilewidth":16,"tileheight":8,"properties":{"area":"furnace"},
		"tilesets":[{"type":"tileset","firstgid":1,"image":"tiles.png","tilewidth":16,"tileheight":16,
			"tileproperties":{"1":{"Solid":true},"2":{"pit":""},"0":{"solid":false}},"tiles":{"0":{"type":"player"}}}],
		"layers":[
			{"type":"tilelayer","name":"ground","data":[1,3,3221225474,3,1,1]},
			{"type":"group","name":" WALLS","visible":false,"offsetx":17,"layers":[{"type":"tilelayer","data":[0,0,1,1,0,1]}]},
			{"type":"objectgroup","visible":false,"objects":[{"gid":1,"x":0,"y":8,"width":16,"height":8}]}]}`))
	var got []geom.Cell
	for x := range 6 {
		got = append(got, l.Grid.At(x, 0))
	}
	if want := []geom.Cell{geom.Floor, geom.Pit, geom.Wall, geom.Wall, geom.Wall, geom.Floor}; !slices.Equal(got, want) {
		t.Errorf("the cells are %v, want %v", got, want)
	}
	if l.Player.Pos != geom.V(0.5, 0.5) || l.Area != "furnace" {
		t.Errorf("the player is at %v in %s", l.Player.Pos, l.Area)
	}
}
