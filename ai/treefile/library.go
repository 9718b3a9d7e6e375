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

// A Library is a set of trees that others may name as subtrees. One in a subfolder
// is named by its path, such as "jobs/gather". Names match in any letter case.
type Library interface {
	// Names lists the trees, sorted.
	Names() []string
	// File returns a tree's source, or an error that wraps fs.ErrNotExist.
	File(name string) (File, error)
}

func notFound(name string) error { return fmt.Errorf("tree %q: %w", name, fs.ErrNotExist) }

// Files is a Library in memory. A name means the first file whose path ends in it,
// unless that lies in a subfolder of another's folder.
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
	var found *File
	for i, f := range files {
		stem := "/" + strings.ToLower(trimExt(filepath.ToSlash(f.Path)))
		if !strings.HasSuffix(stem, "/"+strings.ToLower(name)) {
			continue
		}
		if found == nil {
			found = &files[i]
		} else if below, ok := pathBelow(path.Dir(f.Path), found.Path); ok && strings.Contains(below, "/") {
			found = &files[i]
		}
	}
	if found == nil {
		return File{}, notFound(name)
	}
	return *found, nil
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
