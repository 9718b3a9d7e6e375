package game

import (
	"fmt"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/words"
)

// This file says where each menu leads.

func (g *game) showTitle() {
	g.store.Refresh()
	g.stack.SetStage(g.titleStage())
	actions := screens.TitleActions{
		Continue: g.continueCampaign,
		NewGame:  g.openDifficulty,
		Levels:   g.openLevelSelect,
		Horde:    func() { g.goTo(g.newPlaythrough(campaign.HordeLevel, "")) },
		Lab:      func() { g.goTo(g.newPlaythrough("lab", "")) },
		Mods:     g.openMods,
		Settings: g.openSettings,
	}
	if !inBrowser {
		actions.Quit = func() { g.quit = true }
	}
	g.stack.Open(screens.NewTitle(g.catalog, g.store.Progress, actions))
}

// titleStage returns the demo, or a plain stage if that fails to load.
func (g *game) titleStage() screens.Stage {
	demo, err := play.NewDemo(play.DemoSetup{
		Mod:      g.mod,
		Levels:   g.order[:max(len(g.order)-1, 1)], // the last is for the player to find
		Seed:     g.newSeed,
		Offset:   screens.TitleOffset,
		Input:    g.input,
		Settings: g.store.Settings,
		Notices:  g.notices,
	})
	if err != nil {
		g.notices.Warn(notice.Level, err.Error())
		return screens.Snowfield{}
	}
	return demo
}

func (g *game) leaveToTitle() { g.stack.Transition(g.showTitle) }

// failToTitle shows the title, with the reason why a level didn't start.
func (g *game) failToTitle(err error) {
	g.showTitle()
	g.notices.Warn(notice.Level, err.Error())
}

func (g *game) continueCampaign() {
	g.store.Refresh()
	if run := g.store.Progress().Continue(); run != nil { // another window may just have finished it
		g.goTo(run)
	}
}

func (g *game) openDifficulty() {
	g.store.Refresh()
	replaces := 0
	if saved := g.store.Progress().Campaign; saved != nil {
		replaces = g.order.Number(saved.Level)
	}
	g.stack.Open(screens.NewDifficulty(g.mod.Rules, replaces, g.newCampaign))
}

// newCampaign starts the campaign, and asks first if that replaces a saved one.
func (g *game) newCampaign(difficulty string) {
	run := g.newPlaythrough(g.order[0], difficulty)
	start := func() {
		g.store.ChangeProgress(func(p *campaign.Progress) { p.NewGame(run) })
		g.goTo(run)
	}
	g.store.Refresh()
	saved := g.store.Progress().Campaign
	if saved == nil {
		start()
		return
	}
	loss := fmt.Sprintf(words.Replaces, g.order.Number(saved.Level))
	g.stack.Open(screens.NewConfirm(screens.Question{Heading: words.ReplaceQuestion, Loss: loss, Yes: words.ReplaceIt}, start))
}

func (g *game) openLevelSelect() {
	revisit := func(level string) { g.goTo(g.store.Progress().Revisit(level, g.newSeed(), g.order)) }
	g.stack.Open(screens.NewLevelSelect(g.catalog, g.store.Progress, revisit))
}

func (g *game) openSettings() {
	g.stack.Open(screens.NewSettings(g.store, g.fullscreen, g.openControls))
}

func (g *game) openControls() { g.stack.Open(screens.NewControls(g.store, g.input.Picture, g.speaker)) }

// upgradeChoice returns the page on which run chooses its next upgrade, or nil if it has none to choose.
func (g *game) upgradeChoice(run *campaign.Playthrough) screens.Page {
	offered := run.Offer(g.mod.Rules.Upgrades)
	if len(offered) == 0 {
		return nil
	}
	choose := func(id string) {
		g.advance(run, func(p *campaign.Progress) { p.Choose(run, id) })
		g.speaker.Play(audio.Upgrade)
		g.goTo(run)
	}
	return screens.NewUpgradeChoice(offered, run.Upgrades, choose, g.leaveToTitle)
}

func (g *game) showEnding(run *campaign.Playthrough) {
	ending := screens.NewEnding(run, g.leaveToTitle)
	ending.ModStory = g.mod.Ending
	g.stack.SetStage(screens.Snowfield{Ending: g.mod.Ending == ""})
	g.stack.Open(ending)
}
