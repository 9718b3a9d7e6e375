//go:build !js

package play

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

// ticksAfterEnd is how long recording goes on after a run is won or lost. The world goes on behind the menu for ever.
const ticksAfterEnd = 2 * ticksPerSecond

// AutoRecorder records the runs that a person plays. A nil one records nothing.
type AutoRecorder struct {
	files   *replay.Archive
	notices *notice.Board
	exit    func(status int)

	world    *world.World
	sinceEnd int // ticks since it was won or lost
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
	return &AutoRecorder{files: files, notices: notices, exit: os.Exit}, nil
}

func (a *AutoRecorder) begin(c world.Config, w *world.World) {
	if a == nil {
		return
	}
	a.world = w
	a.sinceEnd = 0
	path, err := a.files.Begin(c, w)
	a.warn(err)
	if path != "" {
		fmt.Fprintf(a.notices.Log, words.RecordingTo+"\n", path)
	}
}

func (a *AutoRecorder) before(in world.Input) {
	if a != nil {
		a.files.Before(in)
	}
}

func (a *AutoRecorder) after(in world.Input) {
	if a == nil {
		return
	}
	a.files.After(in)
	if a.world.Outcome() != world.Running {
		a.sinceEnd++
	}
	if a.sinceEnd == ticksAfterEnd || a.files.Err() != nil {
		a.end()
	}
}

func (a *AutoRecorder) end() {
	if a != nil {
		a.warn(a.files.End())
	}
}

// Close ends the run under way, and leaves this window's automatic recordings to the next window.
func (a *AutoRecorder) Close() {
	if a != nil {
		a.warn(a.files.Close())
	}
}

func (a *AutoRecorder) warn(err error) {
	if err != nil {
		a.notices.Warn(notice.Replay, fmt.Sprintf(words.NotRecorded, err))
	}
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
