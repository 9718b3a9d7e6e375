//go:build !js

package save

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// UserStorage returns the folder "rimefall" in the user's config directory.
func UserStorage() Storage {
	config, err := os.UserConfigDir()
	if err != nil {
		return nowhere{err}
	}
	return Dir(filepath.Join(config, "rimefall"))
}

// Dir is Storage in a folder, which is made when it is first used.
type Dir string

func (d Dir) path(name string) string { return filepath.Join(string(d), name) }

// Read implements Storage.
func (d Dir) Read(name string) ([]byte, error) { return os.ReadFile(d.path(name)) }

// Write implements Storage. It fills a new file and renames that, so a crash
// or a full disk leaves the old one whole.
func (d Dir) Write(name string, data []byte) error {
	if err := os.MkdirAll(string(d), 0o755); err != nil {
		return err
	}
	f, err := os.CreateTemp(string(d), name+".*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(data)
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), d.path(name))
}

// Lock implements Storage. The system frees the lock if the game is killed. A window
// that is stopped while it holds the lock keeps the others waiting for two seconds at most.
func (d Dir) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(d), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	lock := flock.New(d.path(".lock"))
	if _, err := lock.TryLockContext(ctx, time.Millisecond); err != nil {
		return nil, err
	}
	return func() { lock.Close() }, nil
}

// nowhere is the storage of a user who has no config directory.
type nowhere struct{ err error }

func (n nowhere) Read(string) ([]byte, error) { return nil, n.err }
func (n nowhere) Write(string, []byte) error  { return n.err }
func (n nowhere) Lock() (func(), error)       { return nil, n.err }

// Folder returns the folder that a storage keeps its files in, or "" if it has none.
func Folder(s Storage) string {
	dir, _ := s.(Dir)
	return string(dir)
}
