package content

import (
	"io/fs"
	"slices"
)

// maxFolders bounds the folders to watch. A search for a suggestion may list a great many.
const maxFolders = 256

// accessLog lists the files and folders that were asked for, whether or not they exist.
// Whatever was read through it depends on these and on nothing else.
type accessLog struct {
	files, folders []string
	seen           map[string]bool
}

// watch returns a file system that notes each access in the log.
func (l *accessLog) watch(fsys fs.FS) fs.FS { return loggedFS{fsys, l} }

func (l *accessLog) paths() []string { return slices.Concat(l.files, l.folders) }

func (l *accessLog) note(list *[]string, name string) {
	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	if !l.seen[name] {
		l.seen[name] = true
		*list = append(*list, name)
	}
}

type loggedFS struct {
	fsys fs.FS
	log  *accessLog
}

func (f loggedFS) Open(name string) (fs.File, error) {
	f.log.note(&f.log.files, name)
	return f.fsys.Open(name)
}

func (f loggedFS) Stat(name string) (fs.FileInfo, error) {
	f.log.note(&f.log.files, name)
	return fs.Stat(f.fsys, name)
}

func (f loggedFS) ReadDir(name string) ([]fs.DirEntry, error) {
	if len(f.log.folders) < maxFolders {
		f.log.note(&f.log.folders, name)
	}
	return fs.ReadDir(f.fsys, name)
}
