package treefile

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
)

// A Set is the text of some tree files, all in memory, as a saved game or a replay
// stores them. Nothing is ever opened by one of its keys.
//
// A key is either a tree's name, such as "guard" or "jobs/gather", or a path with
// its extension, such as "maps/cave/guard.yaml". A tree that is keyed by its path
// looks for its subtrees in its own folder first. Every tree then looks among the
// named ones.
type Set map[string]string

// File returns the file under a key. A named tree gets the extension .yaml.
func (s Set) File(key string) File {
	if IsFileName(key) {
		return File{key, []byte(s[key])}
	}
	return File{key + ".yaml", []byte(s[key])}
}

// Find returns the key of the subtree that the tree under root means by a name.
func (s Set) Find(root, name string) (key string, ok bool) {
	key, ok = s.keysByName(root)[strings.ToLower(trimExt(name))]
	return key, ok
}

// keysByName maps the names that root may use, in lower case, to their keys.
func (s Set) keysByName(root string) map[string]string {
	named, beside := map[string]string{}, map[string]string{}
	// In reverse, so that of two keys with one name the first in order wins.
	for _, key := range slices.Backward(slices.Sorted(maps.Keys(s))) {
		if !IsFileName(key) {
			named[strings.ToLower(key)] = key
		} else if name, ok := pathBelow(path.Dir(root), key); ok && IsFileName(root) {
			beside[strings.ToLower(trimExt(name))] = key
		}
	}
	maps.Copy(named, beside)
	return named
}

// pathBelow returns a file's path from a folder, if the file is in or below it.
func pathBelow(dir, file string) (string, bool) {
	file = path.Clean(file)
	if dir == "." {
		return file, fs.ValidPath(file)
	}
	below, ok := strings.CutPrefix(file, strings.TrimSuffix(dir, "/")+"/")
	return below, ok && fs.ValidPath(below)
}

// Library returns the subtrees that the tree under root can name.
func (s Set) Library(root string) Library { return setLibrary{s, s.keysByName(root)} }

type setLibrary struct {
	set  Set
	keys map[string]string // by name, in lower case
}

func (l setLibrary) Names() []string { return slices.Sorted(maps.Keys(l.keys)) }

func (l setLibrary) File(name string) (File, error) {
	key, ok := l.keys[strings.ToLower(name)]
	if !ok {
		return File{}, notFound(name)
	}
	return l.set.File(key), nil
}

// ParseIn compiles the tree under a key of a Set, with its subtrees from that Set.
func ParseIn[A any](registry *bt.Registry[A], set Set, key string) (*bt.Tree[A], error) {
	if _, ok := set[key]; !ok {
		return nil, fmt.Errorf("unknown tree %q", key)
	}
	tree, _, err := Parse(registry, set.File(key), set.Library(key))
	return tree, err
}

// Collect reads a tree and its subtrees into a Set, under the keys by which ParseIn
// finds them again. A key that is a path is read from fsys, and a name from named.
//
// It compiles the tree, so the error names each file as its author knows it. Keys
// lists what it stored, the root first, also when there is an error.
func Collect[A any](registry *bt.Registry[A], into Set, key string, fsys fs.FS, named Library) (keys []string, err error) {
	store := func(key string, file File) {
		into[key] = string(file.Data)
		keys = append(keys, key)
	}
	var root File
	var subtrees Library = spyLibrary{named, func(name string, file File) { store(strings.ToLower(name), file) }}
	if IsFileName(key) {
		root, err = Read(fsys, key)
		beside := spyLibrary{Dir(fsys, path.Dir(key)), func(_ string, file File) { store(file.Path, file) }}
		subtrees = Layers(beside, subtrees)
	} else {
		root, err = named.File(key)
	}
	if err != nil {
		return nil, err
	}
	store(key, root)
	_, _, err = Parse(registry, root, subtrees)
	return keys, err
}

// spyLibrary is a Library that tells of each file that is read from it.
type spyLibrary struct {
	Library
	onRead func(name string, file File)
}

func (l spyLibrary) File(name string) (File, error) {
	file, err := l.Library.File(name)
	if err == nil {
		l.onRead(name, file)
	}
	return file, err
}
