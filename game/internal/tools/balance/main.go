// Balance has the bot play the game, and prints the tables of docs/balance.md.
//
//	make balance ARGS='-seeds 80 campaign'
package main

import (
	"flag"
	"fmt"
	"log"
)

// tables print one table each, with so many runs for each figure.
var tables = map[string]func(seeds int){
	"campaign": printCampaign,
	"ways":     printWays,
	"upgrades": printUpgrades,
	"horde":    printHorde,
}

const usage = "usage: balance [-seeds N] [campaign] [ways] [upgrades] [horde], with N at least 1"

func main() {
	log.SetFlags(0)
	seeds := flag.Int("seeds", 20, "runs for each figure")
	flag.Parse()
	if *seeds < 1 {
		log.Fatal(usage)
	}
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"campaign", "ways", "upgrades", "horde"}
	}
	for _, name := range names {
		if tables[name] == nil {
			log.Fatalf("there is no table %q\n%s", name, usage)
		}
	}
	for _, name := range names {
		tables[name](*seeds)
		fmt.Println()
	}
}
