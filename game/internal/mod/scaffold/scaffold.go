// Package scaffold writes a small working mod for a user to start from.
package scaffold

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/levels"
)

//go:embed sample objects
var embedded embed.FS

// Write makes a mod in a folder that is missing or empty. It never writes over a file.
func Write(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	isVisible := func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") } // .git or .DS_Store is in nobody's way
	if i := slices.IndexFunc(entries, isVisible); i >= 0 {
		return fmt.Errorf("%s is not empty: it has %s; name a new folder", dir, entries[i].Name())
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	files := Files(filepath.Base(absolute))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := create(filepath.Join(dir, name), files[name]); err != nil {
			return err
		}
	}
	return nil
}

func create(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

// Files returns the files of a new mod with a title, by their paths.
func Files(title string) map[string][]byte {
	files := map[string][]byte{}
	copyFolder(files, embedded, "sample", "")
	quoted, _ := json.Marshal(fmt.Sprintf("%.40s", title)) // a string can always be encoded
	replace(files, "mod.yaml", "TITLE", string(quoted))
	addMaps(files)
	addSchemas(files)
	addCharacters(files)
	for name, text := range assets.Tables() {
		files["reference/tables/"+name+".yaml"] = []byte(text)
	}
	files["reference/tables/thoughts.yaml"] = []byte(assets.Thoughts())
	for name, text := range assets.Trees() {
		files["reference/trees/"+name+".yaml"] = []byte(text)
	}
	files["reference/nodes.md"] = []byte(treefile.Reference(ai.Registry()))
	return files
}

// addMaps adds the starter kit, and two maps with the starter's tiles and objects of their own.
func addMaps(files map[string][]byte) {
	kit := levels.Builtin()
	copyFolder(files, kit, "maps/templates", "maps/templates")
	copyFolder(files, kit, "maps/tilesets", "maps/tilesets")
	const project = "maps/rimefall.tiled-project"
	files[project] = read(kit, project)
	files["maps/objecttypes.xml"] = read(kit, "maps/objecttypes.xml")
	replace(files, project, "play --level", "play --mod .. --level")
	// A list of kinds would keep a designer from typing the mod's own.
	replace(files, project, "\n          \"propertyType\": \"Kind\",", "")
	replace(files, "maps/objecttypes.xml", ` propertytype="Kind"`, "")
	files["maps/templates/wasp.tx"] = files["maps/templates/gunner.tx"]
	replace(files, "maps/templates/wasp.tx", "gunner", "wasp")

	tiles, _, _ := bytes.Cut(read(kit, "maps/starter.tmx"), []byte(" <objectgroup"))
	for _, m := range []struct{ name, title, subtitle string }{
		{"first", "The Porch", "Something is buzzing"},
		{"second", "The Nest", "The door opens when it is quiet"},
	} {
		file := "maps/" + m.name + ".tmx"
		files[file] = slices.Concat(tiles, read(embedded, "objects/"+m.name+".xml"))
		replace(files, file, "My level", m.title)
		replace(files, file, "Copy this map and make it yours", m.subtitle)
	}
}

func replace(files map[string][]byte, name, old, with string) {
	files[name] = bytes.ReplaceAll(files[name], []byte(old), []byte(with))
}

// read returns an embedded file, which a test shows to be there.
func read(fsys fs.FS, name string) []byte {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		panic(err)
	}
	return data
}

func copyFolder(files map[string][]byte, fsys fs.FS, from, to string) {
	entries, _ := fs.ReadDir(fsys, from) // it is embedded
	for _, e := range entries {
		if e.IsDir() {
			copyFolder(files, fsys, path.Join(from, e.Name()), path.Join(to, e.Name()))
		} else {
			files[path.Join(to, e.Name())] = read(fsys, path.Join(from, e.Name()))
		}
	}
}
