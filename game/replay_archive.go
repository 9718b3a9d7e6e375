//go:build !js

package game

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

const aboutReplay = "replay"

// aftermath is the ticks that are recorded after a run is won or lost. The world goes on behind the menu for ever.
const aftermath = 2 * ticksPerSecond

// archive records the runs that a person plays. A nil *archive records nothing.
type archive struct {
	files   *replay.Archive
	notices *notices
	exit    func(status int)

	world *world.World
	over  int // ticks since it was won or lost
}

func (g *game) openArchive(storage save.Storage) error {
	folder := ""
	if dir, ok := storage.(save.Dir); ok {
		folder = filepath.Join(string(dir), "replays")
	}
	files, err := replay.NewArchive(folder, g.options.Record)
	g.archive = &archive{files: files, notices: &g.notices, exit: os.Exit}
	return err
}

// begin starts on a new world, and returns a.
func (a *archive) begin(c world.Config, w *world.World) *archive {
	path, err := a.files.Begin(c, w)
	a.world, a.over = w, 0
	if a.complain(err); path != "" {
		fmt.Fprintf(a.notices.log, words.RecordingTo+"\n", path)
	}
	return a
}

func (a *archive) before(in world.Input) {
	if a != nil {
		a.files.Before(in)
	}
}

func (a *archive) after(in world.Input) {
	if a == nil {
		return
	}
	if a.files.After(in); a.world.Outcome() != world.Running {
		a.over++
	}
	if a.over == aftermath || a.files.Err() != nil {
		a.end()
	}
}

func (a *archive) end() {
	if a != nil {
		a.complain(a.files.End())
	}
}

func (a *archive) complain(err error) {
	if err != nil {
		a.notices.warn(aboutReplay, fmt.Sprintf(words.NotRecorded, err))
	}
}

// catch is deferred where Ebitengine calls the game. It ends the program as a
// panic would, but saves the run, and says where under the stack, which is where people look.
func (a *archive) catch() {
	const panicked = 2
	cause := recover()
	if cause == nil {
		return
	}
	fmt.Fprintf(a.notices.log, "panic: %v\n\n%s\n", cause, debug.Stack())
	if path := a.files.Rescue(); path != "" {
		fmt.Fprintf(a.notices.log, words.CrashKept+"\n", path)
	}
	a.exit(panicked)
}
