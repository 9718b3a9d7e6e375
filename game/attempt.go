package game

import (
	"cmp"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/notice"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// attempt joins one try at a level to its playthrough, the saves and the menus. It is the stage's play.Events.
type attempt struct {
	game   *game
	run    *campaign.Playthrough
	source *play.Source
	stage  *play.Play

	scoreToBeat int              // the Horde record when it began
	skipped     campaign.Attempt // the part before its checkpoint
	results     screens.Page     // once it has ended
}

func (g *game) startAttempt(run *campaign.Playthrough, source *play.Source, from play.Checkpoint) (*attempt, error) {
	a := &attempt{game: g, run: run, source: source, scoreToBeat: int(g.store.Progress().Horde.Score)}
	setup := play.Setup{
		Source: source, Seed: run.Seed, Difficulty: run.Difficulty, Upgrades: run.Upgrades,
		HordeRecord: a.scoreToBeat, From: from,
	}
	services := play.Services{
		Input: g.input, Speaker: g.speaker, Settings: g.store.Settings, Notices: g.notices,
		Overlays: &g.overlays, Debugger: g.debugger, Recorder: g.recorder,
	}
	var err error
	a.stage, err = play.New(setup, services, a)
	if err != nil {
		return nil, err
	}
	g.stack.SetStage(a.stage)
	a.skipped = campaign.AttemptIn(a.stage.World())
	return a, nil
}

func (a *attempt) isHorde() bool { return a.source.Level.Mode == levels.Horde }

// setsRecords reports whether its times and scores count. With the user's trees they don't.
func (a *attempt) setsRecords() bool { return a.game.options.Trees == "" }

func (a *attempt) setsHordeRecord() bool {
	return a.setsRecords() && a.run.Level == campaign.HordeLevel
}

// restart starts the level again at once, with no title card.
func (a *attempt) restart() { a.tryAgain(play.Checkpoint{}) }

// retry is restart, but after a death it keeps the lessons that were passed.
func (a *attempt) retry() {
	if a.stage.World().Outcome() == world.Lost && !a.isHorde() {
		a.tryAgain(a.stage.Checkpoint())
		return
	}
	a.restart()
}

func (a *attempt) tryAgain(from play.Checkpoint) {
	g := a.game
	run := a.run
	if a.isHorde() { // another seed brings other waves
		run = g.newPlaythrough(run.Level, run.Difficulty)
	}
	if _, err := g.startAttempt(run, a.source, from); err != nil {
		g.notices.Fail(notice.Level, err)
		return
	}
	g.stack.Uncover()
}

// hasGotSomewhere reports whether giving it up would lose something.
func (a *attempt) hasGotSomewhere() bool {
	const ticksWorthKeeping = 20 * 60
	soFar := campaign.AttemptIn(a.stage.World())
	return a.source.Level.Mode != levels.Lab && (soFar.Kills > 0 || soFar.Ticks > ticksWorthKeeping)
}

func (a *attempt) Paused() {
	g := a.game
	actions := screens.PauseActions{Restart: a.restart, Settings: g.openSettings, ToTitle: g.leaveToTitle}
	actions.AskFirst = a.hasGotSomewhere()
	g.stack.Open(screens.NewPause(g.mod.Rules, a.stage.World().Player(), actions))
}

func (a *attempt) UpgradeOffered() {
	w := a.stage.World()
	choose := func(id string) { a.stage.Step(world.Command{Do: world.Upgrade, Name: id}) }
	a.game.stack.Open(screens.NewUpgradeChoiceInFight(w.Offer(), w.Player().Upgrades, choose, a.game.leaveToTitle))
}

func (a *attempt) Scored() {
	soFar := campaign.AttemptIn(a.stage.World())
	if a.setsHordeRecord() && soFar.Points > a.scoreToBeat {
		a.game.store.ChangeProgress(func(p *campaign.Progress) { p.RecordHorde(soFar) })
	}
}

// Ended stores the outcome at once, so closing the window before or at the results loses nothing.
func (a *attempt) Ended() {
	outcome := campaign.AttemptIn(a.stage.World())
	switch {
	case a.isHorde():
		a.results = a.endHorde(outcome)
	case outcome.Won:
		a.results = a.win(outcome)
	default:
		a.results = a.lose(outcome)
	}
}

func (a *attempt) ResultsDue() { a.game.stack.Replace(a.results) }

func (a *attempt) LevelChanged(source *play.Source, paused bool) error {
	next, err := a.game.startAttempt(a.run, source, play.Checkpoint{})
	if err == nil && paused {
		next.Paused()
	}
	return err
}

func (a *attempt) retryOrLeave() screens.ResultsActions {
	g := a.game
	return screens.ResultsActions{
		Retry: a.retry, ToTitle: g.leaveToTitle,
		Watch: g.watchLatestRun, SaveReplay: func() { g.saveLatestRun(cmp.Or(a.source.Name, a.source.Level.Title)) },
	}
}

func (a *attempt) endHorde(outcome campaign.Attempt) screens.Page {
	a.Scored()
	best := int(a.game.store.Progress().Horde.Score)
	newBest := a.setsHordeRecord() && outcome.Points > a.scoreToBeat && outcome.Points == best
	return screens.NewHordeResults(a.source.Level.Title, outcome, best, newBest, a.retryOrLeave()).Blaming(a.stage.Killer())
}

// finish adds the attempt to its playthrough. What came before its checkpoint has been counted already.
func (a *attempt) finish(p *campaign.Progress, outcome campaign.Attempt) {
	outcome.Ticks -= a.skipped.Ticks
	outcome.Kills -= a.skipped.Kills
	p.Finish(a.run, outcome, a.game.order)
}

func (a *attempt) lose(outcome campaign.Attempt) screens.Page {
	g := a.game
	g.advance(a.run, func(p *campaign.Progress) { a.finish(p, outcome) })
	return screens.NewDeathResults(a.source.Level.Title, outcome, int(a.run.Deaths), a.retryOrLeave()).Blaming(a.stage.Killer())
}

func (a *attempt) win(outcome campaign.Attempt) screens.Page {
	g := a.game
	level := a.run.Level
	win := screens.Win{Attempt: outcome, Title: a.source.Level.Title, Number: g.order.Number(level), OutOf: len(g.order)}
	g.advance(a.run, func(p *campaign.Progress) {
		if a.setsRecords() {
			win.NewBest = p.RecordWin(level, outcome)
		}
		a.finish(p, outcome)
	})
	actions := a.retryOrLeave()
	switch {
	case g.order.IsLast(level):
		actions.Continue = func() { g.stack.Transition(func() { g.showEnding(a.run) }) }
	case win.Number > 0:
		actions.Continue = func() { g.continueAfterWin(a.run) }
	}
	return screens.NewWinResults(win, actions)
}
