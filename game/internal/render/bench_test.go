package render_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/render/botrun"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// BenchmarkFrame times whole frames at 1280×720, the GPU's share included, and gives each as a
// multiple of a frame that is only cleared. The scenes run turns, so a busy machine slows them alike.
func BenchmarkFrame(b *testing.B) {
	needDisplay(b)
	view := render.View{Size: image.Pt(1280, 720), Alpha: 1, Shake: 1, Flashes: 1}
	screen := ebiten.NewImageWithOptions(image.Rectangle{Max: view.Size}, &ebiten.NewImageOptions{Unmanaged: true})
	drawing := func(r *render.Renderer, v render.View) func() {
		return func() {
			r.Update(1, v)
			r.Draw(screen)
		}
	}
	room := crowd(b, scenetest.World(b, floor(60, 40)), 0)
	fight := busiestFight(b, view)
	crowd := crowd(b, scenetest.World(b, floor(60, 40)), 2000)
	scenes := []struct {
		name  string
		draw  func()
		spent time.Duration
	}{
		{name: "cleared", draw: screen.Clear},
		{name: "room", draw: drawing(room, view)},
		{name: "fight", draw: drawing(fight.Renderer, fight.View)},
		{name: "2000", draw: drawing(crowd, view)},
	}
	pixels := make([]byte, 4*view.Size.X*view.Size.Y)
	round := func(timed bool) {
		for i := range scenes {
			began := time.Now()
			scenes[i].draw()
			screen.ReadPixels(pixels) // waits for the GPU, as showing the frame would
			if timed {
				scenes[i].spent += time.Since(began)
			}
		}
	}
	round(false) // uploads the textures
	for b.Loop() {
		round(true)
	}
	b.Logf("on the screen: %+v in the fight, %+v in the crowd", fight.Stats(), crowd.Stats())
	for _, s := range scenes {
		b.ReportMetric(s.spent.Seconds()*1000/float64(b.N), "ms/"+s.name)
		b.ReportMetric(float64(s.spent)/float64(scenes[0].spent), "×/"+s.name)
	}
}

// BenchmarkInsight times whole frames as BenchmarkFrame does, under Insight and without, in turns.
// Under Insight the aim keeps changing, so that a new forecast is always being built: that is the worst case.
func BenchmarkInsight(b *testing.B) {
	needDisplay(b)
	view := render.View{Size: image.Pt(1280, 720), Alpha: 1, Shake: 1, Flashes: 1}
	fight := busiestFight(b, view)
	b.Run("campaign", func(b *testing.B) { benchmarkInsight(b, fight.Renderer, fight.World, fight.View) })
	for _, grunts := range []int{80, 380, 2000} {
		b.Run(fmt.Sprint("horde_", grunts), func(b *testing.B) {
			w := start(b, "horde")
			w.Player().Ghost = true
			r := crowd(b, w, grunts)
			w.Player().Ghost = false
			defer r.Close()
			view.Aim = w.Player().Pos.Add(geom.V(3, 0))
			benchmarkInsight(b, r, w, view)
		})
	}
}

func benchmarkInsight(b *testing.B, r *render.Renderer, w *world.World, plain render.View) {
	screen := ebiten.NewImageWithOptions(image.Rectangle{Max: plain.Size}, &ebiten.NewImageOptions{Unmanaged: true})
	defer screen.Deallocate()
	pixels := make([]byte, 4*plain.Size.X*plain.Size.Y)
	var forecaster foresight.Forecaster
	var aim uint16
	frame := func(insight bool) time.Duration {
		began := time.Now()
		view := plain
		if insight {
			aim++
			outlook := forecaster.Look(w, world.Input{Aim: aim % 64})
			view.Insight = true
			view.Outlook = &outlook
		}
		r.Update(1, view)
		r.Draw(screen)
		screen.ReadPixels(pixels)
		return time.Since(began)
	}
	for range 6 { // uploads the textures, and builds the first forecast
		frame(true)
	}
	var without, with time.Duration
	for b.Loop() {
		without += frame(false)
		with += frame(true)
	}
	b.ReportMetric(without.Seconds()*1000/float64(b.N), "plain-ms")
	b.ReportMetric(with.Seconds()*1000/float64(b.N), "insight-ms")
	b.ReportMetric(float64(with)/float64(without), "insight/plain")
}

// busiestFight returns the busiest moment of the campaign as the bot plays it.
func busiestFight(b *testing.B, view render.View) *botrun.Playback {
	var busiest *botrun.Run
	var name string
	var at int
	for _, level := range levels.List() {
		if !level.Campaign {
			continue
		}
		run, err := botrun.Play(level.Name, 1, 12000)
		if err != nil {
			b.Fatal(err)
		}
		tick := run.Busiest(1)[0]
		if busiest == nil || run.Activity(tick) > busiest.Activity(at) {
			busiest = run
			name = level.Name
			at = tick
		}
	}
	playback, err := busiest.Playback(view)
	if err != nil {
		b.Fatal(err)
	}
	playback.Advance(at)
	b.Logf("the busiest fight is at tick %d of %s", at, name)
	return playback
}
