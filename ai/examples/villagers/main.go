// Villagers is the tree engine's worked example: a village with no window, whose people
// reserve sites, wait for slow paths, and share one subtree with different arguments.
//
//	go run ./ai/examples/villagers
//
// village.go is the world, nodes.go is what a tree can do in it, and trees/ has the trees.
// One of those has a mistake in it, left there for the debugger to find: a villager starves.
// Run it with -seconds 0 -speed 1, and open the URL that it prints.
package main

import (
	"embed"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"time"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/ai/treefile"
)

//go:embed trees
var embedded embed.FS

func main() {
	seconds := flag.Int("seconds", 120, "how long the village runs; 0 is for ever")
	speed := flag.Float64("speed", 20, "how many of its seconds pass in one of yours")
	folder := flag.String("trees", "", "a folder of trees, in place of the built-in ones")
	flag.Parse()

	trees, _ := fs.Sub(embedded, "trees") // the path is valid
	if *folder != "" {
		trees = os.DirFS(*folder)
	}
	village, err := newVillage(trees)
	if err != nil {
		log.Fatal(err)
	}

	debugger, err := btdebug.Serve(btdebug.WithTitle("Villagers"), btdebug.WithFrameRate(ticksPerSecond))
	if err != nil {
		log.Fatal(err)
	}
	btdebug.UseTrees(debugger, registry, treefile.Dir(trees, ".")).Dir = *folder
	for _, p := range village.villagers {
		btdebug.Attach(debugger, p.name, p.brain)
	}

	frames := time.Tick(time.Duration(step / *speed * float64(time.Second)))
	for *seconds == 0 || village.ticks < *seconds*ticksPerSecond {
		<-frames
		if !debugger.Frame() {
			continue
		}
		village.tick()
		if village.ticks%(30*ticksPerSecond) == 0 {
			fmt.Print(village)
		}
	}
}
