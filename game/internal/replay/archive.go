package replay

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rimefall/rimefall/game/world"
)

// The files that an Archive keeps by itself. A retry is instant, so the run
// that someone wants to look at is often the last but one.
const (
	lastRun     = "last.replay"
	previousRun = "previous.replay"
	crashedRun  = "crash.replay"

	mostKept = 32 << 20 // bytes of each
)

// Archive records the runs of one game, one after another. It always keeps the
// last two in a folder, and all of them in files that the user asked for.
type Archive struct {
	*Recorder // of the run under way, or nil

	folder string
	asked  string
	runs   int
	limit  int

	kept *keptFile // nil if it couldn't be made
	file *os.File  // that was asked for
}

// NewArchive takes the folder and the file that was asked for; either may be
// empty. It finds out at once whether the file can be written, and leaves it as it is.
func NewArchive(folder, asked string) (*Archive, error) {
	if asked != "" {
		_, missing := os.Lstat(asked)
		f, err := os.OpenFile(asked, os.O_WRONLY|os.O_CREATE, 0o666)
		if err != nil {
			return nil, fmt.Errorf("the recording can't be written: %w", err)
		}
		if f.Close(); missing != nil {
			os.Remove(asked)
		}
	}
	return &Archive{folder: folder, asked: asked, limit: mostKept}, nil
}

// Begin starts to record a run, once the last has ended. It returns the file that
// was asked for. Only that one's troubles are errors: nobody asked for the others.
func (a *Archive) Begin(c world.Config, w *world.World) (path string, err error) {
	a.kept, a.file = a.keep(), nil
	if a.asked != "" {
		if a.file, err = a.create(); err == nil {
			path = a.file.Name()
		}
	}
	if a.kept != nil || a.file != nil {
		a.Recorder = Record(tee{a.kept, a.file}, c, w)
	}
	return path, err
}

// create makes the file that was asked for, and for later runs the first free one of NAME-2, NAME-3 and so on.
func (a *Archive) create() (*os.File, error) {
	if a.runs++; a.runs == 1 {
		return os.Create(a.asked)
	}
	extension := filepath.Ext(a.asked)
	for ; ; a.runs++ {
		name := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(a.asked, extension), a.runs, extension)
		if f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); !errors.Is(err, fs.ErrExist) {
			return f, err
		}
	}
}

func (a *Archive) keep() *keptFile {
	if a.folder == "" || os.MkdirAll(a.folder, 0o755) != nil {
		return nil
	}
	last := filepath.Join(a.folder, lastRun)
	if err := os.Rename(last, filepath.Join(a.folder, previousRun)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	// Of two games that run at once, neither may write into the other's file.
	f, err := os.OpenFile(last, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil
	}
	return &keptFile{f, a.limit}
}

// End closes the run under way, if there is one, and returns what kept it from being whole in the file that was asked for.
func (a *Archive) End() error {
	if a.Recorder == nil {
		return nil
	}
	err := a.Close()
	if a.Recorder = nil; a.kept != nil {
		a.kept.file.Close()
	}
	if a.file == nil {
		return nil
	}
	return errors.Join(err, a.file.Close())
}

// Rescue ends the latest run after a crash, and returns where it is: in a file
// that the next game won't replace. It returns "" if there is none.
func (a *Archive) Rescue() string {
	if err := a.End(); a.file != nil && (err == nil || a.kept == nil) {
		return a.file.Name()
	}
	if a.kept == nil {
		return ""
	}
	last, rescued := a.kept.file.Name(), filepath.Join(a.folder, crashedRun)
	if os.Rename(last, rescued) != nil {
		return last
	}
	return rescued
}

// keptFile takes whole frames until one doesn't fit or fails. So it always holds a replay of the run's beginning.
type keptFile struct {
	file *os.File
	room int
}

func (k *keptFile) add(frame []byte) {
	if k.room -= len(frame); k.room < 0 {
		return
	}
	if _, err := k.file.Write(frame); err != nil {
		k.room = -1
	}
}

// tee writes one recording to both files, either of which may be nil.
type tee struct {
	kept  *keptFile
	asked *os.File
}

func (t tee) Write(frame []byte) (int, error) {
	if t.kept != nil {
		t.kept.add(frame)
	}
	if t.asked == nil {
		return len(frame), nil
	}
	return t.asked.Write(frame)
}
