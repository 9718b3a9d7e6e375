package replay

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/rimefall/rimefall/game/world"
)

func archived(t *testing.T, a *Archive, ticks int) {
	t.Helper()
	must(a.Begin(yard(), must(world.New(yard()))))
	for _, in := range fidget(ticks) {
		a.Step(in)
	}
}

func wantRun(t *testing.T, path string, ticks int, ending Ending) {
	t.Helper()
	r, err := Open(path)
	if err == nil {
		_, err = r.Verify()
	}
	if err != nil {
		t.Errorf("%s: %v", path, err)
	} else if r.Ticks() != ticks || r.Ending != ending {
		t.Errorf("%s has %d ticks and ending %d, want %d and %d", path, r.Ticks(), r.Ending, ticks, ending)
	}
}

func TestTheArchiveKeepsTwoRunsAndAllThatWereAskedFor(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("run-2.replay", []byte("precious"), 0o644); err != nil {
		t.Fatal(err)
	}
	a := must(NewArchive("kept", "run.replay"))
	if _, err := os.Stat("run.replay"); err == nil {
		t.Error("there is a file before there is a run")
	}
	for _, ticks := range []int{10, 20, 30} {
		if archived(t, a, ticks); a.End() != nil {
			t.Fatal("a run wasn't written")
		}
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
	file, _ := record(t, yard(), fidget(300))
	a := must(NewArchive(".", "asked"))
	a.limit = len(pack(contents(file)[:4]...)) + 10
	if archived(t, a, 300); a.End() != nil {
		t.Fatal("the run wasn't written")
	}
	wantRun(t, lastRun, 120, Unfinished)
	wantRun(t, "asked", 300, Finished)
}

func TestACrashLeavesTheInputThatCausedIt(t *testing.T) {
	dir := t.TempDir()
	a := must(NewArchive(dir, ""))
	archived(t, a, 70)
	a.Before(world.Input{MoveX: 99})
	path := a.Rescue()
	archived(t, a, 1) // the next game
	if err := a.End(); err != nil || path != filepath.Join(dir, crashedRun) {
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
	for _, in := range fidget(125) { // nobody reads yet, and the game doesn't wait
		r.Step(in)
	}
	frames := must(newFrameReader(from))
	for range 4 { // the start, tick 0 and two seconds
		must(frames.next())
	}
	full := errors.New("the disk is full")
	from.CloseWithError(full)
	for _, in := range fidget(2 * backlog * secondTicks) {
		r.Step(in)
	}
	if err := r.Close(); !errors.Is(err, full) {
		t.Errorf("got %v, want %v", err, full)
	}
}

func TestARecordingStopsAtFourHoursAndStillPlays(t *testing.T) {
	if testing.Short() {
		t.Skip("simulates four hours")
	}
	c, path := yard(), filepath.Join(t.TempDir(), "long.replay")
	c.Level.Enemies, c.Level.Barrels = nil, nil
	wantError(t, "saving", Save(path, c, make([]world.Input, MostTicks+1)), "4 hours")
	if r, err := Open(path); err != nil || r.Ticks() != MostTicks || r.Ending != Finished {
		t.Errorf("the file doesn't hold the four hours: %v", err)
	}
}
