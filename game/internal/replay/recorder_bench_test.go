package replay

import (
	"fmt"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// spawnCrowd returns the input that fills the Horde's arena with hunters.
func spawnCrowd(c world.Config, enemies int) (in world.Input) {
	width, height := c.Level.Grid.Size()
	for i := range enemies {
		at := geom.TileCentre(i*7919%width, i*7919/width%height)
		in.Commands = append(in.Commands, world.Command{Do: world.Spawn, Name: "grunt", At: at, Amount: 1})
	}
	return in
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2])
}

// BenchmarkRecordingAHorde is a second of play. It reports what recording adds
// to the ticks that it weighs on, as shares of the tick itself.
func BenchmarkRecordingAHorde(b *testing.B) {
	for _, enemies := range []int{1000, 5000} {
		b.Run(fmt.Sprint(enemies), func(b *testing.B) {
			c := builtin("horde")
			c.Script = world.Still
			w := must(world.New(c))
			r := Record(io.Discard, c, w)
			r.Step(spawnCrowd(c, enemies))
			var steps, views, hashes []time.Duration
			for b.Loop() {
				for range ticksPerSecond {
					r.Before(world.Input{})
					began := time.Now()
					w.Step(world.Input{})
					stepped := time.Now()
					r.After(world.Input{})
					steps = append(steps, stepped.Sub(began))
					if w.Tick()%ticksPerSecond == 0 {
						hashes = append(hashes, time.Since(stepped))
					} else if w.Tick()%ViewInterval == 0 {
						views = append(views, time.Since(stepped))
					}
				}
			}
			if err := r.Close(); err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(median(steps)/1e6, "tick-ms")
			b.ReportMetric(median(views)/median(steps), "view/tick")
			b.ReportMetric(median(hashes)/median(steps), "hash/tick")
		})
	}
}
