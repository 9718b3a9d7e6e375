package game

import (
	"bytes"
	"fmt"
	"io/fs"
	"strings"

	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/viewer"
	"github.com/rimefall/rimefall/game/internal/words"
)

func (g *game) newViewer(recording *replay.Recording, quit func()) *viewer.Viewer {
	return viewer.New(recording, viewer.Services{
		Input: g.input, Speaker: g.speaker, Settings: g.store.Settings, Log: g.notices.Log,
		HordeRecord: int(g.store.Progress().Horde.Score), Quit: quit,
	})
}

// watchReplay shows a replay file in the viewer. Leaving that ends the game.
func (g *game) watchReplay(path string) error {
	recording, err := replay.Open(path)
	if err != nil {
		return err
	}
	g.stack.SetStage(g.newViewer(recording, func() { g.quit = true }))
	return nil
}

// watchLatestRun shows the run that has just ended, and then returns to its results.
func (g *game) watchLatestRun() {
	recording, err := replay.Read(bytes.NewReader(g.recorder.Latest()))
	if err != nil {
		g.notices.Warn(notice.Replay, fmt.Sprintf(words.NotRecorded, err))
		return
	}
	g.stack.Visit(g.newViewer(recording, g.stack.Return))
}

// saveLatestRun keeps the run that has just ended in a file, which is named after its level.
func (g *game) saveLatestRun(level string) {
	where, err := g.recorder.SaveLatest(level)
	if err != nil {
		g.notices.Warn(notice.Replay, fmt.Sprintf(words.ReplayNotSaved, err))
		return
	}
	g.notices.Tell(notice.Replay, fmt.Sprintf(words.ReplaySaved, where))
}

// watchDropped shows the first replay among some dropped files, and reports whether there is one.
// It doesn't look into folders: those are maps and mods, whatever else they hold.
func (g *game) watchDropped(files fs.FS) (found bool, err error) {
	entries, _ := fs.ReadDir(files, ".") // what can't be listed is reported as no map
	for _, entry := range entries {
		if entry.IsDir() || !strings.HasSuffix(strings.ToLower(entry.Name()), replay.Extension) {
			continue
		}
		recording, err := readReplay(files, entry.Name())
		if err != nil {
			return true, fmt.Errorf("%s: %w", entry.Name(), err)
		}
		g.stack.SetStage(g.newViewer(recording, g.leaveToTitle))
		g.stack.Uncover()
		return true, nil
	}
	return false, nil
}

func readReplay(files fs.FS, name string) (*replay.Recording, error) {
	f, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return replay.Read(f)
}
