package game

import (
	"reflect"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

// testGame is the real game, with a test's hands on its devices.
type testGame struct {
	*game
	*uitest.Driver
	dir string // the saves and the test's own maps
	log strings.Builder
}

func startGame(t *testing.T, dir string, o Options) *testGame {
	t.Helper()
	return startOn(t, save.Dir(dir), o, campaign.BuiltIn())
}

// shortCampaign starts the game with two corridors for its campaign.
func shortCampaign(t *testing.T, dir string) *testGame {
	t.Helper()
	return startOn(t, save.Dir(dir), Options{}, corridors(t, dir))
}

func corridors(t *testing.T, dir string) campaign.Order {
	room := uitest.Map(uitest.Corridor, "")
	return campaign.Order{uitest.Write(t, dir, "first.tmx", room), uitest.Write(t, dir, "second.tmx", room)}
}

func startOn(t *testing.T, storage save.Storage, o Options, order campaign.Order) *testGame {
	t.Helper()
	if o.Seed == nil {
		o.Seed = new(uint64(1))
	}
	dir, _ := storage.(save.Dir)
	c := &testGame{dir: string(dir)}
	devices := inputtest.New()
	var err error
	c.game, err = newGame(o, platform{devices: devices, storage: storage, log: &c.log}, order)
	if err != nil {
		t.Fatal(err)
	}
	if err := c.start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.shutDown)
	c.Driver = &uitest.Driver{Devices: devices, T: t, Update: c.update, Screen: func() ui.Screen { return c.stack.Frame().Screen }}
	c.Frames(1)
	return c
}

// await waits for a page of a kind to take input, and returns the labels of its items.
func await[P screens.Page](c *testGame) []string {
	c.T.Helper()
	c.Until(reflect.TypeFor[P]().String(), func() bool {
		_, ok := c.stack.Top().(P)
		return ok && c.stack.Ready()
	})
	return uitest.Labels(c.stack.Menu())
}

// playing waits for the player to be in control, and returns the world.
func (c *testGame) playing() *world.World {
	c.T.Helper()
	c.Until("play", func() bool {
		_, ok := c.stack.Stage().(*play.Play)
		return ok && c.stack.Top() == nil && c.stack.Ready()
	})
	return c.world()
}

func (c *testGame) world() *world.World { return c.stack.Stage().(*play.Play).World() }

// choose picks items of the top page, one after another.
func (c *testGame) choose(by uitest.Chooser, labels ...string) {
	c.T.Helper()
	for _, label := range labels {
		await[screens.Page](c)
		c.ChooseFrom(c.stack.Menu(), by, label)
	}
}

// win walks east until the results show.
func (c *testGame) win() {
	c.T.Helper()
	c.playing()
	c.Press("D")
	defer c.Release("D")
	await[*screens.Results](c)
}

func (c *testGame) restartLevel() {
	c.T.Helper()
	c.Tap(input.Escape)
	c.choose(uitest.ByKeys, words.Restart)
}

// stored returns the progress that is on the disk.
func (c *testGame) stored() campaign.Progress { return c.reopenStore().Progress() }

func (c *testGame) reopenStore() *save.Store {
	return save.Open(save.Dir(c.dir), campaign.Known{Order: c.order, Rules: c.mod.Rules})
}
