package game

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// A journey leads from a level through those that follow it, gathering upgrades.
// The one that New game starts is the saved campaign. Any other, from level
// select or the command line, is a detour that leaves that one alone.
func (g *game) newJourney(level, difficulty string) *save.Campaign {
	j := &save.Campaign{Level: level, Difficulty: difficulty, Seed: uint64(rand.Uint32())}
	if g.options.Seed != nil {
		j.Seed = *g.options.Seed
	}
	return j
}

// earned returns upgrades such as a player would have on coming to a level of the campaign.
func (g *game) earned(level string, seed uint64) []string {
	upgrades, _ := bot.Upgrades(g.rules, strings.ToLower(level), bot.Mixed, seed) // only an unknown build fails
	return upgrades
}

// resume goes on with a journey, behind a transition.
func (g *game) resume(j *save.Campaign) {
	g.store.Save()
	g.wipe.to(func() {
		if err := g.begin(j); err != nil {
			g.showTitle()
			g.notices.warn(aboutLevel, err.Error())
		}
	})
}

// begin starts the level that a journey has come to, or first the choice of an upgrade.
func (g *game) begin(j *save.Campaign) error {
	if choice := newUpgradePage(g, j); choice != nil {
		g.setStage(snowfield{})
		g.open(choice)
		return nil
	}
	src, err := g.load(j.Level, nil)
	if err != nil {
		return err
	}
	j.Level = cmp.Or(src.Name, j.Level) // however it was typed
	p, err := g.play(j, src)
	if err != nil {
		return err
	}
	p.announce(g)
	if j == g.store.Progress.Campaign {
		record := g.store.Progress.Levels[j.Level]
		record.Difficulty, record.Upgrades = j.Difficulty, slices.Clone(j.Upgrades)
		g.store.Progress.Levels[j.Level] = record
		g.store.Save()
	}
	return nil
}

// conclude books a try that has just been won or lost, and returns the page that follows.
// It saves at once, so closing the window at the results loses nothing.
func (g *game) conclude(p *play) page {
	defer g.store.Save()
	j := p.journey
	j.Ticks += save.Number(p.world.Tick())
	j.Kills += save.Number(p.world.Score().Kills)
	switch {
	case p.world.Level().Mode == levels.Horde:
		return g.hordeResults(p)
	case p.world.Outcome() == world.Lost:
		j.Deaths++
		return g.deathResults(p)
	}
	return g.levelResults(p)
}

func (g *game) newResults(p *play, heading string) *resultsPage {
	return &resultsPage{
		sheet: sheet{fixed: true, deaf: 0.4}, heading: heading, subheading: p.world.Level().Title,
		choices: []ui.Item{{Label: words.PlayAgain, Do: func() { p.retry(g) }}, {Label: words.ToTitle, Do: g.leaveToTitle}},
	}
}

func (g *game) levelResults(p *play) page {
	j, score, ticks := p.journey, p.world.Score(), save.Number(p.world.Tick())
	results := g.newResults(p, words.Cleared)
	time, unseen := figure{label: words.Time, value: clockTime(int(ticks))}, figure{label: words.Unseen, value: words.No}
	if score.Spotted == 0 {
		unseen.value, unseen.note = words.Yes, "★"
	}
	if record, reached := g.store.Progress.Levels[j.Level]; reached && g.options.Trees == "" {
		if ticks < record.BestTicks {
			time.note = words.NewBest
		}
		if ticks < record.BestTicks || record.BestTicks == 0 {
			record.BestTicks = ticks
		}
		record.Unseen = record.Unseen || score.Spotted == 0
		g.store.Progress.Levels[j.Level] = record
	}
	results.figures = []figure{time, count(words.Kills, score.Kills), count(words.BestChain, score.BestChain), unseen}

	results.level = g.campaign.number(j.Level)
	switch n := results.level; {
	case n == len(g.campaign.levels):
		if j == g.store.Progress.Campaign {
			g.store.Progress.Campaign = nil
		}
		results.choices = []ui.Item{{Label: words.Continue, Do: func() { g.wipe.to(func() { g.showEnding(j) }) }}}
	case n > 0:
		j.Level, j.Choosing = g.campaign.levels[n], true
		results.choices = []ui.Item{{Label: words.Continue, Do: func() {
			if choice := newUpgradePage(g, j); choice != nil {
				g.replace(choice)
			} else {
				g.resume(j)
			}
		}}}
	}
	return results
}

func (g *game) hordeResults(p *play) page {
	score, best := p.world.Score(), &g.store.Progress.Horde
	points := count(words.Score, score.Points)
	if p.ranked(g) {
		points.note = words.NewBest
	}
	results := g.newResults(p, words.Overrun)
	results.lost = true
	results.figures = []figure{
		points, count(words.Best, best.Score), count(words.Wave, score.Wave),
		count(words.Kills, score.Kills), count(words.BestChain, score.BestChain),
		{label: words.Time, value: clockTime(p.world.Tick())},
	}
	return results
}

// ranked makes the score of a game of Horde the best, if it is, and reports
// that. Only the built-in arena with the built-in trees counts.
func (p *play) ranked(g *game) bool {
	score, best := p.world.Score(), &g.store.Progress.Horde
	if p.journey.Level != "horde" || g.options.Trees != "" || score.Points <= int(best.Score) {
		return false
	}
	*best = save.Score{Score: save.Number(score.Points), Wave: save.Number(score.Wave)}
	return true
}
