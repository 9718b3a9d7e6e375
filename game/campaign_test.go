package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

func TestFromTheTitleToTheEndingWithARestartOnTheWay(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(uitest.ByKeys, words.NewGame, "Hard")
	w := c.playing()
	uitest.Want(t, "health on hard", w.Player().Health, c.mod.Rules.Player.Health+c.mod.Rules.Difficulty("hard").Health)

	c.Tap(input.Escape)
	await[*screens.Pause](c)
	tick := w.Tick()
	c.Frames(30)
	uitest.Want(t, "tick after a pause", w.Tick(), tick)
	c.choose(uitest.ByMouse, words.Resume)
	c.Frames(5)
	uitest.Want(t, "the click on Resume cast a bolt", w.Player().Bolt.Total > 0, false)

	c.Until("death", func() bool { return w.Outcome() == world.Lost })
	died := c.stack.Frame().Clock
	c.choose(uitest.ByKeys, words.Retry)
	again := c.playing()
	if again == w || again.Tick() > 2 || c.stack.Frame().Clock-died > 1 {
		t.Errorf("the retry is at tick %d, %.2f s after death", again.Tick(), c.stack.Frame().Clock-died)
	}

	c.win()
	c.choose(uitest.ByKeys, words.Continue)
	chosen := await[*screens.UpgradeChoice](c)[1]
	c.choose(uitest.ByKeys, chosen)
	c.playing()

	c = shortCampaign(t, c.dir) // without shutting down: a killed game has saved too
	c.choose(uitest.ByKeys, words.Continue)
	w = c.playing()
	uitest.Want(t, "level", w.Level().Title, "second")
	uitest.Want(t, "upgrades", c.mod.Rules.Upgrade(w.Player().Upgrades[0]).Title, chosen)
	uitest.Want(t, "difficulty", c.stored().Campaign.Difficulty, "hard")
	uitest.Want(t, "deaths", c.stored().Campaign.Deaths, 1)

	c.win()
	c.choose(uitest.ByKeys, words.Continue)
	await[*screens.Ending](c)
	c.choose(uitest.ByKeys, words.Continue)
	uitest.Want(t, "first item after the ending", await[*screens.Title](c)[0], words.NewGame)
}

func TestClosingTheGameAfterAWinKeepsTheWinAndTheOffer(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(uitest.ByKeys, words.NewGame, "Normal")
	c.win()
	c.choose(uitest.ByKeys, words.Continue)
	before := await[*screens.UpgradeChoice](c)

	c = shortCampaign(t, c.dir)
	c.choose(uitest.ByKeys, words.Continue)
	if got := await[*screens.UpgradeChoice](c); len(got) != 4 || !slices.Equal(got, before) {
		t.Errorf("offered %v, want %v", got, before)
	}
}

func TestLeavingTheChoiceOfAnUpgradeKeepsIt(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(uitest.ByKeys, words.NewGame, "Normal")
	c.win()
	c.choose(uitest.ByKeys, words.Continue)
	before := await[*screens.UpgradeChoice](c)
	c.choose(uitest.ByTouch, words.ToTitle)
	await[*screens.Title](c)
	c.choose(uitest.ByKeys, words.Continue)
	if got := await[*screens.UpgradeChoice](c); !slices.Equal(got, before) {
		t.Errorf("offered %v, want %v", got, before)
	}
}

func TestLevelSelectLeavesTheCampaignAlone(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(uitest.ByKeys, words.NewGame, "Easy")
	c.playing()
	c.Tap(input.Escape)
	c.choose(uitest.ByKeys, words.ToTitle, words.Levels, words.NotReached)
	await[*screens.LevelSelect](c)
	c.choose(uitest.ByKeys, "first")
	uitest.Want(t, "health on easy", c.playing().Player().MaxHealth, c.mod.Rules.Player.Health+c.mod.Rules.Difficulty("easy").Health)
	c.win()
	saved := c.stored()
	first := c.order[0]
	uitest.Want(t, "the campaign's level", saved.Campaign.Level, first)
	uitest.Want(t, "has a best time", saved.Levels[first].BestTicks > 0, true)
}

func TestALaterLevelStartsWithTheUpgradesEarnedByThen(t *testing.T) {
	c := startGame(t, t.TempDir(), Options{Level: strings.ToUpper(campaign.BuiltIn()[3])})
	uitest.Want(t, "upgrades", len(c.playing().Player().Upgrades), 3)
}
