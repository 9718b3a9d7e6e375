package levels_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// drawGrid returns a level's rows as room takes them, with spaces between.
func drawGrid(l *levels.Level) string {
	var rows []string
	width, height := l.Grid.Size()
	for y := range height {
		row := ""
		for x := range width {
			row += map[geom.Cell]string{geom.Floor: ".", geom.Pit: "~", geom.Wall: "#"}[l.Grid.At(x, y)]
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}

func TestOtherGamesWallsAreTakenButNotInAReplayOfRelease1(t *testing.T) {
	for name, source := range map[string]string{
		"layer":      `:3: warning: took the walls from the layer "Collision" (3 of`,
		"property":   `:2: warning: took the walls from the tile property "collides" (3 of`,
		"shapes":     `:2: warning: took the walls from the tiles' collision shapes (3 of`,
		"rectangles": `:6: warning: took the walls from the layer "Obstacles" (3 of`,
		"class":      `:2: warning: took the walls from the class "Rock", by the default of "solid" in cases.tiled-project (3 of`,
	} {
		file := "walls-" + name + ".tmx"
		l, err := levels.Load(os.DirFS("testdata/foreign"), file, known)
		if err != nil {
			t.Fatal(err)
		}
		const want = "...#... ...#... ...#..."
		if drawGrid(l) != want || len(l.Warnings) != 1 || !strings.HasPrefix(l.Warnings[0].String(), file+source) {
			t.Errorf("%s is %s, with %v", file, drawGrid(l), l.Warnings)
		}
		if again, err := levels.Load(l.Sources, file, known); err != nil || drawGrid(again) != want {
			t.Errorf("%s does not load the same from its own sources: %v", file, err)
		}
		if old, err := levels.LoadAsRelease1(l.Sources, file, known); err != nil || strings.Contains(drawGrid(old), "#") {
			t.Errorf("%s has walls that release 1 didn't find: %v", file, err)
		}
	}
}

// foreign returns a map of 5 × 3 tiles with the player in its last one.
func foreign(tiles, layers string) string {
	return `<map width="5" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>` + tiles + "</tileset>\n" +
		layers + "\n<objectgroup>" + at(1, "player", 4, 2) + "</objectgroup></map>"
}

// painted returns a layer with one tile in the second column of the second row.
func painted(attributes, content string, gid uint32) string {
	return fmt.Sprintf(`<layer %s>%s<data encoding="csv">0,0,0,0,0, 0,%d,0,0,0, 0,0,0,0,0</data></layer>`, attributes, content, gid)
}

func property(name, value string) string {
	return fmt.Sprintf(`<properties><property name=%q value=%q/></properties>`, name, value)
}

const (
	noWall  = "..... ..... ....."
	oneWall = "..... .#... ....."
)

func TestWhichNamesSayWall(t *testing.T) {
	for want, names := range map[string]string{
		oneWall: "Collisions|COLLISION|collisionlayer|Colliders|Colisiones|Kollision|Wall|walls2|InvisibleWalls|NPCWall|stonewall|" +
			"Obstacle_1|blockedLayer|Blocking|Solid|impassable",
		noWall: "Ground|Wallpaper|swallow|blockchain|No Collision|nocollision|non-blocking|Wall Shadows|wallDecor|bg walls",
	} {
		for name := range strings.SplitSeq(names, "|") {
			l, _ := check(t, folder(t, foreign("", painted(`name="`+name+`"`, "", 1))))
			if drawGrid(l) != want {
				t.Errorf("a layer named %s gives %s", name, drawGrid(l))
			}
		}
	}
}

func TestWhichPropertiesSayWall(t *testing.T) {
	for want, properties := range map[string]string{
		oneWall: "collides=true Collide=1 collision= collision=solid collidable=true ge_collide=true isWall=yes Blocked=True " +
			"walkable=false Passable=F canWalk=0 type=wall",
		noWall: "collides=false collision=none Collision=Passable walkable=true wall_height=2 blocksVision=true type=grass",
	} {
		for pair := range strings.FieldsSeq(properties) {
			name, value, _ := strings.Cut(pair, "=")
			p := property(name, value)
			for owner, text := range map[string]string{
				"tile":    foreign(`<tile id="0">`+p+`</tile>`, painted("", "", 1)),
				"tileset": foreign(p, painted("", "", 1)),
				"layer":   foreign("", painted("", p, 1)),
				"object":  foreign("", `<objectgroup><object x="16" y="16" width="16" height="16">`+p+`</object></objectgroup>`),
			} {
				if l, _ := check(t, folder(t, text)); drawGrid(l) != want {
					t.Errorf("%s on a %s gives %s", pair, owner, drawGrid(l))
				}
			}
		}
	}
}

func TestForeignWalls(t *testing.T) {
	shapes := func(objects string) string { return `<tile id="0"><objectgroup>` + objects + `</objectgroup></tile>` }
	obstacles := func(objects string) string {
		return foreign("", `<objectgroup name="obstacles">`+objects+`</objectgroup>`)
	}
	const (
		box   = `x="16" y="16" width="16" height="16"`
		fence = `<object id="7" x="16" y="0"><polyline points="0,0 0,48"/></object>`
		// A tile three cells wide, with a shape on its last third.
		wide  = `</tileset><tileset firstgid="9"><tile id="0"><image source="tiles.png"/><objectgroup><object x="32" width="16" height="16"/></objectgroup></tile>`
		flipX = 1 << 31
		// The classes of a project, in the form of Tiled 1.8.
		objectTypes = `<objecttypes><objecttype name="Rock"><property name="collides" default="true"/></objecttype></objecttypes>`
	)
	rock := foreign(`<tile id="0" type="rock"/>`, painted("", "", 1))
	for name, c := range map[string]struct {
		text, want, warning string
		files               []string
	}{
		"group":            {text: foreign("", `<group name="Collision">`+painted("", "", 1)+`</group>`), want: oneWall},
		"layer's class":    {text: foreign("", painted(`class="Collision" visible="0"`, "", 1)), want: oneWall},
		"tile's class":     {text: foreign(`<tile id="0" class="Wall"/>`, painted("", "", 1)), want: oneWall},
		"tileset's name":   {text: edit(t, foreign("", painted("", "", 1)), "<tileset", `<tileset name="collision"`), want: oneWall},
		"tileset of walls": {text: edit(t, foreign("", painted("", "", 1)), "<tileset", `<tileset name="walls"`), want: noWall},
		"object's class":   {text: foreign("", `<objectgroup><object type="Block" `+box+`/></objectgroup>`), want: oneWall},
		"object's name":    {text: foreign("", `<objectgroup><object name="north wall" `+box+`/></objectgroup>`), want: oneWall},
		"plain object":     {text: foreign("", `<objectgroup><object `+box+`/></objectgroup>`), want: noWall},

		"rectangle off the grid": {text: obstacles(`<object x="10" y="-100" width="44" height="130"/>`), want: ".##.. .##.. ....."},
		"thin rectangle":         {text: obstacles(`<object x="17" width="2" height="48"/>`), want: ".#... .#... .#..."},
		"turned rectangle":       {text: obstacles(`<object x="32" width="48" height="16" rotation="90"/>`), want: ".#... .#... .#..."},
		"line":                   {text: obstacles(fence), want: ".#... .#... .#..."},
		"polygon":                {text: obstacles(`<object><polygon points="0,0 52,0 0,52"/></object>`), want: "###.. ##... #...."},
		"ellipse":                {text: obstacles(`<object x="2" y="2" width="44" height="44"><ellipse/></object>`), want: ".#... ###.. .#..."},
		"point":                  {text: obstacles(at(2, "", 1, 1)), want: noWall},
		"our class":              {text: obstacles(`<object type="ice" ` + box + `/>`), want: noWall},
		"patrol":                 {text: obstacles(fence + at(2, "enemy", 3, 1, "patrol=7")), want: noWall},
		"any reference":          {text: obstacles(fence + `<object><properties><property name="path" type="object" value="7"/></properties></object>`), want: noWall},

		"thin shape":     {text: foreign(shapes(`<object y="14" width="16" height="2"/>`), painted("", "", 1)), want: oneWall},
		"corner shape":   {text: foreign(shapes(`<object width="3" height="3"/>`), painted("", "", 1)), want: noWall},
		"large tile":     {text: foreign(wide, painted("", "", 9)), want: "..... ...#. ....."},
		"flipped tile":   {text: foreign(wide, painted("", "", 9|flipX)), want: oneWall},
		"tile object":    {text: foreign(wide, `<objectgroup><object gid="9" x="0" y="16"/></objectgroup>`), want: "..#.. ..... ....."},
		"shape, but not": {text: foreign(edit(t, shapes(`<object width="16" height="16"/>`), "<objectgroup>", property("solid", "false")+"<objectgroup>"), painted("", "", 1)), want: noWall},
		"damaged shape": {
			text: foreign(shapes(`<object width="wide"/>`), painted("", "", 1)), want: noWall,
			warning: `m.tmx:2: warning: the tile's collision shapes are ignored: width is "wide", which is not a number`,
		},
		"JSON shape": {
			text: edit(t, foreign("", painted("", "", 1)), `<tileset firstgid="1"`, `<tileset firstgid="1" source="t.tsj"`), want: oneWall,
			files: []string{"t.tsj", `{"image":"tiles.png","tilewidth":16,"tileheight":16,
				"tiles":[{"id":0,"objectgroup":{"type":"objectgroup","objects":[{"width":16,"height":16}]}}]}`},
		},

		"project above": {
			text: rock, want: oneWall,
			files: []string{"../../game.tiled-project", "\ufeff" + `{"propertyTypes":[{"name":"Rock","members":[{"name":"walkable","value":false}]}]}`},
		},
		"project of Tiled 1.8": {text: rock, want: oneWall, files: []string{"a.tiled-project", `{"objectTypesFile":"t.xml"}`, "t.xml", objectTypes}},
		"damaged project": {
			text: rock, want: noWall, files: []string{"a.tiled-project", "{"},
			warning: "a.tiled-project: warning: the defaults of the project's classes are ignored: broken JSON",
		},

		"walls of our own": {text: foreign("", painted(`name="walls"`, "", 1)+`<objectgroup name="obstacles">`+fence+`</objectgroup>`), want: oneWall},
		"pit of our own":   {text: foreign(shapes(`<object width="16" height="16"/>`), painted(`name="pits"`, "", 1)), want: "..... .~... ....."},
		"no floor left": {
			text: obstacles(`<object width="80" height="48"/>`), want: noWall,
			warning: `m.tmx:3: warning: the layer "obstacles" is not taken for walls, since that would leave no floor`,
		},
	} {
		l, problems := check(t, folder(t, c.text, c.files...))
		if l == nil {
			t.Errorf("%s: %s", name, problems)
			continue
		}
		hasWalls := strings.Contains(c.want, "#")
		if drawGrid(l) != c.want || strings.Contains(problems, "no walls") == hasWalls || !strings.Contains(problems, c.warning) || strings.Contains(problems, "unknown class") {
			t.Errorf("%s: got %s, want %s, with\n%s", name, drawGrid(l), c.want, problems)
		}
	}
}

func TestNobodyWalksThroughALineOfCollision(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		// It runs from above the map to below it, with the player to its left and the exit to its right.
		points := ""
		for y := -8; y < 12*16; y += rapid.IntRange(1, 60).Draw(r, "step") {
			points += fmt.Sprintf("%d,%d ", rapid.IntRange(32, 128).Draw(r, "x"), y)
		}
		line := `<object type="collision"><polyline points="` + points + `80,200"/></object>`
		text := room(strings.Repeat(".......... ", 10), at(1, "player", 0, 0), at(2, "exit", 9, 9), line)
		if l, problems := check(t, folder(t, text)); !strings.Contains(problems, "can't be reached") {
			r.Fatalf("there is a way through %s", drawGrid(l))
		}
	})
}

func TestEndlessCollisionShapesAreCutShort(t *testing.T) {
	slow(t, "fills a large map until the limit is reached")
	shapes := strings.Repeat(`<object x="32" width="16384" height="16384"/>`, 10_000)
	l, problems := check(t, folder(t, sized(1024, 1024, `<objectgroup name="collision">`+shapes+`</objectgroup>`)))
	if l == nil || !strings.Contains(problems, "some of them were left out") {
		t.Errorf("loaded is %v, with %q", l != nil, problems)
	}
}
