package game

import (
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/debugger"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestFromTheTitleToTheEndingWithARestartOnTheWay(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(byKeys, words.NewGame, "Hard")
	p := c.playing()
	want(t, "health on hard", p.world.Player().Health, c.rules.Player.Health+c.rules.Difficulty("hard").Health)

	c.tap(input.Escape)
	await[*pausePage](c)
	tick := p.world.Tick()
	c.frames(30)
	want(t, "tick after a pause", p.world.Tick(), tick)
	c.choose(byMouse, words.Resume)
	c.frames(5)
	want(t, "the click on Resume cast a bolt", p.world.Player().Bolt.Total > 0, false)

	c.until("death", func() bool { return p.world.Outcome() == world.Lost })
	died := c.clock
	c.choose(byKeys, words.Retry)
	again := c.playing()
	if again == p || again.world.Tick() > 2 || c.clock-died > 1 {
		t.Errorf("the retry is at tick %d, %.2f s after death", again.world.Tick(), c.clock-died)
	}

	c.win()
	c.choose(byKeys, words.Continue)
	chosen := await[*upgradePage](c).offered[1]
	c.choose(byKeys, chosen.Title)
	c.playing()

	c = shortCampaign(t, c.dir) // without shutting down: a killed game has saved too
	c.choose(byKeys, words.Continue)
	p = c.playing()
	want(t, "level", p.world.Level().Title, "second")
	want(t, "upgrades", strings.Join(p.world.Player().Upgrades, " "), chosen.ID)
	want(t, "difficulty", p.journey.Difficulty, "hard")

	c.win()
	c.choose(byKeys, words.Continue)
	want(t, "deaths", await[*endingPage](c).journey.Deaths, 1)
	c.choose(byKeys, words.Continue)
	want(t, "first item after the ending", await[*titlePage](c).menu.Items[0].Label, words.NewGame)
}

func TestClosingTheGameAtTheResultsKeepsTheWinAndTheOffer(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(byKeys, words.NewGame, "Normal")
	c.win()
	before := offer(c.rules.Upgrades, c.store.Progress.Campaign)

	c = shortCampaign(t, c.dir)
	c.choose(byKeys, words.Continue)
	if got := await[*upgradePage](c).offered; len(got) != 3 || !slices.Equal(got, before) {
		t.Errorf("offered %v, want %v", got, before)
	}
}

func TestLeavingTheChoiceOfAnUpgradeKeepsIt(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(byKeys, words.NewGame, "Normal")
	c.win()
	c.choose(byKeys, words.Continue)
	before := await[*upgradePage](c).offered
	c.choose(byTouch, words.ToTitle)
	await[*titlePage](c)
	c.choose(byKeys, words.Continue)
	if got := await[*upgradePage](c).offered; !slices.Equal(got, before) {
		t.Errorf("offered %v, want %v", got, before)
	}
}

func TestAnOfferHasEachBuildAndNothingOwned(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{})
	for seed := range uint64(20) {
		j := &save.Campaign{Seed: seed}
		for range 5 {
			offered, builds := offer(c.rules.Upgrades, j), map[string]bool{}
			for _, u := range offered {
				builds[u.Build] = true
				want(t, "owned already", slices.Contains(j.Upgrades, u.ID), false)
			}
			want(t, "builds", len(builds), 3)
			j.Upgrades = append(j.Upgrades, offered[0].ID)
		}
	}
}

func TestLevelSelectLeavesTheCampaignAlone(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.choose(byKeys, words.NewGame, "Easy")
	c.playing()
	c.tap(input.Escape)
	c.choose(byKeys, words.ToTitle, words.Levels, words.NotReached)
	await[*levelsPage](c)
	c.choose(byKeys, "first")
	want(t, "difficulty", c.playing().journey.Difficulty, "easy")
	c.win()
	saved, first := save.Open(save.Dir(c.dir)).Progress, c.campaign.levels[0]
	want(t, "the campaign's level", saved.Campaign.Level, first)
	want(t, "has a best time", saved.Levels[first].BestTicks > 0, true)
}

func TestByGamepad(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.Pads = []input.Pad{{}}
	c.choose(byPad, words.NewGame, "Normal")
	p := c.playing()
	c.Pads[0].Right = geom.V(-1, 0)
	c.Press("PadRT")
	c.until("the grunt's end", func() bool { return len(p.world.Enemies()) == 0 || p.world.Score().Kills > 0 })
	c.Release("PadRT")

	c.Pads = nil
	await[*pausePage](c)
	c.Pads = []input.Pad{{}}
	c.tap(input.PadStart)
	c.Pads[0].Left = geom.V(1, 0)
	want(t, "kills", await[*resultsPage](c).figures[1].value, "1")
	c.Pads[0].Left = geom.Vec{}
	c.choose(byPad, words.Continue)
	c.choose(byPad, await[*upgradePage](c).offered[2].Title)
	want(t, "upgrades", len(c.playing().world.Player().Upgrades), 1)
}

func TestByTouchOnAnUprightPhone(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.resize(ui.Fit(390, 844, 3))
	c.choose(byTouch, words.NewGame, "Normal")
	p := c.playing()
	c.Touch(1, geom.V(900, 1200))
	c.frames(1)
	c.Touch(1, geom.V(700, 1200))
	c.until("a hit", func() bool { return p.world.Enemies()[0].Effects.Stacks > 0 })
	c.Lift(1)
	buttons := c.input.Touch.Buttons
	c.touch(buttons[1].Centre)
	c.until("a nova", func() bool { return !p.world.Player().Nova.Ready() })

	c.touch(buttons[len(buttons)-1].Centre)
	c.choose(byTouch, words.Restart)
	c.Touch(2, geom.V(200, 2000))
	c.frames(1)
	c.Touch(2, geom.V(400, 2000))
	await[*resultsPage](c)
	c.Lift(2)
	c.choose(byTouch, words.Continue)
	c.choose(byTouch, await[*upgradePage](c).offered[0].Title)
	want(t, "upgrades", len(c.playing().world.Player().Upgrades), 1)
}

func TestLosingFocusPauses(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{Level: "lab"})
	c.Focused = false
	want(t, "frames until the pause", c.until("a page", func() bool { return c.top() != nil }), 1)
}

func TestAimIsRightAtAnyScaling(t *testing.T) {
	for _, ratio := range []float64{1, 1.25, 1.5, 3} {
		c := switchOn(t, t.TempDir(), Options{Level: "lab"})
		c.resize(ui.Fit(1093, 615, ratio))
		p := c.playing()
		for range 30 {
			c.Cursor = p.renderer.ToScreen(p.world.Player().Pos).Add(geom.V(90, -90))
			c.frames(1)
		}
		if aim := p.world.Player().Aim; !aim.Near(geom.Dir(-45), 0.03) {
			t.Errorf("at %v the mage aims at %.1f°, want -45°", ratio, aim.Angle())
		}
	}
}

func TestSpeedAndInsightChangeOnlyHowOftenTheWorldTicks(t *testing.T) {
	const ticks = 60 // before anyone is hit, so there is no hit-stop
	hashes := map[uint64]bool{}
	for _, row := range []struct {
		speed   save.Number
		insight bool
		frames  float64
	}{{100, false, 60}, {50, false, 120}, {100, true, 290}} {
		dir := t.TempDir()
		c := switchOn(t, dir, Options{Level: write(t, dir, "room.tmx", tmx(corridor, ""))})
		c.store.Settings.Speed, c.store.Settings.AimAssist = row.speed, 0
		c.Pads = []input.Pad{{Right: geom.V(0, 1)}} // a stick's aim doesn't depend on the camera
		if row.insight {
			c.Press("PadLT")
		}
		c.playing().retry(c.game)
		c.Release("PadLT")
		c.frames(1)
		if row.insight {
			c.Press("PadLT")
		}
		p := c.playing()
		if got := c.until("the last tick", func() bool { return p.world.Tick() == ticks }); math.Abs(float64(got)-row.frames) > 8 {
			t.Errorf("%+v: took %d frames", row, got)
		}
		hashes[p.world.Hash()] = true
	}
	want(t, "different outcomes", len(hashes), 1)
}

func TestSettingsAndRebindingSurviveARestart(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{})
	c.choose(byKeys, words.Settings, words.Music)
	c.tap("ArrowLeft")
	c.choose(byKeys, words.Rebind, c.input.Picture("Space"))
	c.tap("Q")
	c.choose(byKeys, c.input.Picture("Tab"))
	c.tap(input.Escape) // cancels, and stays on the page
	await[*controlsPage](c)
	c.tap(input.Escape)

	c = switchOn(t, c.dir, Options{Level: "lab"})
	want(t, "music", c.store.Settings.Music, 60)
	want(t, "insight", c.input.Bindings[input.Insight][input.KeySlot], "Tab")
	mage := c.playing().world.Player()
	c.tap("Q")
	want(t, "Q dashes", mage.Dashing > 0, true)
	want(t, "Q throws the bell", !mage.Bell.Ready(), false)
}

func TestThePlayerIsToldOfADamagedSave(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "progress.json", `{"version": 1, "camp`)
	want(t, "told", switchOn(t, dir, Options{}).told("progress.json.damaged-1"), true)
}

func TestASavedLevelThatIsGoneIsReportedAndKept(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "progress.json", `{"version": 1, "campaign": {"level": "atlantis"}}`)
	c := switchOn(t, dir, Options{})
	c.choose(byKeys, words.Continue)
	want(t, "first item", await[*titlePage](c).menu.Items[0].Label, words.Continue)
	want(t, "told", c.told("atlantis"), true)
}

func TestAnUnknownLevelIsAnErrorBeforeAnyWindow(t *testing.T) {
	_, err := newGame(Options{Level: "hord"}, platform{devices: inputtest.New(), storage: save.Dir(t.TempDir()), log: io.Discard})
	if err == nil || !strings.Contains(err.Error(), `"horde"`) {
		t.Errorf("got %v, want a suggestion", err)
	}
}

func TestHordeKeepsTheBestScore(t *testing.T) {
	for _, quit := range []bool{false, true} {
		c := switchOn(t, t.TempDir(), Options{})
		c.Pads = []input.Pad{{}}
		c.choose(byPad, words.Horde)
		p := c.playing()
		c.Press("PadRT")
		c.until("a kill", func() bool {
			if enemies := p.world.Enemies(); len(enemies) > 0 {
				c.Pads[0].Right = p.world.Player().Pos.To(enemies[0].Pos)
			}
			return p.world.Score().Points > 0
		})
		c.Release("PadRT")
		if quit {
			c.shutDown()
		} else {
			want(t, "note", await[*resultsPage](c).figures[0].note, words.NewBest)
		}
		want(t, "best", int(save.Open(save.Dir(c.dir)).Progress.Horde.Score), p.world.Score().Points)
	}
}

func TestAnOpenDebuggerKeepsTheGameGoingWithoutTheFocus(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{})
	c.debugger = debugger.New()
	defer c.debugger.Open().Close()
	c.choose(byKeys, words.Lab)
	p := c.playing()
	c.Focused = false
	c.frames(20)
	want(t, "page", c.top(), nil)
	want(t, "ticked", p.world.Tick() >= 20, true)
}

func TestTheBotPlaysLevelAfterLevelBehindTheTitle(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{})
	a := c.stage.(*attract)
	first := a.world
	c.until("the next level", func() bool { return a.world != first })
	want(t, "it fought", first.Score().Kills > 0, true)
	want(t, "level", a.world.Level().Title, c.campaign.title(c.campaign.levels[1]))
	want(t, "levels reached", len(c.store.Progress.Levels), 0)
}

func TestALaterLevelStartsWithTheUpgradesEarnedByThen(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{Level: strings.ToUpper(newCampaign().levels[3])})
	want(t, "upgrades", len(c.playing().world.Player().Upgrades), 3)
}
