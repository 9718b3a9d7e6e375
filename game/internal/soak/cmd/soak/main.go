// Soak runs trials until it has simulated enough ticks, and saves each failure as a replay.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/schollz/progressbar/v3"

	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/soak"
)

var (
	ticks  = flag.Int64("ticks", 10_000_000, "how many ticks to simulate in all")
	length = flag.Int("length", 7200, "the most ticks of one trial")
	first  = flag.Uint64("first", 0, "the number of the first trial")
	dir    = flag.String("dir", filepath.Join("dist", "soak"), "where to save the failures")
)

func main() {
	flag.Parse()
	log.SetFlags(0)
	bar := progressbar.Default(*ticks, "ticks")
	var done, failures atomic.Int64
	var trials atomic.Uint64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for done.Load() < *ticks {
				n := *first + trials.Add(1) - 1
				trial, err := soak.NewTrial(n)
				if err != nil {
					log.Fatal(err)
				}
				if err := trial.Run(*length); err != nil {
					failures.Add(1)
					log.Printf("\n%v\n%s", err, save(trial, n))
				}
				_ = bar.Set64(min(done.Add(int64(len(trial.Inputs))), *ticks)) // only a bar
			}
		})
	}
	workers.Wait()
	fmt.Printf("%d ticks in %d trials, %d failed\n", done.Load(), trials.Load(), failures.Load())
	if failures.Load() > 0 {
		os.Exit(1)
	}
}

// save says where the trial's replay is. Saving runs the trial again, so one that
// panicked does so again, and its replay ends there.
func save(t *soak.Trial, n uint64) (note string) {
	path := filepath.Join(*dir, fmt.Sprintf("trial-%d.replay", n))
	note = "saved as " + path
	defer func() { _ = recover() }()
	err := os.MkdirAll(*dir, 0o755)
	if err == nil {
		err = replay.Save(path, t.Config, t.Inputs)
	}
	if err != nil {
		return "not saved: " + err.Error()
	}
	return note
}
