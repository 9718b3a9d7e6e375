package world_test

import (
	"testing"
	"time"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// BenchmarkFork stops a bot 15 seconds into each campaign level. It times a fork and 120 ticks
// of that, against the same ticks in the world itself.
func BenchmarkFork(b *testing.B) {
	const ahead = 120
	for _, entry := range levels.List() {
		if !entry.Campaign {
			continue
		}
		b.Run(entry.Name, func(b *testing.B) {
			level, err := levels.Load(levels.Builtin(), entry.Path, content.Known(""))
			if err != nil {
				b.Fatal(err)
			}
			w, err := world.New(world.Config{Level: level, Seed: 1})
			if err != nil {
				b.Fatal(err)
			}
			player := bot.Shooter.New(1)
			for w.Tick() < seconds(15) {
				w.Step(player.Input(w))
			}
			start := w.Snapshot()
			var fork *world.World
			var copying, forked, direct time.Duration
			run := func(w *world.World) time.Duration {
				began := time.Now()
				for range ahead {
					w.Step(world.Input{})
				}
				return time.Since(began)
			}
			for b.Loop() {
				began := time.Now()
				fork = w.Fork(fork)
				copying += time.Since(began)
				forked += run(fork)
				direct += run(w)
				_ = w.Restore(start) // it is this world's
			}
			b.ReportMetric(float64(copying.Nanoseconds())/1000/float64(b.N), "copy-µs")
			b.ReportMetric(float64(direct.Microseconds())/float64(b.N), "ticks-µs")
			b.ReportMetric(float64(copying+forked)/float64(direct), "fork/ticks")
		})
	}
}
