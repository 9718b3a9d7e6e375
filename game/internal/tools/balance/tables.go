package main

import (
	"fmt"
	"log"
	"strings"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// printCampaign shows each level on normal difficulty, with mixed upgrades.
func printCampaign(seeds int) {
	printHeader("Level", "Won", "Lost", "Stuck", "Length", "Kills", "Health lost")
	totalSeconds := 0.0
	for _, level := range campaignLevels() {
		all := mustPlay(setup{Level: level}, seeds)
		won := all.won()
		totalSeconds += won.meanSeconds()
		printRow(level, len(won), len(all.lost()), len(all.stuck()),
			formatDuration(won.meanSeconds()),
			fmt.Sprintf("%.0f", won.meanKills()),
			fmt.Sprintf("%.1f", all.meanDamage()))
	}
	printRow("all", "", "", "", formatDuration(totalSeconds), "", "")
}

// printWays shows the wins at each level for each build, difficulty and handicap.
func printWays(seeds int) {
	columns := []any{"Wins at level"}
	for i := range campaignLevels() {
		columns = append(columns, i+1)
	}
	printHeader(append(columns, "All", "Stuck", "Length")...)
	for _, build := range bot.Builds(content.Rules()) {
		printWay(build, setup{Build: build}, seeds)
	}
	printWay("no upgrades", setup{Build: bot.Bare}, seeds)
	printWay("bolt and dash", setup{Without: ^(world.Bolt | world.Dash)}, seeds)
	printWay("bolt alone", setup{Without: allButBolt}, seeds)
	printWay("easy", setup{Difficulty: "easy"}, seeds)
	printWay("hard", setup{Difficulty: "hard"}, seeds)
}

// printWay plays every level of the campaign with one setup, and prints its row.
func printWay(name string, s setup, seeds int) {
	cells := []any{name}
	var wins, stuck int
	var seconds float64
	wonEveryLevel := true
	for _, level := range campaignLevels() {
		s.Level = level
		all := mustPlay(s, seeds)
		won := all.won()
		cells = append(cells, len(won))
		wins += len(won)
		stuck += len(all.stuck())
		seconds += won.meanSeconds()
		wonEveryLevel = wonEveryLevel && len(won) > 0
	}
	length := "–" // a level that was never won has no length
	if wonEveryLevel {
		length = formatDuration(seconds)
	}
	printRow(append(cells, wins, stuck, length)...)
}

// printUpgrades shows what each upgrade is worth by itself, on a level that is hard with none.
func printUpgrades(seeds int) {
	printHeader("Upgrade", "Build", "Won", "Length")
	printUpgrade := func(title, build string, ids ...string) {
		won := mustPlay(setup{Level: "night-shift", Build: bot.Bare, Upgrades: ids}, seeds).won()
		printRow(title, build, len(won), formatDuration(won.meanSeconds()))
	}
	printUpgrade("none", "")
	for _, u := range content.Rules().Upgrades {
		printUpgrade(u.Title, u.Build, u.ID)
	}
}

// printHorde shows only a few runs, since each costs as much as a hundred of the campaign's.
func printHorde(seeds int) {
	const maxSeeds = 4
	printHeader("Seed", "Outcome", "Wave", "Length", "Kills", "Most alive")
	for i, r := range mustPlay(setup{Level: "horde"}, min(seeds, maxSeeds)) {
		printRow(i+1, r.Outcome, r.Wave, formatDuration(r.Seconds), r.Kills, r.MostAlive)
	}
}

func campaignLevels() []string {
	var names []string
	for _, level := range levels.List() {
		if level.Campaign {
			names = append(names, level.Name)
		}
	}
	return names
}

func mustPlay(s setup, seeds int) results {
	all, err := s.play(seeds)
	if err != nil {
		log.Fatal(err)
	}
	return all
}

// printHeader starts a Markdown table whose columns after the first are aligned right.
func printHeader(cells ...any) {
	printRow(cells...)
	fmt.Println("|---" + strings.Repeat("|--:", len(cells)-1) + "|")
}

func printRow(cells ...any) {
	for _, cell := range cells {
		fmt.Printf("| %v ", cell)
	}
	fmt.Println("|")
}

func formatDuration(seconds float64) string {
	return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60)
}
