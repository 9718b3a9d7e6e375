package play

import (
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
)

func TestTheLabByEveryDevice(t *testing.T) {
	byNumber := func(d *uitest.Driver, _ *ui.Menu, item int) { d.Tap(toolKey(item)) }
	for name, by := range map[string]uitest.Chooser{"keys": byNumber, "mouse": uitest.ByMouse, "pad": uitest.ByPad, "touch": uitest.ByTouch} {
		t.Run(name, func(t *testing.T) {
			c := startLevel(t, content.Source{Level: "lab"})
			c.Pads = []input.Pad{{}}
			p := c.Play
			use := func(tools ...string) {
				for _, tool := range tools {
					c.ChooseFrom(&p.lab.menu, by, tool)
				}
			}
			use(words.LabKind, words.LabSpawn, words.LabEffect, words.LabApply, words.LabInvisible)
			spawned := p.world.Enemy(p.world.Level().NextID)
			uitest.Want(t, "kind", spawned.Kind.Name, content.Rules().Kinds[1].Name)
			uitest.Want(t, "behavior", spawned.Mind.Behavior(), "frozen")
			uitest.Want(t, "invisible", p.world.Player().Invisible, true)

			use(words.LabPause)
			tick := p.world.Tick()
			use(words.LabStep, words.LabStep)
			c.Frames(10)
			uitest.Want(t, "ticks in the pause", p.world.Tick()-tick, 2)
			use(words.LabClear)
			uitest.Want(t, "enemies", len(p.world.Enemies()), 0)
			uitest.Want(t, "the panel cast a bolt", p.world.Player().Bolt.Total > 0, false)
		})
	}
}

func TestThePlotShowsOneEnemyStopForItsShotsAndTheOtherNot(t *testing.T) {
	c := startLevel(t, content.Source{Level: "lab"})
	p := c.Play
	c.Frames(plotColumns * ticksPerColumn * 2)
	for i, trace := range p.lab.plot.traces {
		hasService := i == 1
		uitest.Want(t, "label", trace.label, []string{words.PlotLeaf, words.PlotService}[i])
		shots := 0
		for _, s := range trace.samples {
			if s.fired {
				shots++
				uitest.Want(t, "moves as it fires", s.speed > 0.5, hasService)
			}
		}
		if shots < 2 {
			t.Errorf("enemy %d has %d shots on the plot", i, shots)
		}
	}
}

func TestLabKeysOfOneFrameAllCount(t *testing.T) {
	c := startLevel(t, content.Source{Level: "lab"})
	c.Press("Digit3", "Digit4")
	c.Frames(1)
	uitest.Want(t, "behavior", c.behavior(), "frozen")
}

func TestOnAPhoneTheToolsUnfold(t *testing.T) {
	c := startLevel(t, content.Source{Level: "lab"})
	c.resize(ui.Fit(844, 390, 1))
	p := c.Play
	c.Frames(1)
	uitest.Want(t, "buttons at first", len(p.lab.menu.Items), 1)
	c.ChooseFrom(&p.lab.menu, uitest.ByTouch, words.LabTools)
	c.Frames(1)
	c.ChooseFrom(&p.lab.menu, uitest.ByTouch, words.LabSpawn)
	uitest.Want(t, "enemies", len(p.world.Enemies()), len(p.world.Level().Enemies)+1)
}

func TestRewireCanBeTouchedAmongTheUnfoldedTools(t *testing.T) {
	c := startLevel(t, content.Source{Level: "lab"})
	c.resize(ui.Fit(568, 260, 2))
	c.TapScreen(c.touchButton(input.Nova))
	c.ChooseFrom(&c.Play.lab.menu, uitest.ByTouch, words.LabTools)
	c.Frames(1)
	c.TapScreen(c.touchButton(input.Rewire))
	c.Frames(30)
	uitest.Want(t, "the answer", c.Play.tip.text, words.CogNoSubject)
}

func TestThePlotSaysWhereATreesAttackIs(t *testing.T) {
	for want, root := range map[string]ai.Node{
		words.PlotService:  ai.Idle().With(ai.AttackService()),
		words.PlotLeaf:     ai.StandAndAttack(),
		words.PlotNoAttack: ai.Idle().With(bt.NewService("hum", 1, func(*ai.Agent, bt.ServiceContext) {})),
	} {
		got, _ := howItAttacks(bt.MustCompile(root))
		uitest.Want(t, "label", got, want)
	}
}
