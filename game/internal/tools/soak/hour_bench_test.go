package main

import (
	"runtime"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/world"
)

// BenchmarkHour reports the heap after a simulated hour as a ratio to that after
// ten minutes, in a level where the bot fights enemies that keep coming back.
func BenchmarkHour(b *testing.B) {
	const minute = 60 * entities.TicksPerSecond
	for b.Loop() {
		w, err := world.New(world.Config{Level: randomLevel(1)})
		if err != nil {
			b.Fatal(err)
		}
		player := bot.Shooter.New(1)
		heapAt := func(tick int) float64 {
			for w.Tick() < tick {
				w.Step(player.Input(w))
			}
			runtime.GC()
			var m runtime.MemStats
			runtime.ReadMemStats(&m)
			return float64(m.HeapAlloc)
		}
		early := heapAt(10 * minute)
		b.ReportMetric(heapAt(60*minute)/early, "heap-ratio")
		b.ReportMetric(float64(w.Score().Kills), "kills")
	}
}
