package foresight_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// BenchmarkForecast times what a frame under Insight spends on the forecast, with a player who stands
// still and one who walks, and so needs a new forecast after every tick. An operation is one frame.
func BenchmarkForecast(b *testing.B) {
	worlds := map[string]*world.World{"campaign": largestFight(b)}
	names := []string{"campaign"}
	for _, grunts := range []int{80, 380} {
		name := fmt.Sprint("horde_", grunts)
		worlds[name] = crowd(b, grunts)
		names = append(names, name)
	}
	for _, name := range names {
		b.Run(name+"/still", func(b *testing.B) { benchmarkLooking(b, worlds[name], 0) })
		b.Run(name+"/walking", func(b *testing.B) { benchmarkLooking(b, worlds[name], 1) })
	}
}

func benchmarkLooking(b *testing.B, from *world.World, pace float64) {
	w := from.Fork(nil)
	w.Player().Ghost = true
	var f foresight.Forecaster
	settle(&f, w, world.Input{})
	var frames []time.Duration
	var spent time.Duration
	for b.Loop() {
		if len(frames)%framesPerTick == 0 {
			in := world.NewInput(geom.Dir(float64(3*w.Tick())).Scale(pace), geom.Vec{}, 0)
			w.Step(in)
			f.Observe(w, in)
		}
		began := time.Now()
		f.Look(w, world.Input{})
		frames = append(frames, time.Since(began))
		spent += frames[len(frames)-1]
	}
	slices.Sort(frames)
	b.ReportMetric(spent.Seconds()*1000/float64(len(frames)), "mean-ms")
	b.ReportMetric(frames[len(frames)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(len(w.Enemies())), "enemies")
}

// largestFight returns the moment of the bot's campaign at which the most enemies see the player.
func largestFight(b *testing.B) (largest *world.World) {
	most := 0
	for _, level := range levels.List() {
		w := start(b, level.Name)
		for player := bot.Shooter.New(1); level.Campaign && w.Tick() < 12000 && w.Outcome() == world.Running; {
			w.Step(player.Input(w))
			if watcher(w, most+1) != nil {
				most++
				largest = w.Fork(nil)
			}
		}
	}
	return largest
}
