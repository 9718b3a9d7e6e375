package play

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"
	"time"

	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

// ticksAfterEnd is how long recording goes on after a run is won or lost. The world goes on behind the menu for ever.
const ticksAfterEnd = 2 * ticksPerSecond

// AutoRecorder records the runs that a person plays. A nil one records nothing.
type AutoRecorder struct {
	files   *replay.Archive
	notices *notice.Board
	recorderPlatform

	world    *world.World
	began    time.Time
	sinceEnd int // ticks since it was won or lost
}

func (a *AutoRecorder) begin(c world.Config, w *world.World) {
	if a == nil {
		return
	}
	a.world = w
	a.began = time.Now()
	a.sinceEnd = 0
	file, err := a.files.Begin(c, w)
	a.warn(err)
	if file != "" {
		fmt.Fprintf(a.notices.Log, words.RecordingTo+"\n", file)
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

// Latest ends the run under way, and returns its replay file. It is nil if there is none.
func (a *AutoRecorder) Latest() []byte {
	if a == nil {
		return nil
	}
	a.end()
	return a.files.Latest()
}

// SaveLatest keeps what Latest returns for good, and returns where: in the folder of the replays, or as
// a browser's download. The name has the level's and the time at which the run began, so saving twice makes one file.
func (a *AutoRecorder) SaveLatest(level string) (where string, err error) {
	file := a.Latest()
	if len(file) == 0 {
		return "", errors.New("the run was not recorded")
	}
	return a.save(fileStem(level)+a.began.Format("-20060102-150405")+replay.Extension, file)
}

// fileStem returns a level's name or path as the beginning of a file's name, safe on any system.
func fileStem(level string) string {
	const maxLength = 40
	name := path.Base(strings.ReplaceAll(level, `\`, "/"))
	parts := strings.FieldsFunc(strings.ToLower(strings.TrimSuffix(name, path.Ext(name))), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	stem := cmp.Or(strings.Join(parts, "-"), "run")
	return stem[:min(len(stem), maxLength)]
}
