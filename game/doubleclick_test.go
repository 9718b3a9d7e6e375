package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

// outcome is what a player could notice of a click, or lose by it.
func (c *testGame) outcome() string {
	shown := fmt.Sprintf("%T under %T", c.stack.Stage(), c.stack.Top())
	if c.stack.Top() != nil {
		shown += fmt.Sprint(uitest.Labels(c.stack.Menu()))
	}
	if _, inLevel := c.stack.Stage().(*play.Play); inLevel {
		shown += fmt.Sprint(" fired: ", c.world().Player().Bolt.Total > 0)
	}
	stored, _ := json.Marshal([]any{c.store.Settings(), c.store.Progress(), c.quit})
	return shown + string(stored)
}

// menus leads from the title, with a campaign saved, to each page.
var menus = map[string]func(c *testGame){
	"title":      func(*testGame) {},
	"difficulty": func(c *testGame) { c.choose(uitest.ByKeys, words.NewGame) },
	"confirm":    func(c *testGame) { c.choose(uitest.ByKeys, words.NewGame, "Easy") },
	"levels":     func(c *testGame) { c.choose(uitest.ByKeys, words.Levels) },
	"settings":   func(c *testGame) { c.choose(uitest.ByKeys, words.Settings) },
	"controls":   func(c *testGame) { c.choose(uitest.ByKeys, words.Settings, words.Rebind) },
	"pause": func(c *testGame) {
		c.choose(uitest.ByKeys, words.Continue)
		c.playing()
		c.Tap(input.Escape)
	},
	"death": func(c *testGame) {
		c.choose(uitest.ByKeys, words.Continue)
		await[*screens.Results](c)
	},
	"results": winFirstLevel,
	"upgrade": func(c *testGame) {
		winFirstLevel(c)
		c.choose(uitest.ByKeys, words.Continue)
	},
	"ending": func(c *testGame) { c.showEnding(c.store.Progress().Continue()) },
}

func winFirstLevel(c *testGame) {
	c.choose(uitest.ByKeys, words.Continue)
	c.win()
}

func TestADoubleClickOrTapDoesWhatASingleOneDoes(t *testing.T) {
	devices := []struct {
		name   string
		screen ui.Screen
		click  func(*uitest.Driver, geom.Vec)
	}{
		{"mouse", ui.Fit(1280, 720, 1), (*uitest.Driver).Click},
		{"finger", ui.Fit(667, 375, 2), (*uitest.Driver).TapScreen},
	}
	order := corridors(t, t.TempDir())
	for name, goThere := range menus {
		if !testenv.SlowEnabled() && !slices.Contains([]string{"title", "controls", "results"}, name) {
			continue
		}
		for _, device := range devices {
			reach := func() *testGame {
				c := startOn(t, save.Memory{}, Options{}, order)
				c.stack.Resize(device.screen)
				c.store.ChangeProgress(func(p *campaign.Progress) { p.NewGame(c.newPlaythrough(order[0], "hard")) })
				goThere(c)
				await[screens.Page](c)
				c.Frames(31) // so that no click on the way here is the first of two
				return c
			}
			for i, item := range reach().stack.Menu().Items {
				if name == "controls" && i > 2 && i < len(input.Actions)*int(input.Slots) {
					continue // its rows are all alike
				}
				after := func(clicks int) string {
					const gap = 18 // frames: slow enough to outlast a transition
					c := reach()
					defer c.shutDown()
					at := c.Centre(item.Box)
					device.click(c.Driver, at)
					c.Frames(gap)
					if clicks == 2 {
						device.click(c.Driver, at.Add(geom.V(3, 1)))
					}
					c.Frames(gap)
					return c.outcome()
				}
				uitest.Want(t, fmt.Sprintf("%s, %q, by %s", name, item.Label, device.name), after(2), after(1))
			}
		}
	}
}

func TestASecondClickThatIsLaterOrElsewhereCounts(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(uitest.ByMouse, words.Settings)
	controls := slices.Index(await[*screens.Settings](c), words.Rebind)
	c.Click(c.Centre(c.stack.Menu().Items[controls].Box)) // at once, but far away
	await[*screens.Controls](c)

	c.choose(uitest.ByMouse, c.input.Picture("Space"))
	c.Frames(40)
	c.Tap(input.MouseLeft) // in the same place, but later
	uitest.Want(t, "dash", c.input.Bindings[input.Dash][input.KeySlot], input.MouseLeft)
}
