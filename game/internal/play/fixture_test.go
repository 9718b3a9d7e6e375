package play

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/levels/geom"
)

// testLevel is a level in play, with a test's hands on its devices. It is its own Events.
type testLevel struct {
	*uitest.Driver
	Play     *Play
	services Services
	settings save.Settings
	notices  *notice.Board
	log      strings.Builder
	frame    ui.FrameInfo
	events   []string
}

// startLevel starts a level, after any changes to what it is played with.
func startLevel(t *testing.T, from content.Source, changes ...func(*testLevel)) *testLevel {
	t.Helper()
	c := &testLevel{settings: save.DefaultSettings()}
	c.notices = &notice.Board{Log: &c.log}
	c.Driver = &uitest.Driver{Devices: inputtest.New(), T: t, Update: c.update, Screen: func() ui.Screen { return c.frame.Screen }}
	c.services = Services{
		Input: input.NewReader(c.Devices, c.settings.Controls), Notices: c.notices, Overlays: &Overlays{},
		Settings: func() save.Settings { return c.settings },
	}
	c.resize(ui.Fit(1280, 720, 1))
	for _, change := range changes {
		change(c)
	}
	source, err := Load(from, c.notices)
	if err == nil {
		err = c.start(source)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Play.Close() })
	c.Frames(1)
	return c
}

func corridorFile(t *testing.T, tree string) content.Source {
	return content.Source{Level: uitest.Write(t, t.TempDir(), "room.tmx", uitest.Map(uitest.Corridor, tree))}
}

func (c *testLevel) start(source *Source) error { return c.startFrom(source, Checkpoint{}) }

func (c *testLevel) startFrom(source *Source, from Checkpoint) error {
	next, err := New(Setup{Source: source, Seed: 1, From: from}, c.services, c)
	if err != nil {
		return err
	}
	if c.Play != nil {
		c.Play.Close()
	}
	c.Play = next
	c.Play.Start(c.frame)
	return nil
}

func (c *testLevel) resize(s ui.Screen) {
	c.frame.Screen = s
	c.services.Input.Touch.Arrange(geom.V(float64(s.Pixels.X), float64(s.Pixels.Y)), float64(s.Unit))
}

func (c *testLevel) update(dt float64) {
	c.services.Input.Update(dt)
	c.Play.Update(c.frame, dt)
	c.notices.Update(dt)
}

func (c *testLevel) behavior() string { return c.Play.world.Enemies()[0].Mind.Behavior() }

func (c *testLevel) Paused()         { c.frame.MenuOpen = true }
func (c *testLevel) UpgradeOffered() { c.events = append(c.events, "offered") }
func (c *testLevel) Scored()         { c.events = append(c.events, "scored") }
func (c *testLevel) Ended()          { c.events = append(c.events, "ended") }
func (c *testLevel) ResultsDue()     { c.events = append(c.events, "results") }

func (c *testLevel) LevelChanged(source *Source, _ bool) error { return c.start(source) }
