//go:build !js

package play

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/words"
)

// recorderPlatform is what an AutoRecorder has only on a desktop.
type recorderPlatform struct {
	folder string // of the replays; empty if the saves have none
	exit   func(status int)
}

// NewAutoRecorder keeps the latest runs beside the saves, and every run at path unless that is empty.
func NewAutoRecorder(saves save.Storage, path string, notices *notice.Board) (*AutoRecorder, error) {
	folder := ""
	if dir, ok := saves.(save.Dir); ok {
		folder = filepath.Join(string(dir), "replays")
	}
	files, err := replay.NewArchive(folder, path)
	if err != nil {
		return nil, err
	}
	return &AutoRecorder{files: files, notices: notices, recorderPlatform: recorderPlatform{folder, os.Exit}}, nil
}

// CatchPanic is deferred where Ebitengine calls the game. It ends the program as a
// panic would, but saves the run, and says where under the stack, which is where people look.
func (a *AutoRecorder) CatchPanic() {
	const panicked = 2
	cause := recover()
	if cause == nil {
		return
	}
	fmt.Fprintf(a.notices.Log, "panic: %v\n\n%s\n", cause, debug.Stack())
	if path := a.files.Rescue(); path != "" {
		fmt.Fprintf(a.notices.Log, words.CrashKept+"\n", path)
	}
	a.exit(panicked)
}

// save writes a replay into the folder of the replays, and returns its path.
func (p recorderPlatform) save(name string, file []byte) (where string, err error) {
	if p.folder == "" {
		return "", errors.New("the game has no folder for its files")
	}
	if err := os.MkdirAll(p.folder, 0o755); err != nil {
		return "", err
	}
	path := filepath.Join(p.folder, name)
	out, err := replay.Create(path)
	if err != nil {
		return "", err
	}
	_, err = out.Write(file)
	return path, errors.Join(err, out.Close())
}
