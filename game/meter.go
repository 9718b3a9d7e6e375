package game

import (
	"fmt"
	"image"
	"time"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// meter measures what a run costs, by the wall clock, while F3 has it on show.
type meter struct {
	since         time.Time
	current, last tally
}

// tally is the work of about half a second.
type tally struct {
	length, stepping, drawing time.Duration
	ticks, frames             int
}

func (g *game) toggleMeter() {
	switch {
	case !g.input.Tapped(input.Meter):
	case g.meter == nil:
		g.meter = &meter{since: time.Now()}
	default:
		g.meter = nil
	}
}

// tick and frame count work that began at start and has just ended. A nil meter counts nothing.
func (m *meter) tick(start time.Time) {
	if m != nil {
		m.current.ticks++
		m.current.stepping += time.Since(start)
	}
}

func (m *meter) frame(start time.Time) {
	if m == nil {
		return
	}
	m.current.frames++
	m.current.drawing += time.Since(start)
	if m.current.length = time.Since(m.since); m.current.length > time.Second/2 {
		m.since, m.last, m.current = time.Now(), m.current, tally{}
	}
}

func (m *meter) draw(c ui.Canvas, r *run) {
	if m == nil || m.last.frames == 0 {
		return
	}
	t, drawn := m.last, r.renderer.Stats()
	each := func(d time.Duration, n int) float64 { return d.Seconds() * 1000 / float64(max(n, 1)) }
	s := fmt.Sprintf(words.Meter,
		float64(t.ticks)/t.length.Seconds(), float64(t.frames)/t.length.Seconds(),
		len(r.world.Enemies()), drawn.Enemies, len(r.world.Projectiles()), drawn.Particles,
		each(t.stepping, t.ticks), each(t.drawing, t.frames), drawn.Sprites, drawn.Batches)
	size := text.Measure(s, text.Style{})
	box := image.Rect(c.W-max(size.X, 190)-14, c.H-size.Y-12, c.W-4, c.H-4)
	c.Fill(box, ui.Alpha(ui.Ink, 0.85))
	c.Text(s, box.Min.X+5, box.Min.Y+4, text.Style{})
}
