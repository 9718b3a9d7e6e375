package treefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A File is the source of one tree. Errors name it by its Path.
type File struct {
	Path string `json:"path"`
	Data []byte `json:"data"`
}

// Name returns the tree's name: the file's, without its folder or extension.
func (f File) Name() string { return trimExt(path.Base(filepath.ToSlash(f.Path))) }

// IsFileName reports whether a name ends in .yaml, .yml or .json, in any letter case.
func IsFileName(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name)))
}

func trimExt(name string) string {
	if IsFileName(name) {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

// Read reads a tree file. Of one that is too large it reads just enough for Parse
// to refuse it.
func Read(fsys fs.FS, name string) (File, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return File{Path: name}, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxBytes+1))
	return File{name, data}, err
}

// A Library is a set of trees that others may name as subtrees. Names match in
// any letter case.
type Library interface {
	// Names lists the trees, sorted.
	Names() []string
	// File returns a tree's source, or an error that wraps fs.ErrNotExist.
	File(name string) (File, error)
}

func notFound(name string) error { return fmt.Errorf("tree %q: %w", name, fs.ErrNotExist) }

// Files is a Library in memory. Of two files with one name, the first wins.
type Files []File

// Names lists the trees, sorted.
func (files Files) Names() []string {
	names := make([]string, len(files))
	for i, f := range files {
		names[i] = f.Name()
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// File returns the source of the tree with that name.
func (files Files) File(name string) (File, error) {
	for _, f := range files {
		if strings.EqualFold(f.Name(), name) {
			return f, nil
		}
	}
	return File{}, notFound(name)
}

// Dir returns the Library of the tree files in a folder, as they are at each call.
func Dir(fsys fs.FS, dir string) Library { return folder{fsys, dir} }

type folder struct {
	fsys fs.FS
	dir  string
}

// list returns the folder's tree files without their data. It leaves out hidden
// files, which is where editors keep locks and backups.
func (d folder) list() (Files, error) {
	entries, err := fs.ReadDir(d.fsys, d.dir)
	var files Files
	for _, e := range entries {
		if !e.IsDir() && IsFileName(e.Name()) && !strings.HasPrefix(e.Name(), ".") {
			files = append(files, File{Path: path.Join(d.dir, e.Name())})
		}
	}
	return files, err
}

func (d folder) Names() []string {
	files, _ := d.list() // File reports a folder that cannot be read
	return files.Names()
}

func (d folder) File(name string) (File, error) {
	files, err := d.list()
	if err != nil {
		return File{}, err
	}
	files = slices.DeleteFunc(files, func(f File) bool { return !strings.EqualFold(f.Name(), name) })
	switch len(files) {
	case 0:
		return File{}, notFound(name)
	case 1:
		return Read(d.fsys, files[0].Path)
	}
	return File{}, fmt.Errorf("both %s and %s are the tree %q; rename one", files[0].Path, files[1].Path, name)
}

// Layers returns a Library in which earlier libraries hide later ones' trees.
func Layers(libraries ...Library) Library { return layers(libraries) }

type layers []Library

func (l layers) Names() []string {
	var names []string
	for _, library := range l {
		names = append(names, library.Names()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (l layers) File(name string) (File, error) {
	for _, library := range l {
		if f, err := library.File(name); !errors.Is(err, fs.ErrNotExist) {
			return f, err
		}
	}
	return File{}, notFound(name)
}

// Suggest returns a hint for a name that is not in the library: the nearest name
// that is, or else all of them.
func Suggest(name string, library Library) string { return suggest(name, library.Names()) }
