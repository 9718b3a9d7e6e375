// Soak plays long runs with effects, reloads and snapshots thrown in, and checks after every
// tick that the simulation still makes sense. It saves each failure as a replay.
//
//	make soak ARGS='-first 5000'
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
)

var (
	ticks  = flag.Int64("ticks", 10_000_000, "how many ticks to simulate in all")
	length = flag.Int("length", 7200, "the most ticks of one scenario")
	first  = flag.Uint64("first", 0, "the number of the first scenario")
	dir    = flag.String("dir", filepath.Join("dist", "soak"), "where to save the failures")
)

func main() {
	flag.Parse()
	log.SetFlags(0)
	if *ticks < 1 || *length < 1 {
		log.Fatal("-ticks and -length must be at least 1")
	}
	bar := progressbar.Default(*ticks, "ticks")
	var done, failures atomic.Int64
	var scenarios atomic.Uint64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for done.Load() < *ticks {
				n := *first + scenarios.Add(1) - 1
				s, err := newScenario(n)
				if err != nil {
					log.Fatal(err)
				}
				if err := s.run(*length); err != nil {
					failures.Add(1)
					log.Printf("\n%v\n%s", err, saveReplay(s))
				}
				total := done.Add(int64(len(s.inputs)))
				_ = bar.Set64(min(total, *ticks)) // a bar that fails to draw does no harm
			}
		})
	}
	workers.Wait()
	fmt.Printf("%d ticks in %d scenarios, %d failed\n", done.Load(), scenarios.Load(), failures.Load())
	if failures.Load() > 0 {
		os.Exit(1)
	}
}

// saveReplay saves a scenario, and returns a note for the user. Saving runs the scenario
// again, so one that panicked does so again, and its replay ends there.
func saveReplay(s *scenario) (note string) {
	path := filepath.Join(*dir, fmt.Sprintf("scenario-%d.replay", s.number))
	note = "saved as " + path
	defer func() { _ = recover() }()
	err := os.MkdirAll(*dir, 0o755)
	if err == nil {
		err = replay.Save(path, s.config, s.inputs)
	}
	if err != nil {
		return "not saved: " + err.Error()
	}
	return note
}
