package treefile

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Dir returns the Library of the tree files in and below a folder, as they are at each call.
func Dir(fsys fs.FS, dir string) Library { return folder{fsys, dir} }

type folder struct {
	fsys fs.FS
	dir  string
}

// list returns the names of a folder's tree files and of its subfolders. It leaves out
// hidden ones, which is where editors keep locks and backups.
func (d folder) list(dir string) (files, folders []string, err error) {
	entries, err := fs.ReadDir(d.fsys, dir)
	for _, e := range entries {
		switch name := e.Name(); {
		case strings.HasPrefix(name, "."):
		case !e.IsDir() && IsFileName(name):
			files = append(files, name)
		case e.IsDir() || e.Type()&fs.ModeSymlink != 0:
			folders = append(folders, name)
		}
	}
	return files, folders, err
}

// Names lists the nearest folders first, and only so many: a tree file may be lying in a home folder.
func (d folder) Names() (names []string) {
	const maxFolders = 200
	queue := []string{""}
	for listed := 0; listed < maxFolders && len(queue) > 0; listed++ {
		dir := queue[0]
		queue = queue[1:]
		files, folders, _ := d.list(path.Join(d.dir, dir)) // File reports a folder that cannot be read
		for _, file := range files {
			names = append(names, path.Join(dir, trimExt(file)))
		}
		for _, below := range folders {
			queue = append(queue, path.Join(dir, below))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// File goes down by the names that each folder lists, so no name leads out of the library.
func (d folder) File(name string) (File, error) {
	dir, steps := d.dir, strings.Split(name, "/")
	files, folders, err := d.list(dir)
	for ; len(steps) > 1 && err == nil; steps = steps[1:] {
		below := match(steps[0], folders)
		if below == "" {
			return File{}, notFound(name)
		}
		dir = path.Join(dir, below)
		files, folders, err = d.list(dir)
	}
	if err != nil {
		return File{}, err
	}
	files = slices.DeleteFunc(files, func(file string) bool { return !strings.EqualFold(trimExt(file), steps[0]) })
	switch len(files) {
	case 0:
		return File{}, notFound(name)
	case 1:
		return Read(d.fsys, path.Join(dir, files[0]))
	}
	return File{}, fmt.Errorf("both %s and %s are the tree %q; rename one", path.Join(dir, files[0]), path.Join(dir, files[1]), name)
}
