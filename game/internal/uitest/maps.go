package uitest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Corridor is a level that is won by walking east, and lost by standing still.
const Corridor = `
	##############
	#............#
	#g.....P...E.#
	#............#
	##############`

// Map returns the map of a drawn room: # is wall, P the player, E the exit, b a barrel,
// r a ram and g a grunt with a tree.
func Map(room, tree string) string {
	rows := strings.Fields(room)
	var tiles []string
	var objects strings.Builder
	for y, row := range rows {
		for x, cell := range row {
			tiles = append(tiles, map[bool]string{true: "1", false: "0"}[cell == '#'])
			class := map[rune]string{'P': "player", 'E': "exit", 'g': "enemy", 'r': "enemy", 'b': "barrel"}[cell]
			properties := ""
			if cell == 'g' && tree != "" {
				properties = fmt.Sprintf(`<properties><property name="tree" value=%q/></properties>`, tree)
			}
			if cell == 'r' {
				properties = `<properties><property name="kind" value="ram"/></properties>`
			}
			if class != "" {
				fmt.Fprintf(&objects, `<object id="%d" type=%q x="%d" y="%d" width="16" height="16">%s</object>`,
					len(tiles), class, 16*x, 16*y, properties)
			}
		}
	}
	return fmt.Sprintf(`<map orientation="orthogonal" width="%[1]d" height="%[2]d" tilewidth="16" tileheight="16">
		<tileset firstgid="1" name="plain" tilewidth="16" tileheight="16" tilecount="1"><tile id="0"/></tileset>
		<layer name="walls" width="%[1]d" height="%[2]d"><data encoding="csv">%s</data></layer>
		<objectgroup>%s</objectgroup></map>`, len(rows[0]), len(rows), strings.Join(tiles, ","), &objects)
}

// Write writes a file, and returns its path.
func Write(t testing.TB, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// Tree returns a tree file whose only behavior has a name.
func Tree(behavior string) string {
	return "type: selector\nchildren: [{type: idle, name: " + behavior + "}]\n"
}
