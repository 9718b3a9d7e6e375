package play

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/world"
)

// recordInto gives a level a recorder whose saves are in dir.
func recordInto(dir string) func(*testLevel) {
	return func(c *testLevel) {
		var err error
		c.services.Recorder, err = NewAutoRecorder(save.Dir(dir), "", c.notices)
		if err != nil {
			c.T.Fatal(err)
		}
	}
}

func openReplay(t *testing.T, path string) *replay.Recording {
	t.Helper()
	r, err := replay.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRecordingEndsSoonAfterTheRun(t *testing.T) {
	dir := t.TempDir()
	c := startLevel(t, corridorFile(t, ""), recordInto(dir))
	c.Press("D")
	c.Until("the end", func() bool { return !c.Play.running() })
	won := c.Play.world.Tick()
	c.Frames(600)
	r := openReplay(t, filepath.Join(dir, "replays", "last.replay"))
	if r.Ending != replay.Finished || r.Ticks() > won+ticksAfterEnd {
		t.Errorf("it was won at tick %d, and the recording has %d ticks and ending %d", won, r.Ticks(), r.Ending)
	}
}

func TestACrashLeavesAReplayAndSaysWhere(t *testing.T) {
	dir := t.TempDir()
	c := startLevel(t, content.Source{Level: "lab"}, recordInto(dir))
	p := c.Play
	status := 0
	c.Frames(75)
	p.recorder.exit = func(s int) { status = s }
	p.world.Meter(func(world.Work) { panic("a bug") })
	func() {
		defer p.recorder.CatchPanic()
		p.step(world.Input{})
	}()
	path := filepath.Join(dir, "replays", "crash.replay")
	if log := c.log.String(); status != 2 || !strings.Contains(log, "panic: a bug") || !strings.HasSuffix(log, path+"\n") {
		t.Fatalf("the status is %d, and the log says %s", status, log)
	}
	r := openReplay(t, path)
	uitest.Want(t, "ending", r.Ending, replay.Crashed)
	uitest.Want(t, "ticks", r.Ticks(), p.world.Tick())
}
