// Package assets holds all that the game embeds: sprites, font, sounds, music, stat
// tables and tree files. It knows no Ebitengine, and nothing of the simulation.
package assets

import (
	"embed"
	"path"
	"strings"
)

//go:embed tables/*.yaml trees/*.yaml
var data embed.FS

// Tables returns the text of each stat table, by its name.
func Tables() map[string]string { return folder("tables") }

// Trees returns the text of each built-in tree file, by its name.
func Trees() map[string]string { return folder("trees") }

//go:embed thoughts.yaml
var thoughts string

// Thoughts returns the text of the table of what enemies think. It is no stat table: no run depends on it.
func Thoughts() string { return thoughts }

func folder(dir string) map[string]string {
	// Embedded files can always be read.
	entries, _ := data.ReadDir(dir)
	files := make(map[string]string, len(entries))
	for _, e := range entries {
		text, _ := data.ReadFile(path.Join(dir, e.Name()))
		files[strings.TrimSuffix(e.Name(), ".yaml")] = string(text)
	}
	return files
}
