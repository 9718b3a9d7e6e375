package main

import (
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
)

// printAims shows what the campaign is tuned for. The figures are pooled over the levels from the third on.
func printAims(s *study) {
	later := s.laterLevels()
	read := s.play(reader, later...)
	shot := s.play(shooter, later...)
	easy := s.play(easyShooter, later...)
	s.printHeader("Aim", "Wanted", "Measured", "Met")
	aim := func(name, wanted string, measured any, met bool) {
		s.printRow(name, wanted, measured, map[bool]string{true: "yes", false: "**no**"}[met])
	}
	atLeast := func(name string, least, figure float64) {
		aim(name, fmt.Sprintf("%g or more", least), fmt.Sprintf("%.2f", figure), figure >= least)
	}
	shareAtLeast := func(name string, least, share float64) {
		aim(name, formatShare(least)+" or more", formatShare(share), share >= least)
	}

	shareAtLeast("The reader wins", 0.75, read.winRate())
	readerWins, shooterWins := len(read.won()), len(shot.won())
	aim("Its wins to the shooter's", "2 to 1 or more", fmt.Sprintf("%d to %d", readerWins, shooterWins), readerWins >= 2*shooterWins)
	shareAtLeast("On easy the shooter wins", 0.75, easy.winRate())
	stuck := len(slices.Concat(read, shot, easy).stuck())
	aim("Stuck runs among those", "0", stuck, stuck == 0)
	atLeast("The shooter's loss of health, over that with plain trees", 1.4, s.treeFactor(s.treeLevels()...))
	atLeast("Enemies killed by enemies, in a run of the reader", 2, read.meanInfighting())
	rewired := read.rewired()
	top := rewired.top()
	aim("The most used cog's share", "40% or less", fmt.Sprintf("%s (`%s`)", formatShare(rewired.share(top)), top), rewired.share(top) <= 0.4)
	shareAtLeast("Grunts that fired twice before they died, against the reader", 0.75, read.firedTwice())
	shareAtLeast("The same against the shooter", 0.75, shot.firedTwice())
	idle := len(s.idleBranches())
	aim("Leaves of the kinds' trees that never ran", "0", idle, idle == 0)
	builds := bot.Reader.Builds(content.Rules())
	finishing := slices.DeleteFunc(slices.Clone(builds), func(build string) bool { return !s.finishes(build) })
	aim("Builds with which the reader wins every level", fmt.Sprint(len(builds)), len(finishing), len(finishing) == len(builds))
	shareAtLeast("The reader wins the first level", 0.9, s.play(reader, campaignLevels()[0]).winRate())
}

// treeFactor returns how many times as fast the shooter loses health as it does against plain trees.
func (s *study) treeFactor(levels ...string) float64 {
	return ratio(s.play(shooter, levels...).damageRate(), s.play(plainShooter, levels...).damageRate())
}

// finishes reports whether the reader wins each of the later levels at least once with a build.
func (s *study) finishes(build string) bool {
	return !slices.ContainsFunc(s.laterLevels(), func(level string) bool {
		way := setup{Level: level, Bot: bot.Reader, Build: build}
		first, err := way.play(1)
		if err == nil && len(first.won()) > 0 {
			return false // which saves playing the other seeds
		}
		return len(s.play(way, level).won()) == 0
	})
}
