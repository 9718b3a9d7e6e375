//go:build !js

package replay

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rimefall/rimefall/game/world"
)

// Archive records the runs of one game window, one after another. It keeps the last
// two in a folder automatically, the latest in memory, and all of them in files if the user requested that.
type Archive struct {
	folder           string
	slot             *slot // in the folder; nil until the first run
	maxAutomaticSize int

	requestedPath string
	runs          int // the number in the name of the latest requested file

	// These are of the latest run.
	recorder   *Recorder // nil once it has ended
	files      runFiles
	recordedTo string // the path of files.requested
}

// NewArchive takes the folder for automatic recordings and the file that the user requested;
// either may be empty. It finds out at once whether the file can be written, and leaves it as it is.
func NewArchive(folder, requested string) (*Archive, error) {
	if requested != "" {
		if err := checkWritable(requested); err != nil {
			return nil, err
		}
	}
	return &Archive{folder: folder, requestedPath: requested, maxAutomaticSize: maxAutomaticSize}, nil
}

func checkWritable(path string) error {
	if found, _ := inspect(path); found == foundDevice {
		return nil // opening and closing a pipe would end its reader
	}
	out, err := Create(path)
	if err != nil {
		return err
	}
	return out.Close()
}

// Begin starts to record a run, once the last has ended. It returns the path of the requested
// file, if any. Only that file's troubles are errors: nobody asked for the automatic ones.
func (a *Archive) Begin(c world.Config, w *world.World) (path string, err error) {
	a.files = runFiles{automatic: a.createAutomatic(), memory: &memoryFile{room: a.maxAutomaticSize}}
	a.recordedTo = a.nextRequestedPath()
	if a.recordedTo != "" {
		a.files.requested, err = Create(a.recordedTo)
	}
	a.recorder = Record(a.files, c, w)
	if err != nil {
		return "", err
	}
	return a.recordedTo, nil
}

// createAutomatic returns nil if the run can't be recorded automatically.
func (a *Archive) createAutomatic() *automaticFile {
	if a.slot == nil && a.folder != "" {
		a.slot, _ = claimSlot(a.folder)
	}
	if a.slot == nil {
		return nil
	}
	file, _ := a.slot.begin(a.maxAutomaticSize)
	return file
}

// nextRequestedPath returns the requested path for the first run, and for later ones the first
// free one of NAME-2, NAME-3 and so on. A device has no folder to put those in, and gets "".
func (a *Archive) nextRequestedPath() string {
	a.runs++
	if a.runs == 1 || a.requestedPath == "" {
		return a.requestedPath
	}
	if found, _ := inspect(a.requestedPath); found == foundDevice {
		return ""
	}
	for ; ; a.runs++ {
		path := numbered(a.requestedPath, a.runs)
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// numbered puts a number above 1 before a path's extension.
func numbered(path string, number int) string {
	if number == 1 {
		return path
	}
	extension := filepath.Ext(path)
	return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), number, extension)
}

// Before is [Recorder.Before] for the run under way, if there is one.
func (a *Archive) Before(in world.Input) { a.recorder.Before(in) }

// After is [Recorder.After] for the run under way, if there is one.
func (a *Archive) After(in world.Input) { a.recorder.After(in) }

// Err is [Recorder.Err] for the run under way, if there is one.
func (a *Archive) Err() error { return a.recorder.Err() }

// End closes the run under way, if there is one. The error says why the requested file doesn't hold all of it.
func (a *Archive) End() error {
	if a.recorder == nil {
		return nil
	}
	err := a.recorder.Close()
	a.recorder = nil
	if a.files.automatic != nil {
		a.files.automatic.out.Close()
	}
	if a.files.requested == nil {
		return nil
	}
	return errors.Join(err, a.files.requested.Close())
}

// Latest returns the file of the latest run, once that has ended.
func (a *Archive) Latest() []byte {
	if a.files.memory == nil || a.recorder != nil {
		return nil
	}
	return a.files.memory.data
}

// Rescue ends the latest run after a crash, and returns where it is: in a file
// that the next game won't replace. It returns "" if there is none.
func (a *Archive) Rescue() string {
	err := a.End()
	automatic := a.files.automatic != nil && a.files.automatic.out.hasRecording()
	requested := a.files.requested != nil && a.files.requested.hasRecording()
	if requested && (err == nil || !automatic) {
		return a.recordedTo
	}
	if !automatic {
		return ""
	}
	if err := a.slot.moveLastRun(crashedRun); err != nil {
		return a.slot.path(lastRun)
	}
	return a.slot.path(crashedRun)
}

// Close is End, and then leaves this window's automatic recordings to the next window that opens.
func (a *Archive) Close() error {
	err := a.End()
	if a.slot != nil {
		err = errors.Join(err, a.slot.lock.Unlock())
	}
	a.slot = nil
	a.files = runFiles{}
	return err
}

// runFiles writes one recording to memory and to two files, either of which may be nil.
type runFiles struct {
	automatic *automaticFile
	requested *Output
	memory    *memoryFile
}

func (f runFiles) Write(frame []byte) (int, error) {
	_, _ = f.memory.Write(frame) // it never fails
	if f.automatic != nil {
		f.automatic.add(frame)
	}
	if f.requested == nil {
		return len(frame), nil
	}
	return f.requested.Write(frame)
}

// hasRecording reports whether any of the new recording is at the path that Create was given.
func (o *Output) hasRecording() bool { return !o.removeOnClose }
