package game

import (
	"cmp"
	"io/fs"
	"math/rand/v2"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/words"
)

// This file leads a playthrough into its levels.

func (g *game) newSeed() uint64 {
	if g.options.Seed != nil {
		return *g.options.Seed
	}
	return uint64(rand.Uint32())
}

func (g *game) newPlaythrough(level, difficulty string) *campaign.Playthrough {
	return &campaign.Playthrough{Level: level, Difficulty: difficulty, Seed: g.newSeed()}
}

// advance stores a step of run, and tells the player if another window has left run behind.
func (g *game) advance(run *campaign.Playthrough, step func(*campaign.Progress)) {
	g.store.ChangeProgress(func(p *campaign.Progress) {
		if p.LeftBehind(run) {
			g.notices.Warn(notice.Campaign, words.LeftBehind)
		} else {
			g.notices.Drop(notice.Campaign)
		}
		step(p)
	})
}

// load reads a level: a named one, a file, or one of the given files.
func (g *game) load(level string, files fs.FS) (*play.Source, error) {
	return play.Load(content.Source{Mod: g.mod, Level: level, FS: files, Trees: g.options.Trees}, g.notices)
}

// goTo is enter behind a transition.
func (g *game) goTo(run *campaign.Playthrough) {
	g.stack.Transition(func() {
		if err := g.enter(run); err != nil {
			g.failToTitle(err)
		}
	})
}

// enter starts the level that run has come to, or first the choice of an upgrade.
func (g *game) enter(run *campaign.Playthrough) error {
	if choice := g.upgradeChoice(run); choice != nil {
		g.stack.SetStage(screens.Snowfield{})
		g.stack.Open(choice)
		return nil
	}
	source, err := g.load(run.Level, nil)
	if err != nil {
		return err
	}
	run.Level = cmp.Or(source.Name, run.Level) // however it was typed
	if err := g.startLevel(run, source); err != nil {
		return err
	}
	g.advance(run, func(p *campaign.Progress) { p.Arrive(run) })
	return nil
}

// startLevel starts the first attempt at a level, under its title card.
func (g *game) startLevel(run *campaign.Playthrough, source *play.Source) error {
	a, err := g.startAttempt(run, source, play.Checkpoint{})
	if err != nil {
		return err
	}
	a.stage.ShowTitleCard(g.order.Number(run.Level))
	return nil
}

// continueAfterWin goes on from the results to the choice of an upgrade, or else to the next level.
func (g *game) continueAfterWin(run *campaign.Playthrough) {
	if choice := g.upgradeChoice(run); choice != nil {
		g.stack.Replace(choice)
		return
	}
	g.goTo(run)
}
