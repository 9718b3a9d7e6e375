package viewer

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
)

// testViewer is a viewer with a test's hands on its devices.
type testViewer struct {
	*uitest.Driver
	viewer *Viewer
	log    strings.Builder
}

func open(t *testing.T, sample string) *replay.Recording {
	t.Helper()
	r, err := replay.Open(filepath.Join("..", "replay", "testdata", sample))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// recordAfresh records the same inputs under this build's rules.
func recordAfresh(t *testing.T, r *replay.Recording) *replay.Recording {
	t.Helper()
	path := filepath.Join(t.TempDir(), "fresh.replay")
	r.Config.Tables = nil
	r.Config.Trees = nil
	if err := replay.Save(path, r.Config, r.Inputs); err != nil {
		t.Fatal(err)
	}
	fresh, err := replay.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return fresh
}

func watch(t *testing.T, r *replay.Recording) *testViewer {
	c := &testViewer{}
	frame := ui.FrameInfo{Screen: ui.Fit(1280, 720, 1)}
	devices := inputtest.New()
	in := input.NewReader(devices, input.DefaultBindings())
	c.viewer = New(r, Services{Input: in, Settings: save.DefaultSettings, Log: &c.log})
	c.viewer.Start(frame)
	t.Cleanup(c.viewer.Close)
	update := func(dt float64) {
		in.Update(dt)
		c.viewer.Update(frame, dt)
	}
	c.Driver = &uitest.Driver{Devices: devices, T: t, Update: update, Screen: func() ui.Screen { return frame.Screen }}
	return c
}

func TestTheViewerPausesHastensAndSeeks(t *testing.T) {
	for _, differs := range []bool{false, true} {
		r := recordAfresh(t, open(t, "v1.replay"))
		if differs {
			r.Config.Seed++
		}
		c := watch(t, r)
		v := c.viewer
		at := func(what string, tick int) {
			t.Helper()
			c.Soon("the seek", func() bool { return v.lagging == 0 })
			uitest.Want(t, what, v.tick(), tick)
			if !differs {
				uitest.Want(t, what+", in the world", v.player.World.Tick(), tick)
			}
		}
		for _, d := range []struct{ toggle, back, on, faster, slower, step input.Control }{
			{"Space", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "BracketRight"},
			{input.PadA, input.PadLeft, input.PadRight, input.PadUp, input.PadDown, "PadY"},
		} {
			v.paused = true
			c.Tap("Home")
			c.Tap(d.on)
			c.Tap(d.on)
			c.Tap(d.back)
			c.Tap(d.step)
			at("after seeking", 301)
			c.Tap(d.faster)
			c.Tap(d.toggle)
			c.Until("play", func() bool { return v.lagging == 0 })
			from := v.tick()
			c.Frames(1)
			uitest.Want(t, "ticks in a frame at double speed", v.tick()-from, 2)
			c.Tap(d.toggle)
			c.Tap(d.slower)
			from = v.tick()
			c.Frames(10)
			at("paused", from)
		}
		l := layOutTransport(c.Screen(), v)
		c.Click(c.Centre(l.track))
		at("after a click on the track", 450)
		c.Click(c.Centre(l.faster))
		uitest.Want(t, "speed", speeds[v.speed], 2)
		c.Click(c.Centre(l.toggle))
		c.Until("the end", v.ended)
		at("the end", 900)
		uitest.Want(t, "shown from the views", v.fromViews(), differs)
		uitest.Want(t, "said so", strings.Contains(c.log.String(), words.ReplayDiffers), differs)
	}
}

func TestTheVersion1SamplePlaysToItsEnd(t *testing.T) {
	c := watch(t, open(t, "v1.replay"))
	v := c.viewer
	c.Until("the end", func() bool { return v.ended() && v.lagging == 0 })
	last := v.recording.Views().At(900).Player.Pos
	if s, ok := v.picture.(*viewsPicture); ok {
		uitest.Want(t, "the player's place", s.Now.Player.Pos, last)
	} else if got := v.player.World.Player().Pos; !got.Near(last, 0.05) {
		t.Errorf("the player ends at %v, want %v", got, last)
	}
}

func TestAReplayFromOtherRulesPlaysToItsEndAndSaysWhy(t *testing.T) {
	for _, sample := range []string{"older-rules.replay", "newer-rules.replay"} {
		c := watch(t, open(t, sample))
		v := c.viewer
		c.Until("the end", v.ended)
		views, ok := v.picture.(*viewsPicture)
		if !ok {
			t.Fatalf("%s is not shown from its views", sample)
		}
		uitest.Want(t, "last tick", v.tick(), 900)
		uitest.Want(t, "the player's place", views.Now.Player.Pos, v.recording.Views().At(900).Player.Pos)
		uitest.Want(t, "the caption "+views.why+" names the rules", strings.HasPrefix(views.why, "Recorded under rules"), true)
		uitest.Want(t, "the log says that it is no damage", strings.Contains(c.log.String(), "not damage"), true)
	}
}

func TestAFingerCanQuitTheViewer(t *testing.T) {
	c := watch(t, open(t, "v1.replay"))
	quits := 0
	c.viewer.Quit = func() { quits++ }
	c.TapScreen(c.Centre(layOutTransport(c.Screen(), c.viewer).quit))
	c.Frames(3)
	uitest.Want(t, "quits", quits, 1)
}
