package levels_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestWrongPropertiesAreErrors(t *testing.T) {
	for _, c := range []struct{ class, property, want string }{
		{"enemy", "kind=grnut", `unknown kind "grnut"; did you mean "grunt"?`},
		{"enemy", "kind=dragon", `unknown kind "dragon"; the choices are grunt, hound, watcher`},
		{"enemy", "tree=sentri", `unknown tree "sentri"; did you mean "sentry"?`},
		{"enemy", `tree=ai/lost.yaml`, `unknown tree "ai/lost.yaml": ai/lost.yaml: no such file`},
		{"enemy", "speed=fast", `speed is "fast", which is not a number`},
		{"enemy", "speed=1,5", `speed is "1,5", which is not a number`},
		{"enemy", "sight=NaN", `sight is "NaN", which is not a number`},
		{"enemy", "range=0x10", `range is "0x10", which is not a number`},
		{"enemy", "leash=Inf", `leash is Inf, which is out of range: it must be from 0 to 1000000`},
		{"enemy", "cooldown=-1", `cooldown is -1, which is out of range: it must be from 0 to 1000000`},
		{"enemy", "FOV=361", `FOV is 361, which is out of range: it must be from 0 to 360`},
		{"enemy", "hunt=maybe", `hunt is "maybe", which is neither true nor false`},
		{"enemy", "patrol=99", `patrol points at nothing: the map has no object 99`},
		{"enemy", "patrol=1", `patrol points at object 1, which is not a polyline or a polygon`},
		{"spawner", "count=1.5", `count is 1.5, which is not a whole number`},
		{"spawner", "trigger=gate", `trigger points at nothing: the map has no object gate`},
		{"door", "opens=kye", `unknown opens "kye"; did you mean "key"?`},
		{"pickup", "item=hart", `unknown item "hart"; did you mean "heart"?`},
		{"vent", "period=0", `period is 0, which is out of range: it must be from 0.1 to 1000000`},
	} {
		l, got := check(t, folder(t, room(hall, player, at(2, c.class, 3, 1, c.property))))
		if want := "m.tmx:7: object 2: " + c.want; l != nil || got != want {
			t.Errorf("%s: loaded is %v, with\n%s\nwant\n%s", c.property, l != nil, got, want)
		}
	}
}

func TestBrokenFilesAreErrors(t *testing.T) {
	good := room(hall, player)
	with := func(from, to string) string { return edit(t, good, from, to) }
	data := func(attributes, content string) string {
		return with("<objectgroup>", `<layer name="x"><data `+attributes+`>`+content+`</data></layer><objectgroup>`)
	}
	template := func(file string) string {
		return room(hall, player, `<object id="2" template="`+file+`" x="24" y="24"/>`)
	}
	const jsonMap = `{"width":1,"height":1,"tilewidth":8,"tileheight":8,` + "\n"
	for _, c := range []struct{ text, want string }{
		{with("orthogonal", "isometric"), "m.tmx:1: the map is isometric, and only orthogonal"},
		{with("orthogonal", "staggered"), "m.tmx:1: the map is staggered, and only orthogonal"},
		{with("orthogonal", "hexagonal"), "m.tmx:1: the map is hexagonal, and only orthogonal"},
		{with(`<tileset firstgid="1"`, `<tileset firstgid="1" source="..\sets\lost.tsx"`), "m.tmx:2: tileset ../sets/lost.tsx: no such file"},
		{with(`<tileset firstgid="1"`, `<tileset firstgid="1" source="m.tmx"`), `m.tmx:1: this is not a Tiled tileset: it holds a "map"`},
		{with(`<tileset firstgid="1"`, `<tileset firstgid="1" source="self.tsx"`), `self.tsx:1: a tileset file must hold its tiles, and this one refers to "self.tsx"`},
		{template("lost.tx"), "m.tmx:7: object 2: template lost.tx: no such file"},
		{template("self.tx"), "self.tx:1: template self.tx refers to itself"},
		{template("ping.tx"), "pong.tj:1: template ping.tx refers to itself"},
		{template("bare.tx"), "bare.tx:1: the template has no object"},
		{with(`tilewidth="16"`, `tilewidth="0"`), "m.tmx:1: tilewidth is 0, which is out of range"},
		{with(` width="7"`, ""), "m.tmx:1: the map has no width"},
		{with(`x="24"`, `x="left"`), `m.tmx:6: object 1: x is "left", which is not a number`},
		{with("<point/>", `<polyline points="0,0 16"/>`), `m.tmx:6: object 1: the polyline has the point "16", which is not a pair x,y`},
		{with("<properties>", `<properties><property name="speed" type="list"><item value="1"/></property>`), `speed is "a list", which is not a number`},
		{data(`encoding="csv"`, "1,1"), `m.tmx:5: layer "x": the data has 2 tiles, and 7 × 4 needs 28`},
		{data(`encoding="csv"`, ""), `m.tmx:5: layer "x": the data has 0 tiles, and 7 × 4 needs 28`},
		{data(`encoding="csv"`, "1,one"), `m.tmx:5: layer "x": "one" is not a tile's number`},
		{data(`encoding="hex"`, "01"), `m.tmx:5: layer "x": unknown encoding "hex"`},
		{data(`encoding="base64"`, "!"), `m.tmx:5: layer "x": the data is damaged`},
		{data(`encoding="base64" compression="zlib"`, "AAAA"), `m.tmx:5: layer "x": the zlib data is damaged`},
		{data(`encoding="base64" compression="lzma"`, "AAAA"), `m.tmx:5: layer "x": unknown compression "lzma"`},
		{good[:len(good)-8], "m.tmx:7: broken XML: unexpected EOF"},
		{with("player", "play\xe9r"), "m.tmx:6: the file is not UTF-8 text"},
		{jsonMap + `"layers":[}`, "m.tmx:2: broken JSON: invalid character '}'"},
		{jsonMap + `"layers":[1]}`, "m.tmx:2: a layer must be a JSON object"},
		{jsonMap + `"layers":[{"name":"x","type":"tiles"}]}`, `m.tmx:2: layer "x" has the unknown type "tiles"`},
		{jsonMap + `"layers":[{"type":"objectgroup","objects":[` + "\n" + `{"id":4,"x":true}]}]}`, `m.tmx:3: object 4: x is "true", which is not a number`},
		{jsonMap + `"infinite":true}`, "m.tmx:1: the map is infinite and has no tiles painted"},
		{" \n", "m.tmx: the file is empty"},
		{"type: selector", "m.tmx: this is not a Tiled map"},
		{room("##", player), "m.tmx:1: the map has no floor to stand on"},
	} {
		l, got := check(t, folder(t, c.text,
			"self.tsx", `<tileset source="self.tsx"/>`,
			"self.tx", `<template><object template="./self.tx"/></template>`,
			"ping.tx", `<template><object template="pong.tj"/></template>`,
			"pong.tj", `{"type":"template","object":{"template":"ping.tx"}}`,
			"bare.tx", `<template/>`))
		if l != nil || !strings.Contains(got, c.want) {
			t.Errorf("loaded is %v, with\n%s\nwant\n%s", l != nil, got, c.want)
		}
	}
}

func TestWarnings(t *testing.T) {
	good := room(hall, player)
	for _, c := range []struct{ text, want string }{
		{room(hall, player, at(2, "", 0, 0, "anything=goes")), ""},
		{room(hall, player, at(2, "enmy", 2, 1)), `m.tmx:7: warning: object 2: unknown class "enmy" is ignored; did you mean "enemy"?`},
		{room(hall, player, at(2, "Hound", 2, 1)), `m.tmx:7: warning: object 2: unknown class "Hound" is ignored; did you mean the class "enemy", with the kind "hound"?`},
		{room(hall, player, at(2, "enemy", 2, 1, "sigth=3")), `m.tmx:7: warning: object 2: unknown enemy property "sigth" is ignored; did you mean "sight"?`},
		{room(hall, player, strings.Repeat(`<object type="Tree"/><object type="tree"/>`, 1500)),
			`m.tmx:7: warning: unknown class "Tree" is ignored; the choices are alarm, barrel, door, enemy, exit, hint, ice, lesson, pickup, player, spawner, vent (the first of 3000 objects)`},
		{room(hall, player, at(2, "enemy", 2, 1, "sigth=3"), at(3, "enemy", 2, 1, "Sigth=4")),
			`m.tmx:7: warning: object 2: unknown enemy property "sigth" is ignored; did you mean "sight"? (the first of 2 objects)`},
		{room(hall, `<object id="1" name="Player" x="24" y="24"/>`),
			`m.tmx:1: warning: no object has the class "player"; the player starts on the free tile nearest the centre, (3.5, 1.5)` + "\n" +
				`m.tmx:6: warning: object 1: the object is named "Player" but has no class, so it is ignored; set its Class (Type in Tiled 1.8) to "player"`},
		{room(hall, player, `<object id="2" name="player_spawn"/>`),
			`m.tmx:7: warning: object 2: the object is named "player_spawn" but has no class, so it is ignored; set its Class (Type in Tiled 1.8) to "player"`},
		{room(hall, player, `<object id="2" name="hound"/>`),
			`m.tmx:7: warning: object 2: the object is named "hound" but has no class, so it is ignored; set its Class (Type in Tiled 1.8) to "enemy", and its property kind to "hound"`},
		{room(hall, player, `<object id="2" name="exit" x="24" y="24"/>`, at(3, "spawner", 2, 1, "trigger=exit")), ""},
		{room(hall, player, at(2, "spawner", 2, 1, "squad=a", "after=b"), at(3, "spawner", 2, 1, "squad=b", "after=a")),
			`m.tmx:7: warning: object 2: the spawner never starts: it waits for the squad "b", whose spawners wait in a circle` + "\n" +
				`m.tmx:8: warning: object 3: the spawner never starts: it waits for the squad "a", whose spawners wait in a circle`},
		{room(hall, player, at(2, "spawner", 2, 1, "squad=a", "after=b"), at(3, "spawner", 2, 1, "squad=b", "after=c"), at(4, "spawner", 2, 1, "squad=c")), ""},
		{room("...", at(1, "player", 0, 0)),
			`m.tmx:1: warning: the map has no walls; paint them on a layer named "walls", or give their tiles the property "solid"`},
		{room(hall, player, at(2, "player", 2, 1)), `m.tmx:7: warning: object 2: the map has a player already; this one is ignored`},
		{room(hall, player, at(1, "enemy", 2, 1)), `m.tmx:7: warning: object 1: the object on line 6 has the same id; this one becomes 2`},
		{room(hall, player, at(2, "hint", 2, 1)), `m.tmx:7: warning: object 2: the hint has no text, and is ignored`},
		{room(hall, player, at(2, "door", 2, 1, "opens=cleared", "squad=gaurds"), at(3, "enemy", 3, 1, "squad=Guards")),
			`m.tmx:7: warning: object 2: no enemy or spawner belongs to the squad "gaurds"; did you mean "guards"?`},
		{room(hall, player, at(2, "door", 2, 1, "trigger=1")),
			`m.tmx:7: warning: object 2: a door's squad and trigger are ignored unless opens is "cleared", and here it is "near"`},
		{room(hall, player, at(2, "spawner", 2, 1, "squad=a", "after=a")),
			`m.tmx:7: warning: object 2: the spawner waits for the end of its own squad, "a", so it never starts`},
		{edit(t, good, "<tileset", `<properties><property name="area" value="forest"/></properties><tileset`),
			`m.tmx:2: warning: unknown area "forest"; the choices are glacier, works, furnace`},
		{edit(t, good, "</tileset>", `<tile id="0"><properties><property name="light" value="true"/></properties></tile></tileset>`),
			`m.tmx:2: warning: light is "true", which is not a colour such as #ff8800`},
		{edit(t, good, "tiles.png", "lost.png"), `m.tmx:2: warning: image lost.png: no such file; plain floor and walls are drawn instead`},
		{edit(t, good, `"walls"`, `"Wals"`), `m.tmx:3: warning: the map has no walls, and layer "Wals" is only drawn; did you mean "walls"?`},
		{edit(t, good, ">2,", ">9,"), `m.tmx:3: warning: layer "walls": tile 9 at (0, 0) is in none of the tilesets; plain floor or wall is drawn instead`},
		{edit(t, good, "</tileset>", `<tile id="0"><properties><property name="soild"/><property name="biome"/></properties></tile></tileset>`),
			`m.tmx:2: warning: unknown tile property "soild" is ignored; did you mean "solid"?`},
	} {
		if l, got := check(t, folder(t, c.text)); l == nil || got != c.want {
			t.Errorf("loaded is %v, with\n%s\nwant\n%s", l != nil, got, c.want)
		}
	}
}

func TestCheckFindsADamagedImage(t *testing.T) {
	files := folder(t, room(hall, player))
	files["tiles.png"] = files["tiles.png"][:60]
	if l, got := check(t, files); l == nil || !strings.HasPrefix(got, "m.tmx:2: warning: image tiles.png is damaged") {
		t.Errorf("loaded is %v, with %q", l != nil, got)
	}
}

func TestWithNoPlayerItStartsNearTheCentre(t *testing.T) {
	l, got := check(t, folder(t, room(`
		.....
		.###.
		.##..
		.###.
		.....`)))
	if l.Player.Pos != geom.V(3.5, 2.5) || !strings.Contains(got, `warning: no object has the class "player"`) {
		t.Errorf("it starts at %v, with %q", l.Player.Pos, got)
	}
}

func TestObjectsOffTheFloorMoveToTheNearestFreeTile(t *testing.T) {
	l, got := check(t, folder(t, room(`
		#######
		#....~#
		#.....#
		#######`,
		at(1, "player", 2, 0), at(2, "enemy", 40, 2), at(3, "exit", -3, -3), at(4, "barrel", 5, 1),
		`<object id="5" type="exit" x="0" y="32" width="20" height="16"/>`))) // partly on the floor, so it stays
	want := `m.tmx:6: warning: object 1: the player at (2.5, 0.5) is in a wall; moved to the nearest free tile, (2.5, 1.5)
m.tmx:7: warning: object 2: the enemy at (40.5, 2.5) is off the map; moved to the nearest free tile, (5.5, 2.5)
m.tmx:8: warning: object 3: the exit at (-2.5, -2.5) is off the map; moved to the nearest free tile, (1.5, 1.5)
m.tmx:9: warning: object 4: the barrel at (5.5, 1.5) is in a pit; moved to the nearest free tile, (4.5, 1.5)`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	exits := []geom.Rect{geom.TileRect(1, 1), {Min: geom.V(0, 2), Max: geom.V(1.25, 3)}}
	if l.Player.Pos != geom.V(2.5, 1.5) || l.Enemies[0].Pos != geom.V(5.5, 2.5) || !slices.Equal(l.Exits, exits) {
		t.Errorf("player %v, enemy %v, exits %v", l.Player.Pos, l.Enemies[0].Pos, l.Exits)
	}
}

func TestOneRunFindsEveryProblem(t *testing.T) {
	text := room("#..#.#", player, at(2, "enemy", 2, 0, "kind=x", "speed=y"), at(3, "exit", 4, 0), `<object id="4" template="lost.tx"/>`)
	text = edit(t, text, "<layer", `<tileset firstgid="9" source="lost.tsx"/><layer`)
	text = edit(t, text, "<objectgroup>", `<layer name="x"><data encoding="csv">1</data></layer><objectgroup>`)
	_, err := levels.Check(folder(t, text), "m.tmx", known)
	refusal, _ := errors.AsType[*levels.Error](err)
	var lines []int
	for _, p := range refusal.Problems {
		lines = append(lines, p.Line)
	}
	if want := []int{3, 5, 6, 7, 7, 8, 9}; !slices.Equal(lines, want) {
		t.Errorf("problems on lines %v, want %v: %v", lines, want, refusal.Problems)
	}
	if want := []string{"m.tmx", "tiles.png", "lost.tsx", "lost.tx"}; !slices.Equal(refusal.Files, want) {
		t.Errorf("the files to watch are %v, want %v", refusal.Files, want)
	}
}
