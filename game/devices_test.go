package game

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestByGamepad(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.Pads = []input.Pad{{}}
	c.choose(uitest.ByPad, words.NewGame, "Normal")
	w := c.playing()
	c.Pads[0].Right = geom.V(-1, 0)
	c.Press("PadRT")
	c.Until("the grunt's end", func() bool { return len(w.Enemies()) == 0 || w.Score().Kills > 0 })
	c.Release("PadRT")

	c.Pads = nil
	await[*screens.Pause](c)
	c.Pads = []input.Pad{{}}
	c.Tap(input.PadStart)
	c.Pads[0].Left = geom.V(1, 0)
	await[*screens.Results](c)
	uitest.Want(t, "kills", c.stored().Campaign.Kills, 1)
	c.Pads[0].Left = geom.Vec{}
	c.choose(uitest.ByPad, words.Continue)
	c.choose(uitest.ByPad, await[*screens.UpgradeChoice](c)[2])
	uitest.Want(t, "upgrades", len(c.playing().Player().Upgrades), 1)
}

func TestByTouchOnAnUprightPhone(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.stack.Resize(ui.Fit(390, 844, 3))
	c.choose(uitest.ByTouch, words.NewGame, "Normal")
	w := c.playing()
	c.Touch(1, geom.V(900, 1200))
	c.Frames(1)
	c.Touch(1, geom.V(700, 1200))
	c.Until("a hit", func() bool { return w.Enemies()[0].Effects.Stacks > 0 })
	c.Lift(1)
	buttons := c.input.Touch.Buttons
	c.TapScreen(buttons[1].Centre)
	c.Until("a nova", func() bool { return !w.Player().Nova.Ready() })

	c.TapScreen(buttons[len(buttons)-1].Centre)
	c.choose(uitest.ByTouch, words.Restart)
	c.Touch(2, geom.V(200, 2000))
	c.Frames(1)
	c.Touch(2, geom.V(400, 2000))
	await[*screens.Results](c)
	c.Lift(2)
	c.choose(uitest.ByTouch, words.Continue)
	c.choose(uitest.ByTouch, await[*screens.UpgradeChoice](c)[0])
	uitest.Want(t, "upgrades", len(c.playing().Player().Upgrades), 1)
}

func TestSettingsAndRebindingSurviveARestart(t *testing.T) {
	c := startGame(t, t.TempDir(), Options{})
	c.choose(uitest.ByKeys, words.Settings, words.Music)
	c.Tap("ArrowLeft")
	c.choose(uitest.ByKeys, words.Rebind, c.input.Picture("Space"))
	c.Tap("Q")
	c.choose(uitest.ByKeys, c.input.Picture("Tab"))
	c.Tap(input.Escape) // cancels, and stays on the page
	await[*screens.Controls](c)
	c.Tap(input.Escape)

	c = startGame(t, c.dir, Options{Level: "lab"})
	uitest.Want(t, "music", c.store.Settings().Music, 60)
	uitest.Want(t, "insight", c.input.Bindings[input.Insight][input.SpareSlot], "Tab")
	mage := c.playing().Player()
	c.Tap("Q")
	uitest.Want(t, "Q dashes", mage.Dashing > 0, true)
	uitest.Want(t, "Q throws the bell", !mage.Bell.Ready(), false)
}

func TestAnItemWhereThePauseButtonWouldBeCanBeTouched(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.stack.Resize(ui.Fit(667, 375, 2))
	c.choose(uitest.ByKeys, words.Settings, words.Rebind)
	c.choose(uitest.ByTouch, words.ResetControls)
	await[*screens.Confirm](c)
}
