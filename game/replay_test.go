package game

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const sampleReplay = "internal/replay/testdata/v1.replay"

func mustOpen(path string) *replay.Recording {
	r, err := replay.Open(path)
	if err != nil {
		panic(err)
	}
	return r
}

// watchSample shows a fight from the sample: as this build plays its inputs, or as a build with other rules shows it.
func watchSample(g *game, differs bool) *viewer {
	r := mustOpen(sampleReplay)
	if differs {
		r.Config.Seed++
	} else {
		f, err := os.CreateTemp("", "*.replay")
		if err != nil {
			panic(err)
		}
		defer os.Remove(f.Name())
		if r.Config.Tables, r.Config.Trees = nil, nil; errors.Join(f.Close(), replay.Save(f.Name(), r.Config, r.Inputs)) != nil {
			panic("the sample can't be recorded afresh")
		}
		r = mustOpen(f.Name())
	}
	v := g.screenRecording(r)
	v.seek(480)
	g.minds = true
	return v
}

func wantRecording(t *testing.T, path string, w *world.World) {
	t.Helper()
	again, err := mustOpen(path).Verify()
	if err != nil || again.Hash() != w.Hash() {
		t.Errorf("%s is not the run that was played: %v", path, err)
	}
}

func TestPlayIsRecordedWithItsLabActionsAndRetries(t *testing.T) {
	dir := t.TempDir()
	c := switchOn(t, dir, Options{Level: "lab", Record: filepath.Join(dir, "run.replay")})
	first := c.playing()
	c.Press("D")
	c.Press(input.MouseLeft)
	c.frames(70)
	first.tick(c.game, world.Command{Do: world.Afflict, Name: "stun", Seconds: 1})
	c.frames(10)
	first.retry(c.game)
	second := c.playing()
	c.frames(30)
	c.shutDown()
	for name, p := range map[string]*play{"run.replay": first, "run-2.replay": second, "replays/previous.replay": first, "replays/last.replay": second} {
		wantRecording(t, filepath.Join(dir, name), p.world)
	}
}

func TestRecordingEndsSoonAfterTheRun(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	startAt(c.game, c.newJourney(c.campaign.levels[0], ""), 0)
	p := c.playing()
	c.win()
	won := p.world.Tick()
	c.frames(600)
	if r := mustOpen(filepath.Join(c.dir, "replays", "last.replay")); r.Ending != replay.Finished || r.Ticks() > won+aftermath {
		t.Errorf("the results showed at tick %d, and the recording has %d ticks and ending %d", won, r.Ticks(), r.Ending)
	}
}

func TestACrashLeavesAReplayAndSaysWhere(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{Level: "lab"})
	p, status := c.playing(), 0
	c.frames(75)
	c.archive.exit = func(s int) { status = s }
	p.world.Meter(func(world.Work) { panic("a bug") })
	func() {
		defer c.archive.catch()
		p.step(world.Input{})
	}()
	path := filepath.Join(c.dir, "replays", "crash.replay")
	if log := c.log.String(); status != 2 || !strings.Contains(log, "panic: a bug") || !strings.HasSuffix(log, path+"\n") {
		t.Fatalf("the status is %d, and the log says %s", status, log)
	}
	r := mustOpen(path)
	want(t, "ending", r.Ending, replay.Crashed)
	want(t, "ticks", r.Ticks(), p.world.Tick())
}

func TestTheViewerPausesHastensAndSeeks(t *testing.T) {
	for _, differs := range []bool{false, true} {
		c := switchOn(t, t.TempDir(), Options{})
		v := watchSample(c.game, differs)
		at := func(what string, tick int) {
			t.Helper()
			c.until("the seek", func() bool { return v.lagging == 0 })
			if want(t, what, v.tick(), tick); !differs {
				want(t, what+", in the world", v.player.World.Tick(), tick)
			}
		}
		click := func(x, y float64) {
			c.Cursor = geom.V(x, y)
			c.tap(input.MouseLeft)
		}
		for _, d := range []struct{ toggle, back, on, faster, slower, step input.Control }{
			{"Space", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "BracketRight"},
			{input.PadA, input.PadLeft, input.PadRight, input.PadUp, input.PadDown, "PadY"},
		} {
			v.paused = true
			c.tap("Home")
			c.tap(d.on)
			c.tap(d.on)
			c.tap(d.back)
			c.tap(d.step)
			at("after seeking", 301)
			c.tap(d.faster)
			c.tap(d.toggle)
			c.until("play", func() bool { return v.lagging == 0 })
			from := v.tick()
			c.frames(1)
			want(t, "ticks in a frame at double speed", v.tick()-from, 2)
			c.tap(d.toggle)
			c.tap(d.slower)
			from = v.tick()
			c.frames(10)
			at("paused", from)
		}
		l := layTransport(c.screen, v)
		middle, faster, toggle := c.screen.Area(l.track).Centre(), c.screen.Area(l.faster).Centre(), c.screen.Area(l.toggle).Centre()
		click(middle.X, middle.Y)
		at("after a click on the track", 450)
		click(faster.X, faster.Y)
		want(t, "speed", replaySpeeds[v.speed], 2)
		click(toggle.X, toggle.Y)
		c.until("the end", v.ended)
		at("the end", 900)
		want(t, "shown from the views", v.sketched(), differs)
		want(t, "said so", strings.Contains(c.log.String(), words.ReplayDiffers), differs)
		c.tap(input.Escape)
		want(t, "quit", c.quit, true)
	}
}

func TestTheVersion1SamplePlaysToItsEnd(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{Replay: sampleReplay})
	v := c.stage.(*viewer)
	c.until("the end", func() bool { return v.ended() && v.lagging == 0 })
	last := v.recording.Reel().At(900).Player.Pos
	if s, ok := v.picture.(*sketched); ok {
		want(t, "the player's place", s.Now.Player.Pos, last)
	} else if got := v.player.World.Player().Pos; !got.Near(last, 0.05) {
		t.Errorf("the player ends at %v, want %v", got, last)
	}
}
