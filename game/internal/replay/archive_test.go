//go:build !js

package replay

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/world"
)

func openArchive(t *testing.T, folder, requested string) *Archive {
	t.Helper()
	a := must(NewArchive(folder, requested))
	t.Cleanup(func() { a.Close() })
	return a
}

// playToEnd records a whole run.
func playToEnd(t *testing.T, a *Archive, ticks int) {
	t.Helper()
	beginRun(t, a, ticks)
	if err := a.End(); err != nil {
		t.Fatal(err)
	}
}

// beginRun records some ticks of a run, and leaves it under way.
func beginRun(t *testing.T, a *Archive, ticks int) {
	t.Helper()
	w := must(world.New(yard()))
	must(a.Begin(yard(), w))
	for _, in := range restlessInputs(ticks) {
		a.Before(in)
		w.Step(in)
		a.After(in)
	}
}

func TestTheArchiveKeepsTwoRunsAndAllThatWereAskedFor(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("run-2.replay", []byte("precious"), 0o644); err != nil {
		t.Fatal(err)
	}
	a := openArchive(t, "kept", "run.replay")
	if _, err := os.Stat("run.replay"); err == nil {
		t.Error("there is a file before there is a run")
	}
	for _, ticks := range []int{10, 20, 30} {
		playToEnd(t, a, ticks)
	}
	for path, ticks := range map[string]int{"run.replay": 10, "run-3.replay": 20, "run-4.replay": 30, "kept/previous.replay": 20, "kept/last.replay": 30} {
		wantRun(t, path, ticks, Finished)
	}
	if string(must(os.ReadFile("run-2.replay"))) != "precious" {
		t.Error("a file that nobody named was replaced")
	}
	_, err := NewArchive("", "no/such/folder.replay")
	wantError(t, "a missing folder", err, "can't be written")
}

func TestOnlyTheKeptRunStopsAtItsBound(t *testing.T) {
	t.Chdir(t.TempDir())
	file, _ := record(t, yard(), restlessInputs(300))
	a := openArchive(t, ".", "asked")
	a.maxAutomaticSize = len(pack(contents(file)[:4]...)) + 10
	playToEnd(t, a, 300)
	wantRun(t, "last.replay", 120, Unfinished)
	wantRun(t, "asked", 300, Finished)
}

func TestACrashLeavesTheInputThatCausedIt(t *testing.T) {
	dir := t.TempDir()
	a := openArchive(t, dir, "")
	beginRun(t, a, 70)
	a.Before(world.Input{MoveX: 99})
	path := a.Rescue()
	beginRun(t, a, 1) // the next game
	if err := a.End(); err != nil || path != filepath.Join(dir, "crash.replay") {
		t.Fatalf("the crash is in %q; %v", path, err)
	}
	wantRun(t, path, 71, Crashed)

	r := must(Open(path))
	w := must(r.Start())
	w.Meter(func(world.Work) {
		if w.Tick() == 71 {
			panic("a bug")
		}
	})
	var err error
	for err == nil && w.Tick() < r.Ticks() {
		err = r.Step(w)
	}
	if wantError(t, "simulating it", err, "crashes at tick 71: a bug"); r.Inputs[70].MoveX != 99 || r.Length() != 70 {
		t.Errorf("the last input is %+v, and %d ticks can be shown", r.Inputs[70], r.Length())
	}
}

func TestEachSecondIsWrittenWhileTheRunGoesOn(t *testing.T) {
	from, to := io.Pipe()
	r := Record(to, yard(), must(world.New(yard())))
	for _, in := range restlessInputs(125) { // nobody reads yet, and the game doesn't wait
		r.Step(in)
	}
	frames := must(newFrameReader(from))
	for range 4 { // the start, tick 0 and two seconds
		must(frames.next())
	}
	full := errors.New("the disk is full")
	from.CloseWithError(full)
	for _, in := range restlessInputs(2 * maxQueuedFrames * ticksPerSecond) {
		r.Step(in)
	}
	if err := r.Close(); !errors.Is(err, full) {
		t.Errorf("got %v, want %v", err, full)
	}
}

func TestARecordingStopsAtFourHoursAndStillPlays(t *testing.T) {
	testenv.Slow(t, "simulates four hours")
	c, path := yard(), filepath.Join(t.TempDir(), "long.replay")
	c.Level.Enemies, c.Level.Barrels = nil, nil
	wantError(t, "saving", Save(path, c, make([]world.Input, MaxTicks+1)), "4 hours")
	if r, err := Open(path); err != nil || r.Ticks() != MaxTicks || r.Ending != Finished {
		t.Errorf("the file doesn't hold the four hours: %v", err)
	}
}

func TestTheArchiveWritesOverNoFileOfAnotherKind(t *testing.T) {
	t.Chdir(t.TempDir())
	notes := []byte("my notes")
	writeFile(t, "my.tmx", notes)
	_, err := NewArchive("", "my.tmx")
	wantError(t, "requesting a map", err, "not a replay")

	a := openArchive(t, ".", "later")
	for _, name := range []string{"later", "previous.replay", "crash.replay"} {
		writeFile(t, name, notes)
	}
	_, err = a.Begin(yard(), must(world.New(yard())))
	wantError(t, "a file that came after the check", errors.Join(err, a.End()), "not a replay")
	if err := a.Close(); err != nil {
		t.Fatal(err)
	}

	a = openArchive(t, ".", "")
	beginRun(t, a, 20)
	wantRun(t, a.Rescue(), 20, Finished)
	writeFile(t, "last.replay", notes)
	playToEnd(t, a, 30)
	for _, name := range []string{"my.tmx", "later", "last.replay", "previous.replay", "crash.replay"} {
		wantFile(t, name, notes)
	}
}

func TestARunThatCannotBePlayedPushesOutNoAutomaticRecording(t *testing.T) {
	t.Chdir(t.TempDir())
	a := openArchive(t, ".", "")
	playToEnd(t, a, 10)
	playToEnd(t, a, 20)
	for _, c := range unplayable() {
		must(a.Begin(c, must(world.New(c))))
		if path := a.Rescue(); path != "" {
			t.Errorf("an earlier run was taken for the crash, in %s", path)
		}
	}
	wantRun(t, "previous.replay", 10, Finished)
	wantRun(t, "last.replay", 20, Finished)
}

func TestTwoWindowsKeepTheirOwnRecordings(t *testing.T) {
	t.Chdir(t.TempDir())
	first, second := openArchive(t, ".", ""), openArchive(t, ".", "")
	beginRun(t, first, 70)
	for _, ticks := range []int{10, 20, 30} {
		playToEnd(t, second, ticks)
	}
	wantRun(t, "previous-2.replay", 20, Finished)
	if path := second.Rescue(); path != "crash-2.replay" {
		t.Errorf("the second window's crash is in %q", path)
	}
	wantRun(t, "crash-2.replay", 30, Finished)
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
	wantRun(t, "last.replay", 70, Finished)

	playToEnd(t, openArchive(t, ".", ""), 40) // it takes the first one's place
	wantRun(t, "previous.replay", 70, Finished)
	wantRun(t, "last.replay", 40, Finished)
}

func TestADeviceGetsNoNumberedFilesBesideIt(t *testing.T) {
	a := openArchive(t, "", os.DevNull)
	playToEnd(t, a, 1)
	if path := a.nextRequestedPath(); path != "" {
		t.Errorf("the second run goes to %s", path)
	}
}
