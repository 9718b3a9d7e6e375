package main

import (
	"fmt"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
)

// printCampaign shows each level with mixed upgrades.
func printCampaign(s *study) {
	s.printHeader("Level", "Reader wins", "Shooter wins", "Shooter on easy", "Stuck", "Length", "Health lost", "Rewired", "Infighting", "Fired twice")
	printLevels := func(name string, levels ...string) {
		read := s.play(reader, levels...)
		shot := s.play(shooter, levels...)
		easy := s.play(easyShooter, levels...)
		both := func(format func(results) string) string { return format(read) + " / " + format(shot) }
		s.printRow(name, len(read.won()), len(shot.won()), len(easy.won()),
			len(read.stuck())+len(shot.stuck())+len(easy.stuck()),
			formatDuration(s.length(reader, levels))+" / "+formatDuration(s.length(shooter, levels)),
			both(func(rs results) string { return fmt.Sprintf("%.1f", rs.meanDamage()) }),
			fmt.Sprintf("%.1f", ratio(float64(read.rewired().sum()), float64(len(read)))),
			fmt.Sprintf("%.1f", read.meanInfighting()),
			both(func(rs results) string { return formatShare(rs.firedTwice()) }))
	}
	for _, level := range s.levels {
		printLevels(level, level)
	}
	if len(s.levels) > 1 {
		printLevels("all", s.levels...)
	}
}

// length returns the seconds that it takes to win some levels in a row, or 0 if one was never won.
func (s *study) length(way setup, levels []string) (seconds float64) {
	for _, level := range levels {
		won := s.play(way, level).won()
		if len(won) == 0 {
			return 0
		}
		seconds += won.meanSeconds()
	}
	return seconds
}

// printTrees shows the health that the shooter loses in a minute.
func printTrees(s *study) {
	s.printHeader("Level", "The game's trees", "Plain trees", "Ratio")
	printLevels := func(name string, levels ...string) {
		s.printRow(name,
			fmt.Sprintf("%.1f", s.play(shooter, levels...).damageRate()),
			fmt.Sprintf("%.1f", s.play(plainShooter, levels...).damageRate()),
			fmt.Sprintf("%.2f", s.treeFactor(levels...)))
	}
	for _, level := range s.treeLevels() {
		printLevels(level, level)
	}
	if len(s.treeLevels()) > 1 {
		printLevels("all", s.treeLevels()...)
	}
}

// printCogs shows each cog's share of the reader's pulls and fits in the later levels.
func printCogs(s *study) {
	rewired := s.play(reader, s.laterLevels()...).rewired()
	for _, cog := range content.Rules().Cogs {
		rewired[cog.Name] += 0 // so that the unused are listed
	}
	s.printHeader("Cog", "Pulled or fitted", "Share")
	for _, cog := range rewired.ranked() {
		s.printRow("`"+cog+"`", rewired[cog], formatShare(rewired.share(cog)))
	}
}

// printWays shows the wins at each level for each build, difficulty and handicap.
func printWays(s *study) {
	columns := []any{"Wins at level"}
	for i := range s.levels {
		columns = append(columns, i+1)
	}
	s.printHeader(append(columns, "All", "Stuck")...)
	printWay := func(name string, way setup) {
		cells := []any{fmt.Sprintf("%s, %s", way.Bot, name)}
		for _, level := range s.levels {
			cells = append(cells, len(s.play(way, level).won()))
		}
		all := s.play(way, s.levels...)
		s.printRow(append(cells, len(all.won()), len(all.stuck()))...)
	}
	for _, build := range bot.Reader.Builds(content.Rules()) {
		printWay(build, setup{Bot: bot.Reader, Build: build})
	}
	printWay("no upgrades", setup{Bot: bot.Reader, Build: bot.Bare})
	printWay("hard", setup{Bot: bot.Reader, Difficulty: "hard"})
	printWay("hard", setup{Bot: bot.Shooter, Difficulty: "hard"})
	printWay("bolt alone", setup{Bot: bot.Shooter, Without: allButBolt})
}

// printRuns shows each run of the chosen bot, for the designer of a level.
func printRuns(s *study) {
	s.printHeader("Level", "Seed", "Outcome", "Length", "At tile", "Kills", "Infighting", "Hurt by", "Rewired")
	for _, level := range s.levels {
		for i, r := range s.play(s.chosen, level) {
			x, y := r.End.Tile()
			s.printRow(level, i+1, r.Outcome, formatDuration(r.Seconds), fmt.Sprintf("%d,%d", x, y), r.Kills, r.Infighting, r.HurtBy, r.Rewired)
		}
	}
}

// printUpgrades shows what each upgrade is worth by itself, on a level that is hard with none.
func printUpgrades(s *study) {
	s.printHeader("Upgrade", "Build", "Won", "Length")
	printUpgrade := func(title, build, id string) {
		won := s.play(setup{Bot: s.chosen.Bot, Build: bot.Bare, Upgrade: id}, "night-shift").won()
		s.printRow(title, build, len(won), formatDuration(won.meanSeconds()))
	}
	printUpgrade("none", "", "")
	for _, u := range content.Rules().Upgrades {
		printUpgrade(u.Title, u.Build, u.ID)
	}
}

// printHorde shows only a few runs, since each costs as much as a hundred of the campaign's.
func printHorde(s *study) {
	const maxSeeds = 4
	if s.err != nil {
		return
	}
	var runs results
	runs, s.err = setup{Level: "horde", Bot: s.chosen.Bot}.play(min(s.seeds, maxSeeds))
	s.printHeader("Seed", "Outcome", "Wave", "Length", "Kills", "Most alive")
	for i, r := range runs {
		s.printRow(i+1, r.Outcome, r.Wave, formatDuration(r.Seconds), r.Kills, r.MostAlive)
	}
}
