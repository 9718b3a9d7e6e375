package levels_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/levels"
)

// room returns a map of 16 px tiles, with # for a wall and ~ for a pit. The lines of objects start on line 6.
func room(drawing string, objects ...string) string {
	rows := strings.Fields(drawing)
	layer := func(name string, mark rune) string {
		var gids []string
		for _, c := range strings.Join(rows, "") {
			gids = append(gids, map[bool]string{true: "2", false: "0"}[c == mark])
		}
		return fmt.Sprintf(`<layer name=%q><data encoding="csv">%s</data></layer>`, name, strings.Join(gids, ","))
	}
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
%s
%s
<objectgroup>
%s
</objectgroup></map>`, len(rows[0]), len(rows), layer("walls", '#'), layer("pits", '~'), strings.Join(objects, "\n"))
}

// at returns a point object in the middle of a tile. Each property is written name=value.
func at(id int, class string, x, y int, properties ...string) string {
	text := fmt.Sprintf(`<object id="%d" type=%q x="%d" y="%d"><properties>`, id, class, 16*x+8, 16*y+8)
	for _, p := range properties {
		name, value, _ := strings.Cut(p, "=")
		text += fmt.Sprintf(`<property name=%q value=%q/>`, name, value)
	}
	return text + `</properties><point/></object>`
}

const hall = `
	#######
	#.....#
	#.....#
	#######`

var player = at(1, "player", 1, 1)

// folder returns m.tmx with its tileset's image, and more files given as name, content, name, content.
func folder(t testing.TB, text string, more ...string) levels.Bundle {
	t.Helper()
	tiles, err := os.ReadFile("testdata/forms/tiles16.png")
	if err != nil {
		t.Fatal(err)
	}
	files := levels.Bundle{"m.tmx": []byte(text), "tiles.png": tiles}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = []byte(more[i+1])
	}
	return files
}

// check returns m.tmx, or nil if it is refused, and its problems, one to a line.
func check(t testing.TB, files levels.Bundle) (*levels.Level, string) {
	t.Helper()
	l, err := levels.Check(files, "m.tmx", known)
	var problems []levels.Problem
	if refusal, ok := errors.AsType[*levels.Error](err); ok {
		problems = refusal.Problems
	} else {
		problems = l.Warnings
	}
	var lines []string
	for _, p := range problems {
		lines = append(lines, p.String())
	}
	return l, strings.Join(lines, "\n")
}

// checkOpen is check for a map that needs no walls. It leaves out the warning that it has none.
func checkOpen(t testing.TB, files levels.Bundle) (*levels.Level, string) {
	t.Helper()
	l, problems := check(t, files)
	lines := slices.DeleteFunc(strings.Split(problems, "\n"), func(line string) bool { return strings.Contains(line, "the map has no walls;") })
	return l, strings.Join(lines, "\n")
}

// clean returns m.tmx, which must have no problem but a lack of walls.
func clean(t testing.TB, files levels.Bundle) *levels.Level {
	t.Helper()
	l, problems := checkOpen(t, files)
	if problems != "" {
		t.Fatal(problems)
	}
	return l
}

// slow skips a test unless slow checks run. It follows internal/testenv, which this package can't import.
func slow(t *testing.T, reason string) {
	t.Helper()
	if os.Getenv("CI") != "true" && os.Getenv("RIMEFALL_SLOW_TESTS") != "true" {
		t.Skipf("slow (%s): run make test-all", reason)
	}
}

// edit replaces text that must be there.
func edit(t testing.TB, text, from, to string) string {
	t.Helper()
	if !strings.Contains(text, from) {
		t.Fatalf("no %s to replace", from)
	}
	return strings.Replace(text, from, to, 1)
}
