package staging

import (
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/lenient"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/thoughts"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Display is a window to try every screen in.
type Display struct {
	Name   string
	Screen ui.Screen
	Device input.Device
}

// Displays are those in which the screens are pictured.
var Displays = []Display{
	{"720p", ui.Fit(1280, 720, 1), input.Keyboard},
	{"1080p", ui.Fit(1920, 1080, 1), input.Gamepad},
	{"odd", ui.Fit(1051, 643, 1), input.Keyboard},
	{"phone", ui.Fit(844, 390, 3), input.Touchscreen},
	{"upright", ui.Fit(390, 844, 3), input.Touchscreen},
	{"800x280", ui.Fit(800, 280, 2), input.Touchscreen},
	{"568x260", ui.Fit(568, 260, 2), input.Touchscreen},
	{"375x553", ui.Fit(375, 553, 2), input.Touchscreen},
}

// Sample is a screen with something typical on it.
type Sample struct {
	Name string
	open func(*Studio) error // starts from the title
}

// Samples has every screen of the game.
var Samples = []Sample{
	{"title", func(*Studio) error { return nil }},
	{"difficulty", overTitle(difficultyPage)},
	{"confirm", overTitle(confirmPage)},
	{"levels", overTitle(levelsPage)},
	{"settings", overTitle(settingsPage)},
	{"mods", overTitle(modsPage)},
	{"controls", overTitle(controlsPage)},
	{"start", inLevel(firstLevel, 0, nil)},
	{"boss", inLevel(lastLevel, titleCardTime, spawnBoss)},
	{"insight", inLevel(lab, titleCardTime, openInsight)},
	{"frozen", inLevel(lab, titleCardTime, freezeEnemy)},
	{"rewire", inLevel(lab, titleCardTime, openEnemy)},
	{"rewired", inLevel(lab, titleCardTime, showRewired)},
	{"horde", inLevel(horde, 6, nil)},
	{"lab", inLevel(lab, 5, nil)},
	{"tools", inLevel(lab, titleCardTime, unfoldTools)},
	{"error", inLevel(campaign.Playthrough{Level: campaign.BuiltIn()[1], Seed: seed}, titleCardTime, showTreeError)},
	{"pause", inLevel(lastLevel, 0, openPause)},
	{"death", inLevel(lastLevel, 0, openDeathResults)},
	{"results", inLevel(firstLevel, 1, openWinResults)},
	{"overrun", inLevel(horde, 2, openHordeResults)},
	{"upgrade", showUpgradeChoice},
	{"horde-upgrade", inLevel(horde, 8, offerUpgrades)},
	{"replay", watchSimulated},
	{"replay-boss", watchBoss},
	{"sketch", watchFromViews},
	{"ending", showEnding},
}

const (
	seed          = 1
	titleCardTime = 3.2 // seconds
)

var (
	horde      = campaign.Playthrough{Level: campaign.HordeLevel, Seed: seed}
	lab        = campaign.Playthrough{Level: "lab", Seed: seed}
	firstLevel = campaign.Playthrough{Level: campaign.BuiltIn()[0], Seed: seed}
	lastLevel  = campaign.Playthrough{
		Level: campaign.BuiltIn()[len(campaign.BuiltIn())-1], Difficulty: "easy", Seed: seed,
		Upgrades: []string{"fork", "frost_nova", "echo", "long_chain", "thick_coat", "pierce", "phase"},
		Ticks:    71234, Kills: 143, Deaths: 6,
	}
)

// Show returns a studio in which the sample has had two seconds to settle, for a player who is
// halfway through the campaign.
func (sample Sample) Show(d Display) (*Studio, error) {
	s := NewStudio(Displays[0].Screen)
	s.Store.ChangeProgress(func(p *campaign.Progress) {
		p.Campaign = &campaign.Playthrough{Level: s.Order[4], Seed: seed}
		p.Horde = campaign.HordeRecord{Score: 12450, Wave: 9}
		for i, level := range s.Order[:5] {
			p.Levels[level] = campaign.Record{BestTicks: lenient.Int(1873 * (4 - i)), Unseen: i == 1}
		}
	})
	if err := showTitle(s); err != nil {
		return nil, err
	}
	s.Resize(d.Screen)
	s.Input.Device = d.Device
	s.Devices.Cursor = geom.V(0.62*float64(d.Screen.Pixels.X), 0.45*float64(d.Screen.Pixels.Y))
	if err := sample.open(s); err != nil {
		return nil, fmt.Errorf("%s: %w", sample.Name, err)
	}
	for range 20 {
		s.Update(0.1)
	}
	return s, nil
}

// stay is where every item of a sample leads.
func stay() {}

func showTitle(s *Studio) error {
	demo, err := play.NewDemo(play.DemoSetup{
		Levels: s.Order, Seed: func() uint64 { return seed }, Offset: screens.TitleOffset,
		Input: s.Input, Settings: s.Store.Settings, Notices: s.Notices,
	})
	if err != nil {
		return err
	}
	s.SetStage(demo)
	s.Open(screens.NewTitle(screens.NewCatalog(mod.BuiltIn(), s.Order), s.Store.Progress, screens.TitleActions{Mods: stay, Quit: stay}))
	return nil
}

func overTitle(page func(*Studio) screens.Page) func(*Studio) error {
	return func(s *Studio) error {
		s.Open(page(s))
		return nil
	}
}

func difficultyPage(*Studio) screens.Page {
	return screens.NewDifficulty(content.Rules(), 5, func(string) {})
}

func levelsPage(s *Studio) screens.Page {
	return screens.NewLevelSelect(screens.NewCatalog(mod.BuiltIn(), s.Order), s.Store.Progress, func(string) {})
}

func modsPage(*Studio) screens.Page {
	return screens.NewMods([]screens.ModChoice{
		{Title: "The Hive", About: "Two rooms, and the wasps that live there.", Choose: stay},
		{Title: "A Night in the Warehouse of Worn Wheels", Choose: stay},
	}, fmt.Sprintf(words.DropOrKeepMod, "/home/mage/.config/rimefall/mods"))
}

func settingsPage(s *Studio) screens.Page { return screens.NewSettings(s.Store, windowed{}, stay) }

type windowed struct{}

func (windowed) On() bool { return false }
func (windowed) Toggle()  {}

func confirmPage(*Studio) screens.Page {
	question := screens.Question{Heading: words.ReplaceQuestion, Loss: fmt.Sprintf(words.Replaces, 5), Yes: words.ReplaceIt}
	return screens.NewConfirm(question, stay)
}

func controlsPage(s *Studio) screens.Page {
	p := screens.NewControls(s.Store, s.Input.Picture, nil)
	p.Ask(input.Dash, input.KeySlot)
	return p
}

// inLevel plays a level for some seconds with the player idle, and then calls next, unless that is nil.
func inLevel(run campaign.Playthrough, seconds float64, next func(*Studio, *play.Play)) func(*Studio) error {
	return func(s *Studio) error {
		p, err := s.Play(run)
		if err != nil {
			return err
		}
		for range int(seconds * 60) {
			s.Update(entities.TickSeconds)
		}
		if next != nil {
			next(s, p)
		}
		return nil
	}
}

func spawnBoss(s *Studio, p *play.Play) {
	w := p.World()
	p.Step(world.Command{Do: world.Spawn, Name: "furnace", At: w.Player().Pos.Add(geom.V(6, 0)), Amount: 1})
	for p.BossBarShown() < 0.5 && w.Outcome() == world.Running {
		s.Update(entities.TickSeconds)
	}
}

func openInsight(s *Studio, _ *play.Play) { s.press(input.Insight) }

// unfoldTools opens the Lab's tools on a touch screen. Elsewhere they are always open.
func unfoldTools(s *Studio, p *play.Play) {
	if s.Input.Device == input.Touchscreen {
		s.Tap(s.Frame().Screen.Area(p.LabItems()[0].Box).Centre())
	}
}

func showTreeError(s *Studio, _ *play.Play) {
	s.Notices.Fail(notice.Trees, errors.New(`trees/basic.yaml:5:12: unknown node "chsae"; did you mean "chase"?`))
}

func openPause(s *Studio, p *play.Play) {
	giveCogs(p)
	s.Open(screens.NewPause(content.Rules(), p.World().Player(), screens.PauseActions{}))
}

var resultsActions = screens.ResultsActions{Watch: stay, SaveReplay: stay}

// wordyKiller returns a killer with about as much to say as any has.
func wordyKiller(w *world.World) *thoughts.Killer {
	return &thoughts.Killer{Kind: w.Rules().Kind("stomper"), Title: "Mother Rivet", Thought: thoughts.Thought{
		Text: "Nobody's coming. Don't tell the little ones.", Order: "Hold the door. Back in five minutes.",
	}}
}

func openDeathResults(s *Studio, p *play.Play) {
	w := p.World()
	s.Open(screens.NewDeathResults(w.Level().Title, campaign.AttemptIn(w),
		int(lastLevel.Deaths), resultsActions).Blaming(wordyKiller(w)))
}

func openWinResults(s *Studio, p *play.Play) {
	w := p.World()
	win := screens.Win{
		Attempt: campaign.AttemptIn(w), Title: w.Level().Title, NewBest: true, Number: 1, OutOf: len(s.Order),
	}
	actions := resultsActions
	actions.Continue = stay
	s.Open(screens.NewWinResults(win, actions))
}

func openHordeResults(s *Studio, p *play.Play) {
	w := p.World()
	best := int(s.Store.Progress().Horde.Score)
	s.Open(screens.NewHordeResults(w.Level().Title, campaign.AttemptIn(w), best, false, resultsActions).Blaming(wordyKiller(w)))
}

func showUpgradeChoice(s *Studio) error {
	run := lastLevel
	run.Choosing = true
	s.SetStage(screens.Snowfield{})
	s.Open(screens.NewUpgradeChoice(run.Offer(content.Rules().Upgrades), run.Upgrades, func(string) {}, stay))
	return nil
}

func offerUpgrades(s *Studio, _ *play.Play) {
	run := lastLevel
	run.Choosing = true
	s.Open(screens.NewUpgradeChoiceInFight(run.Offer(content.Rules().Upgrades), run.Upgrades, func(string) {}, stay))
}

func showEnding(s *Studio) error {
	s.SetStage(screens.Snowfield{Ending: true})
	s.Open(screens.NewEnding(&lastLevel, stay))
	return nil
}
