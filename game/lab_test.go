package game

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

func TestTheLabByEveryDevice(t *testing.T) {
	var byNumber hand = func(c *console, _ *ui.Menu, item int) { c.tap(toolKey(item)) }
	for name, by := range map[string]hand{"keys": byNumber, "mouse": byMouse, "pad": byPad, "touch": byTouch} {
		t.Run(name, func(t *testing.T) {
			c := switchOn(t, t.TempDir(), Options{Level: "lab"})
			c.Pads = []input.Pad{{}}
			p := c.playing()
			use := func(tools ...string) {
				for _, tool := range tools {
					c.chooseFrom(&p.lab.menu, by, tool)
				}
			}
			use(words.LabKind, words.LabSpawn, words.LabEffect, words.LabApply, words.LabInvisible)
			spawned := p.world.Enemies()[2]
			want(t, "kind", spawned.Kind.Name, c.rules.Kinds[1].Name)
			want(t, "behavior", spawned.Mind.Behavior(), "frozen")
			want(t, "invisible", p.world.Player().Invisible, true)

			use(words.LabPause)
			tick := p.world.Tick()
			use(words.LabStep, words.LabStep)
			c.frames(10)
			want(t, "ticks in the pause", p.world.Tick()-tick, 2)
			use(words.LabClear)
			want(t, "enemies", len(p.world.Enemies()), 0)
			want(t, "the panel cast a bolt", p.world.Player().Bolt.Total > 0, false)
		})
	}
}

func TestThePlotShowsOneEnemyStopForItsShotsAndTheOtherNot(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{Level: "lab"})
	p := c.playing()
	c.frames(plotColumns * ticksPerColumn * 2)
	for i, trace := range p.lab.plot.traces {
		want(t, "has a service", trace.service, i == 1)
		shots := 0
		for _, s := range trace.samples {
			if s.fired {
				shots++
				want(t, "moves as it fires", s.speed > 0.5, trace.service)
			}
		}
		if shots < 2 {
			t.Errorf("enemy %d has %d shots on the plot", i, shots)
		}
	}
}

func TestLabKeysOfOneFrameAllCount(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{Level: "lab"})
	c.Press("Digit3", "Digit4")
	c.frames(1)
	want(t, "behavior", c.behavior(), "frozen")
}

func TestOnAPhoneTheToolsUnfold(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{Level: "lab"})
	c.resize(ui.Fit(844, 390, 1))
	p := c.playing()
	c.frames(1)
	want(t, "buttons at first", len(p.lab.menu.Items), 1)
	c.chooseFrom(&p.lab.menu, byTouch, words.LabTools)
	c.frames(1)
	c.chooseFrom(&p.lab.menu, byTouch, words.LabSpawn)
	want(t, "enemies", len(p.world.Enemies()), 3)
}
