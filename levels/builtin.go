package levels

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed maps
var builtin embed.FS

// Builtin returns the files of the built-in levels.
func Builtin() fs.FS { return builtin }

// Entry is a built-in level.
type Entry struct {
	Name     string
	Path     string // in [Builtin]
	Campaign bool
}

// List returns the built-in levels: the campaign in order, then lab and horde.
func List() (list []Entry) {
	// Glob fails only on a malformed pattern.
	campaign, _ := fs.Glob(builtin, "maps/[0-9][0-9]-*.tmx")
	for _, file := range campaign {
		_, name, _ := strings.Cut(strings.TrimSuffix(path.Base(file), ".tmx"), "-")
		list = append(list, Entry{name, file, true})
	}
	for _, name := range []string{"lab", "horde"} {
		list = append(list, Entry{name, "maps/" + name + ".tmx", false})
	}
	return list
}
