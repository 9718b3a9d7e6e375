package btdebug

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/rimefall/rimefall/ai/treefile"
)

// savingMutex lets one page at a time look at a file and replace it.
var savingMutex sync.Mutex

// save writes a document to Dir, and returns its revision. The file must still have the
// revision that it replaces, or for "" must not exist.
func (e *Editor) save(key string, document *treefile.Document, replaces string) (string, error) {
	if e.Dir == "" {
		return "", errors.New("the editor has no folder to save to")
	}
	data, err := document.Bytes()
	if err != nil {
		return "", err
	}
	savingMutex.Lock()
	defer savingMutex.Unlock()
	name, err := e.fileName(key)
	if err != nil {
		return "", err
	}
	path, err := pathInside(e.Dir, name)
	if err == nil {
		err = replaceFile(path, data, func() error { return checkUnchanged(path, replaces) })
	}
	if err != nil {
		return "", fmt.Errorf("%s was not saved: %w", name, err)
	}
	return revisionOf(data), nil
}

// fileName returns the path in Dir of a tree's file, which is a new one if it has none yet.
func (e *Editor) fileName(key string) (string, error) {
	isHidden := strings.Contains("/"+key, "/.")
	if !fs.ValidPath(key) || !filepath.IsLocal(key) || isHidden || strings.ContainsAny(key, `\:`) {
		return "", fmt.Errorf("%.60q is no name for a tree in %s", key, e.Dir)
	}
	if treefile.IsFileName(key) {
		return key, nil
	}
	file, err := treefile.Dir(os.DirFS(e.Dir), ".").File(key)
	if errors.Is(err, fs.ErrNotExist) {
		return key + ".yaml", nil
	}
	return file.Path, err
}

// pathInside returns the real path of a file in a folder, and makes the subfolders that it
// needs. It refuses a path that a link leads out of the folder.
func pathInside(dir, name string) (string, error) {
	top, err := filepath.Abs(dir)
	if err == nil {
		top, err = filepath.EvalSymlinks(top)
	}
	if err != nil {
		return "", err
	}
	path, steps := top, strings.Split(name, "/")
	for i, step := range steps {
		path = filepath.Join(path, step)
		_, err := os.Lstat(path)
		switch {
		case err == nil:
			path, err = filepath.EvalSymlinks(path)
		case errors.Is(err, fs.ErrNotExist) && i < len(steps)-1:
			err = os.Mkdir(path, 0o777)
		case errors.Is(err, fs.ErrNotExist):
			err = nil
		}
		if err != nil {
			return "", err
		}
		if below, err := filepath.Rel(top, path); err != nil || !filepath.IsLocal(below) {
			return "", fmt.Errorf("%s is a link to a place outside %s", step, dir)
		}
	}
	return path, nil
}

func checkUnchanged(path, revision string) error {
	data, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && revision == "":
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return errors.New("it was deleted meanwhile")
	case err == nil && revisionOf(data) != revision:
		return errors.New("it was changed meanwhile")
	}
	return err
}

// replaceFile gives a file all of its new content or none, and keeps its permissions.
// LastCheck can call it off, once all that takes time is done.
func replaceFile(path string, data []byte, lastCheck func() error) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	if mode&0o200 == 0 {
		return errors.New("it is read-only")
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), ".saving-*")
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name())
	_, err = temporary.Write(data)
	_ = temporary.Chmod(mode) // some file systems have no permissions
	err = errors.Join(err, temporary.Sync(), temporary.Close())
	if err != nil {
		return err
	}
	if err := lastCheck(); err != nil {
		return err
	}
	return os.Rename(temporary.Name(), path)
}
