package game

import (
	"os"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

// scoreInHorde starts Horde from the title, and fights until the score is above some points.
func (c *testGame) scoreInHorde(above int) *world.World {
	c.T.Helper()
	c.Pads = []input.Pad{{}}
	c.choose(uitest.ByPad, words.Horde)
	c.playing()
	return c.fightUntilAbove(above)
}

func (c *testGame) fightUntilAbove(points int) *world.World {
	c.T.Helper()
	w := c.world()
	c.Press("PadRT")
	defer c.Release("PadRT")
	c.Until("a kill", func() bool {
		if enemies := w.Enemies(); len(enemies) > 0 {
			c.Pads[0].Right = w.Player().Pos.To(enemies[0].Pos)
		}
		return w.Score().Points > points
	})
	return w
}

func TestACampaignInOneWindowAndAHordeScoreInAnotherBothSurvive(t *testing.T) {
	one := shortCampaign(t, t.TempDir())
	other := shortCampaign(t, one.dir)
	one.choose(uitest.ByKeys, words.NewGame, "Normal")
	one.win()
	w := other.scoreInHorde(0)
	other.shutDown()
	one.choose(uitest.ByKeys, words.Continue)
	one.choose(uitest.ByKeys, await[*screens.UpgradeChoice](one)[0])

	stored := one.stored()
	uitest.Want(t, "level", stored.Campaign.Level, one.order[1])
	uitest.Want(t, "record", int(stored.Horde.Score), w.Score().Points)
}

func TestAWindowShowsWhatAnotherStoredWhenItGetsTheFocus(t *testing.T) {
	one := shortCampaign(t, t.TempDir())
	other := shortCampaign(t, one.dir)
	other.Focused = false
	other.Frames(1)
	one.choose(uitest.ByKeys, words.NewGame, "Normal")
	other.Focused = true
	other.Frames(1)
	uitest.Want(t, "first item", await[*screens.Title](other)[0], words.Continue)
}

func TestADeathInAWindowThatIsBehindTakesNoLevelBack(t *testing.T) {
	behind := shortCampaign(t, t.TempDir())
	behind.choose(uitest.ByKeys, words.NewGame, "Hard")
	behind.playing()
	ahead := shortCampaign(t, behind.dir)
	ahead.choose(uitest.ByKeys, words.Continue)
	ahead.win()
	await[*screens.Results](behind)
	uitest.Want(t, "level", behind.stored().Campaign.Level, behind.order[1])
	uitest.Want(t, "told", behind.notices.Shows(words.LeftBehind), true)
}

func TestTheHordeRecordIsStoredAsItIsBeaten(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	w := c.scoreInHorde(0)
	uitest.Want(t, "in the frame of the first kill", int(c.stored().Horde.Score), w.Score().Points)
	c.fightUntilAbove(w.Score().Points)
	c.Tap(input.PadStart)
	uitest.Want(t, "in a pause", int(c.stored().Horde.Score), w.Score().Points)
	c.Tap(input.PadStart)
	await[*screens.Results](c)
	uitest.Want(t, "at the results", int(c.stored().Horde.Score), w.Score().Points)
}

func TestASettingAndAKeyAreStoredWithTheirMenusOpen(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(uitest.ByKeys, words.Settings, words.Music)
	c.Tap("ArrowLeft")
	uitest.Want(t, "music", c.reopenStore().Settings().Music, 60)
	c.choose(uitest.ByKeys, words.Rebind, c.input.Picture("Space"))
	c.Tap("Enter") // pressed twice by mistake
	c.Tap("G")
	uitest.Want(t, "dash", c.reopenStore().Settings().Controls[input.Dash][input.KeySlot], "G")

	c.choose(uitest.ByKeys, words.ResetControls, words.Cancel)
	uitest.Want(t, "dash after a cancelled reset", c.input.Bindings[input.Dash][input.KeySlot], "G")
	c.choose(uitest.ByKeys, words.ResetControls)
	await[*screens.Confirm](c)
	c.choose(uitest.ByKeys, words.ResetControls)
	uitest.Want(t, "dash after a reset", c.reopenStore().Settings().Controls[input.Dash][input.KeySlot], "Space")
}

func TestNewGameAsksBeforeItReplacesACampaign(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(uitest.ByKeys, words.NewGame)
	other := shortCampaign(t, c.dir) // starts one while the first window is at the difficulties
	other.choose(uitest.ByKeys, words.NewGame, "Hard")

	for range 6 {
		c.Tap("Enter")
	}
	await[*screens.Difficulty](c)
	uitest.Want(t, "after Enter again and again", c.stored().Campaign.Difficulty, "hard")
	c.choose(uitest.ByMouse, "Easy", words.ReplaceIt)
	c.playing()
	uitest.Want(t, "after agreeing", c.stored().Campaign.Difficulty, "easy")
}

func TestGivingUpAnAttemptThatHasGotSomewhereAsksFirst(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	w := c.scoreInHorde(0)
	c.Tap(input.PadStart)
	c.choose(uitest.ByPad, words.Restart, words.Cancel, words.ToTitle, words.Cancel, words.Resume)
	uitest.Want(t, "the same attempt", c.playing(), w)
	c.Tap(input.PadStart)
	c.choose(uitest.ByPad, words.ToTitle, words.ToTitle)
	await[*screens.Title](c)
}

// release1Saves returns a folder with the progress that release 1 stored, after some replacements in its text.
func release1Saves(t *testing.T, oldNew ...string) string {
	t.Helper()
	progress, err := os.ReadFile("internal/save/testdata/release1/progress.json")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	uitest.Write(t, dir, "progress.json", strings.NewReplacer(oldNew...).Replace(string(progress)))
	return dir
}

func TestRelease1sCampaignGoesOnFromTheTitleAndFromLevels(t *testing.T) {
	for _, way := range [][]string{{words.Continue}, {words.Levels, "The Coolant Canals"}} {
		c := startGame(t, release1Saves(t), Options{})
		c.choose(uitest.ByMouse, way...)
		c.choose(uitest.ByKeys, await[*screens.UpgradeChoice](c)[0])
		w := c.playing()
		uitest.Want(t, "level", w.Level().Title, "The Coolant Canals")
		uitest.Want(t, "upgrades", len(w.Player().Upgrades), 3)
	}
}

func TestASaveWithAnUnknownNameIsReportedAndCanBeContinued(t *testing.T) {
	for _, name := range []string{"echo", "easy", "coolant-canals"} {
		c := startGame(t, release1Saves(t, name, "atlantis"), Options{})
		uitest.Want(t, name+": told the name", c.notices.Shows(`"atlantis"`), true)
		uitest.Want(t, name+": told of the copy", c.notices.Shows("progress.json.damaged-1"), true)
		c.choose(uitest.ByKeys, words.Continue)
		c.choose(uitest.ByKeys, await[*screens.UpgradeChoice](c)[0])
		uitest.Want(t, name+": level", c.playing().Level().Title, "The Coolant Canals")
	}
}
