//go:build !js

package replay

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// The names of the automatic recordings. A retry is instant, so the run
// that someone wants to look at is often the last but one.
const (
	lastRun     = "last"
	previousRun = "previous"
	crashedRun  = "crash"
)

// slot is one window's own set of automatic recordings. The first window has last.replay,
// previous.replay and crash.replay; one that is open at the same time has last-2.replay and so on.
type slot struct {
	folder string
	number int
	lock   *flock.Flock // the system frees it even if the game is killed
}

// claimSlot returns the first slot in a folder that no other window has.
func claimSlot(folder string) (*slot, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	for number := 1; ; number++ {
		lock := flock.New(filepath.Join(folder, fmt.Sprintf(".window-%d.lock", number)))
		locked, err := lock.TryLock()
		if err != nil {
			return nil, err
		}
		if locked {
			return &slot{folder, number, lock}, nil
		}
	}
}

func (s *slot) path(run string) string {
	return numbered(filepath.Join(s.folder, run+".replay"), s.number)
}

// begin opens the last run's file for a new run. The one that is in it
// becomes the previous run as soon as the new one can be played.
func (s *slot) begin(maxSize int) (*automaticFile, error) {
	out, err := Create(s.path(lastRun))
	if err != nil {
		return nil, err
	}
	out.beforeReplace = func() {
		_ = s.moveLastRun(previousRun) // if that name is taken, only one run is kept
	}
	return &automaticFile{out, maxSize}, nil
}

// moveLastRun gives the last run another name, unless a file that must not be replaced has it.
func (s *slot) moveLastRun(run string) error {
	found, err := inspect(s.path(run))
	if err != nil {
		return err
	}
	if found == foundDevice {
		return errors.New("a device has that name")
	}
	return os.Rename(s.path(lastRun), s.path(run))
}

// automaticFile takes whole frames until one doesn't fit or fails.
// So it always holds a replay of the run's beginning.
type automaticFile struct {
	out  *Output
	room int // bytes; below 0 once it takes no more
}

func (f *automaticFile) add(frame []byte) {
	f.room -= len(frame)
	if f.room < 0 {
		return
	}
	if _, err := f.out.Write(frame); err != nil {
		f.room = -1
	}
}
