// Balance has the bots play the game, and prints the tables of docs/balance.md.
//
//	make balance ARGS='-seeds 80 campaign'
//	make balance ARGS='-seeds 8 -levels ram-run campaign runs'
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/game/internal/bot"
)

// A table is one that the command can print.
type table struct {
	name, about string
	print       func(*study)
}

var tables = []table{
	{"aims", "each aim of the campaign, and whether it is met", printAims},
	{"campaign", "each level, by both bots", printCampaign},
	{"trees", "what the trees cost the shooter, against enemies who only chase and attack", printTrees},
	{"cogs", "what the reader pulls and fits", printCogs},
	{"branches", "the parts of the kinds' trees that never ran", printBranches},
	{"ways", "wins with each build, difficulty and handicap", printWays},
	{"runs", "each run of one bot: how and where it ended, and what hurt it", printRuns},
	{"upgrades", "each upgrade by itself", printUpgrades},
	{"horde", "a few runs of Horde, which take minutes", printHorde},
}

var usualTables = []string{"aims", "campaign", "trees", "cogs", "branches"}

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("balance", flag.ExitOnError)
	seeds := flags.Int("seeds", 20, "runs for each figure, with the seeds from 1")
	levels := flags.String("levels", strings.Join(campaignLevels(), ","), "built-in levels or maps, with commas between")
	style := flags.String("bot", string(bot.Reader), "who plays for the tables runs, upgrades and horde: reader or shooter")
	difficulty := flags.String("difficulty", "", "for the table runs: easy, normal or hard")
	flags.Usage = func() {
		fmt.Fprintf(flags.Output(), "usage: balance [flags] [table ...]\n\nThe tables, by default %s:\n", strings.Join(usualTables, ", "))
		for _, t := range tables {
			fmt.Fprintf(flags.Output(), "  %-9s %s\n", t.name, t.about)
		}
		fmt.Fprintln(flags.Output(), "\nThe flags:")
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	s := newStudy(*seeds, strings.Split(*levels, ","), out)
	s.chosen = setup{Bot: bot.Style(*style), Difficulty: *difficulty}
	if *seeds < 1 {
		return fmt.Errorf("-seeds must be 1 or more, not %d", *seeds)
	}
	if !slices.Contains(styles, s.chosen.Bot) {
		return fmt.Errorf("-bot must be reader or shooter, not %q", *style)
	}
	chosen, err := findTables(flags.Args())
	if err != nil {
		return err
	}
	for _, t := range chosen {
		t.print(s)
		s.printf("\n")
	}
	return s.err
}

func findTables(names []string) ([]table, error) {
	if len(names) == 0 {
		names = usualTables
	}
	var found []table
	for _, name := range names {
		i := slices.IndexFunc(tables, func(t table) bool { return t.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no table %q: -help lists them, and flags go before them", name)
		}
		found = append(found, tables[i])
	}
	return found, nil
}
