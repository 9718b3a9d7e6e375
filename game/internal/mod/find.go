package mod

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"testing/fstest"
)

// Find returns the zip or the mod.yaml among some files, such as those dropped on a window.
// It looks into the folders among them, and one deeper if there is only one.
func Find(fsys fs.FS) (name string, found bool) {
	folder := "."
	for range 2 { // Windows unpacks a zip into a folder of its name
		if file := manifestIn(fsys, folder); file != "" {
			return file, true
		}
		entries, _ := fs.ReadDir(fsys, folder) // what can't be listed holds no mod
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isLitter(e.Name()) })
		for _, e := range entries {
			name := path.Join(folder, e.Name())
			if folder == "." && IsZip(name) {
				return name, true
			}
			if file := manifestIn(fsys, name); file != "" {
				return file, true
			}
		}
		if len(entries) != 1 {
			break
		}
		folder = path.Join(folder, entries[0].Name())
	}
	return "", false
}

// Entry is a mod that has not been loaded.
type Entry struct{ Path, Title, About string }

// List returns the mods in a folder. One whose title can't be read goes by its file's name.
func List(fsys fs.FS, folder string) (list []Entry) {
	entries, _ := fs.ReadDir(fsys, folder) // what can't be listed holds no mod
	for _, e := range entries {
		name := path.Join(folder, e.Name())
		if isLitter(e.Name()) {
			continue
		}
		if !IsZip(name) {
			file, found := Find(prefixed{fsys, name})
			if !found || IsZip(file) {
				continue
			}
			name = path.Join(name, path.Dir(file))
		}
		m := &Mod{Path: name}
		if m.readFiles(fsys) == nil {
			m.readManifest(BuiltIn())
		}
		list = append(list, Entry{name, cmp.Or(m.Title, e.Name()), m.About})
	}
	return list
}

// prefixed is a folder of a file system. Unlike fs.Sub it takes any path for the folder.
type prefixed struct {
	fsys   fs.FS
	folder string
}

func (p prefixed) Stat(name string) (fs.FileInfo, error) {
	return fs.Stat(p.fsys, path.Join(p.folder, name))
}

func (p prefixed) Open(name string) (fs.File, error) { return p.fsys.Open(path.Join(p.folder, name)) }

// IsSame reports whether two mods were read from the same files.
func (m *Mod) IsSame(other *Mod) bool {
	return maps.EqualFunc(m.files.byPath, other.files.byPath, func(a, b *fstest.MapFile) bool { return bytes.Equal(a.Data, b.Data) })
}
