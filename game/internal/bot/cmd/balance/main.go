// Command balance has the bot play the game, and prints the tables of docs/balance.md.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/bot/trial"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

var tables = map[string]func(seeds int){"campaign": campaign, "ways": ways, "upgrades": upgrades, "horde": horde}

func main() {
	log.SetFlags(0)
	seeds := flag.Int("seeds", 20, "runs for each figure")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"campaign", "ways", "upgrades", "horde"}
	}
	if *seeds < 1 || slices.ContainsFunc(names, func(name string) bool { return tables[name] == nil }) {
		log.Fatal("usage: balance [-seeds N] [campaign] [ways] [upgrades] [horde], with N at least 1")
	}
	for _, name := range names {
		tables[name](*seeds)
		fmt.Println()
	}
}

// campaign shows each level on normal difficulty, with mixed upgrades.
func campaign(seeds int) {
	header("Level", "Won", "Lost", "Stuck", "Length", "Kills", "Health lost")
	total := 0.0
	for _, level := range campaignLevels() {
		runs := play(trial.Trial{Level: level}, seeds)
		won := runs.That(world.Won)
		total += won.Mean(trial.Seconds)
		row(level, len(won), len(runs.That(world.Lost)), len(runs.That(world.Running)), clock(won.Mean(trial.Seconds)),
			fmt.Sprintf("%.0f", won.Mean(trial.Kills)), fmt.Sprintf("%.1f", runs.Mean(trial.Damage)))
	}
	row("all", "", "", "", clock(total), "", "")
}

// ways shows the wins at each level for each build, difficulty and handicap.
func ways(seeds int) {
	columns := []any{"Wins at level"}
	for i := range campaignLevels() {
		columns = append(columns, i+1)
	}
	header(append(columns, "All", "Stuck", "Length")...)
	way := func(name string, t trial.Trial) {
		cells, wins, stuck, length := []any{name}, 0, 0, 0.0
		for _, t.Level = range campaignLevels() {
			runs := play(t, seeds)
			won := runs.That(world.Won)
			cells, wins, stuck = append(cells, len(won)), wins+len(won), stuck+len(runs.That(world.Running))
			length += won.Mean(trial.Seconds)
		}
		if slices.Contains(cells, 0) { // a level that was never won has no length
			row(append(cells, wins, stuck, "–")...)
			return
		}
		row(append(cells, wins, stuck, clock(length))...)
	}
	for _, build := range bot.Builds(content.Rules()) {
		way(build, trial.Trial{Build: build})
	}
	way("no upgrades", trial.Trial{Build: bot.Bare})
	way("bolt and dash", trial.Trial{Without: world.Nova | world.Bell})
	way("bolt alone", trial.Trial{Without: trial.BoltAlone})
	way("easy", trial.Trial{Difficulty: "easy"})
	way("hard", trial.Trial{Difficulty: "hard"})
}

// upgrades shows what each upgrade is worth by itself, on a level that is hard with none.
func upgrades(seeds int) {
	header("Upgrade", "Build", "Won", "Length")
	alone := func(title, build string, ids ...string) {
		won := play(trial.Trial{Level: "night-shift", Build: bot.Bare, Upgrades: ids}, seeds).That(world.Won)
		row(title, build, len(won), clock(won.Mean(trial.Seconds)))
	}
	alone("none", "")
	for _, u := range content.Rules().Upgrades {
		alone(u.Title, u.Build, u.ID)
	}
}

// horde shows a few runs, each of which costs as much as a hundred of the campaign's.
func horde(seeds int) {
	const most = 4
	header("Seed", "Outcome", "Wave", "Length", "Kills", "Most alive")
	for i, r := range play(trial.Trial{Level: "horde"}, min(seeds, most)) {
		row(i+1, r.Outcome, r.Wave, clock(r.Seconds), r.Kills, r.Crowd)
	}
}

func campaignLevels() (names []string) {
	for _, e := range levels.List() {
		if e.Campaign {
			names = append(names, e.Name)
		}
	}
	return names
}

func play(t trial.Trial, seeds int) trial.Runs {
	runs, err := t.Play(seeds)
	if err != nil {
		log.Fatal(err)
	}
	return runs
}

func header(cells ...any) {
	row(cells...)
	fmt.Println("|---" + strings.Repeat("|--:", len(cells)-1) + "|")
}

func row(cells ...any) {
	for _, cell := range cells {
		fmt.Printf("| %v ", cell)
	}
	fmt.Println("|")
}

func clock(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }
