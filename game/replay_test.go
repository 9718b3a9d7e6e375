package game

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/viewer"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

func (c *testGame) watching() bool {
	_, ok := c.stack.Stage().(*viewer.Viewer)
	return ok
}

func startCorridor(t *testing.T) *testGame {
	dir := t.TempDir()
	return startGame(t, dir, Options{Level: corridors(t, dir)[0]})
}

func TestAfterADeathTheRunCanBeWatchedAndSaved(t *testing.T) {
	c := startCorridor(t)
	c.playing()
	await[*screens.Results](c)
	results := c.stack.Top()
	c.choose(uitest.ByMouse, words.Watch)
	c.Frames(30)
	uitest.Want(t, "watching", c.watching(), true)
	c.Tap(input.Escape)
	uitest.Want(t, "back at the results", c.stack.Top() == results, true)

	c.choose(uitest.ByKeys, words.SaveReplay, words.SaveReplay)
	saved, _ := filepath.Glob(filepath.Join(c.dir, "replays", "*-2*-*.replay"))
	if len(saved) != 1 {
		t.Fatalf("saving twice left %q, want one file", saved)
	}
	uitest.Want(t, "told where", c.notices.Shows(saved[0]), true)
	recording, err := replay.Open(saved[0])
	if err != nil {
		t.Fatal(err)
	}
	w, err := recording.Verify()
	if err != nil || w.Outcome() != world.Lost {
		t.Errorf("the saved run doesn't end in the death: %v", err)
	}
	c.choose(uitest.ByKeys, words.Retry)
	uitest.Want(t, "outcome of the retry", c.playing().Outcome(), world.Running)
}

func TestADroppedReplayPlaysAndLeadsToTheTitle(t *testing.T) {
	c := startCorridor(t)
	c.win()
	file := c.recorder.Latest()
	c.playDropped(fstest.MapFS{"broken.replay": {Data: []byte("not one")}})
	uitest.Want(t, "told of the broken file", c.notices.Shows("broken.replay: ") && !c.watching(), true)

	c.choose(uitest.ByTouch, words.Watch) // dropping ends a visit too
	c.playDropped(fstest.MapFS{"notes.txt": {}, "Run.REPLAY": {Data: file}})
	c.Frames(30)
	uitest.Want(t, "watching", c.watching(), true)
	c.Tap(input.Escape)
	await[*screens.Title](c)
}

func TestAReplayThatCannotBeSavedSaysWhy(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "replays"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	c := startGame(t, dir, Options{Level: corridors(t, dir)[0]})
	c.win()
	c.choose(uitest.ByKeys, words.SaveReplay)
	uitest.Want(t, "told", c.notices.Shows("The replay was not saved: "), true)
	c.choose(uitest.ByKeys, words.Watch)
	uitest.Want(t, "watching from memory", c.watching(), true)
}
