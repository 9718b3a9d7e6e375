package treewatch

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/treefile"
)

// A Folder follows the tree files in and below a folder: those that are saved, made or
// deleted, also in subfolders that are made later. It is for one goroutine.
type Folder struct {
	dir     string
	watcher *Watcher
	trees   treefile.Set
}

// Open starts to follow a folder, which need not exist yet.
func Open(dir string) (*Folder, error) {
	watcher, err := New()
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir, watcher: watcher}
	if err := f.read(); err != nil {
		return nil, errors.Join(err, watcher.Close())
	}
	return f, nil
}

// Trees returns the files as of the latest call of Changed, by names such as "jobs/gather".
// Compile one with [treefile.ParseIn]. The set is shared and must not be changed.
func (f *Folder) Trees() treefile.Set { return f.trees }

// Changed returns, sorted, the names of the trees that have another text than at the last
// call, or have come or gone. It reads the disk only after a save, so call it on every frame.
//
// A file that can't be read keeps its old text, and the error names it.
func (f *Folder) Changed() (names []string, err error) {
	if f.watcher.Changed() == nil {
		return nil, nil
	}
	before := f.trees
	err = f.read()
	all := maps.Clone(before)
	maps.Copy(all, f.trees)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		old, existed := before[name]
		text, exists := f.trees[name]
		if old != text || existed != exists {
			names = append(names, name)
		}
	}
	return names, err
}

// Close stops following the folder.
func (f *Folder) Close() error { return f.watcher.Close() }

// read watches before it reads, so that no save falls between the two.
func (f *Folder) read() error {
	var errs []error
	var watched []string
	for paths := pathsToWatch(f.dir); !slices.Equal(paths, watched); paths = pathsToWatch(f.dir) {
		errs = []error{f.watcher.Watch(paths...)}
		watched = paths
	}
	library := treefile.Dir(os.DirFS(f.dir), ".")
	trees := treefile.Set{}
	for _, name := range library.Names() {
		file, err := library.File(name)
		errs = append(errs, err)
		if err == nil {
			trees[name] = string(file.Data)
		} else if old, ok := f.trees[name]; ok {
			trees[name] = old
		}
	}
	f.trees = trees
	return errors.Join(errs...)
}

// pathsToWatch lists a folder with the folders and links below it, the nearest first and only so many.
func pathsToWatch(dir string) []string {
	const maxPaths = 1000
	paths := []string{dir}
	for i := 0; i < len(paths); i++ {
		entries, _ := os.ReadDir(paths[i]) // a folder that is missing, or a link to a file, has none
		for _, e := range entries {
			mayHoldTrees := e.IsDir() || e.Type()&fs.ModeSymlink != 0
			if mayHoldTrees && !strings.HasPrefix(e.Name(), ".") && len(paths) < maxPaths {
				paths = append(paths, filepath.Join(paths[i], e.Name()))
			}
		}
	}
	return paths
}
