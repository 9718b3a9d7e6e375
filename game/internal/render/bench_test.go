package render_test

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/render/botrun"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/levels"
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
	reading := fight.View
	reading.Insight = true
	scenes := []struct {
		name  string
		draw  func()
		spent time.Duration
	}{
		{name: "cleared", draw: screen.Clear},
		{name: "room", draw: drawing(room, view)},
		{name: "fight", draw: drawing(fight.Renderer, fight.View)},
		{name: "insight", draw: drawing(fight.Renderer, reading)},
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
