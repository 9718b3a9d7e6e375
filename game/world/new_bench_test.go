package world_test

import (
	"runtime"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/world"
)

// BenchmarkNew starts a world of 30 enemies: one that reads the tables and the trees, and one that shares the last one's.
func BenchmarkNew(b *testing.B) {
	level := crowdLevel(30, true)
	run := func(name string, c world.Config) {
		b.Run(name, func(b *testing.B) {
			start := func() *world.World {
				w, err := world.New(c)
				if err != nil {
					b.Fatal(err)
				}
				return w
			}
			start()
			for b.Loop() {
				start()
			}
			before := heapBytes()
			worlds := make([]*world.World, 50)
			for i := range worlds {
				worlds[i] = start()
			}
			b.ReportMetric((heapBytes()-before)/1000/float64(len(worlds)), "kB")
			runtime.KeepAlive(worlds)
		})
	}
	run("first", world.Config{Level: level, Registry: ai.Registry()})
	run("again", world.Config{Level: level})
}
