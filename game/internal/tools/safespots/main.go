// Safespots searches the floor of levels for spots from which a standing player kills
// an alerted enemy that neither answers nor gets away. It fails if it finds one.
//
//	make safespots ARGS='-every 10 ram-run my.tmx'
//
// With no level named it searches the campaign. docs/ai.md has the rules of a duel.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"text/tabwriter"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
)

func main() {
	log.SetFlags(0)
	every := flag.Int("every", 1, "try only one spot in so many")
	seed := flag.Uint64("seed", 1, "of the enemies' random numbers")
	list := flag.Int("list", 10, "safe spots to list for each level")
	flag.Parse()
	if *every < 1 || *list < 0 {
		log.Fatal("usage: safespots [-every N] [-seed N] [-list N] [LEVEL...], with -every at least 1 and -list at least 0")
	}
	names := flag.Args()
	if len(names) == 0 {
		names = campaign()
	}
	var all findings
	for _, name := range names {
		loaded, err := content.Load(content.Source{Level: name})
		if err != nil {
			log.Fatal(err)
		}
		found, err := search(loaded.Config(*seed), *every)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %d enemies, %d dummies left out, %d safe spots\n", name, found.enemies, found.dummies, len(found.safe))
		for _, spot := range found.safe[:min(*list, len(found.safe))] {
			fmt.Println(" ", spot)
		}
		all.add(found)
	}
	printTable(os.Stdout, all)
	if len(all.safe) > 0 {
		log.Fatalf("%d safe spots", len(all.safe))
	}
}

func campaign() (names []string) {
	for _, level := range levels.List() {
		if level.Campaign {
			names = append(names, level.Name)
		}
	}
	return names
}

// printTable prints how the duels ended, for each kind of enemy.
func printTable(out io.Writer, f findings) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	printRow := func(name string, t tally) {
		fmt.Fprintf(table, "%s\t%d\t", name, t.duels())
		for _, count := range t {
			fmt.Fprintf(table, "%d\t", count)
		}
		fmt.Fprintln(table)
	}
	fmt.Fprint(table, "\nkind\tduels\t")
	for _, name := range endingNames {
		fmt.Fprintf(table, "%s\t", name)
	}
	fmt.Fprintln(table)
	for _, kind := range f.kinds() {
		printRow(kind, f.byKind[kind])
	}
	printRow("all", f.total())
	table.Flush()
}
