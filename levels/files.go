package levels

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// Disk returns the computer's files. Unlike [os.DirFS] it takes any path that the system does, absolute
// or with "..", because maps refer to their tilesets that way. So messages name a file as it was typed.
func Disk() fs.FS { return disk{} }

type disk struct{}

func (disk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// Bundle is a file system of contents by path. Like [Disk], it takes any path.
type Bundle map[string][]byte

// Open opens a file.
func (b Bundle) Open(name string) (fs.File, error) {
	data, ok := b[name]
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return bundledFile{bytes.NewReader(data), path.Base(name)}, nil
}

// ReadDir lists the files that are directly in a folder. It lists no folders.
func (b Bundle) ReadDir(folder string) (entries []fs.DirEntry, err error) {
	for _, name := range slices.Sorted(maps.Keys(b)) {
		if path.Dir(name) == path.Clean(folder) {
			entries = append(entries, fs.FileInfoToDirEntry(bundledFile{bytes.NewReader(b[name]), path.Base(name)}))
		}
	}
	return entries, nil
}

// bundledFile is both a file and its description.
type bundledFile struct {
	*bytes.Reader
	name string
}

func (f bundledFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f bundledFile) Name() string               { return f.name }
func (bundledFile) Close() error                 { return nil }
func (bundledFile) Mode() fs.FileMode            { return 0o444 }
func (bundledFile) ModTime() time.Time           { return time.Time{} }
func (bundledFile) IsDir() bool                  { return false }
func (bundledFile) Sys() any                     { return nil }

// Find returns the path of the map among some files, such as those dropped on a window.
// It looks in the outer folders first. Of several maps in one it takes the last saved, which is the one being worked on.
func Find(fsys fs.FS) (string, error) {
	const maxEntries = 10_000 // somebody will drop their home folder
	var others []string       // Tiled also saves maps as .json and .xml, but so does everything else
	seen := 0
	for folders := []string{"."}; len(folders) > 0 && seen < maxEntries; folders = folders[1:] {
		entries, err := fs.ReadDir(fsys, folders[0])
		if err != nil && folders[0] == "." {
			return "", fmt.Errorf("looking for a map: %w", err)
		}
		seen += len(entries)
		var latest string
		var saved time.Time
		for _, entry := range entries {
			name := path.Join(folders[0], entry.Name())
			extension := strings.ToLower(path.Ext(name))
			switch {
			case strings.HasPrefix(entry.Name(), "."):
			case entry.IsDir():
				folders = append(folders, name)
			case extension == ".tmx" || extension == ".tmj":
				info, err := entry.Info()
				if err == nil && (latest == "" || info.ModTime().After(saved)) {
					latest, saved = name, info.ModTime()
				}
			case extension == ".json" || extension == ".xml":
				others = append(others, name)
			}
		}
		if latest != "" {
			return latest, nil
		}
	}
	if i := slices.IndexFunc(others, func(name string) bool { return IsMap(fsys, name) }); i >= 0 {
		return others[i], nil
	}
	return "", errors.New("there is no Tiled map (.tmx or .tmj) among these files")
}

// IsMap reports whether a file is meant as a Tiled map, by its extension or, for .json and .xml, its content.
func IsMap(fsys fs.FS, name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".tmx", ".tmj":
		return true
	case ".json", ".xml":
		data, err := tiled.NewReader(fsys).ReadFile(name)
		has := func(text string) bool { return bytes.Contains(data, []byte(text)) }
		return err == nil && has("tilewidth") && (has(`"layers"`) || has("<map"))
	}
	return false
}
