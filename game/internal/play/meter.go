package play

import (
	"fmt"
	"image"
	"time"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

// meter measures what a run costs, by the wall clock, while F3 has it on show.
type meter struct {
	since         time.Time
	current, last workTotals
}

// Overlays are the displays that the player turns on and off. They stay as they are from one level to the next.
type Overlays struct {
	minds bool   // each enemy's behavior and service status
	meter *meter // nil while it is off

	taught map[string]bool // the lessons that have been shown, by their text
}

func (o *Overlays) handleInput(in *input.Reader) {
	if in.Pressed(input.Minds) {
		o.minds = !o.minds
	}
	switch {
	case !in.Tapped(input.Meter):
	case o.meter == nil:
		o.meter = &meter{since: time.Now()}
	default:
		o.meter = nil
	}
}

// workTotals is the work of about half a second.
type workTotals struct {
	length, drawing time.Duration
	work            [world.Rest + 1]time.Duration
	ticks, frames   int
}

// startTick starts the clock on w's next tick. A nil meter measures nothing.
func (m *meter) startTick(w *world.World) {
	if m == nil {
		w.Meter(nil)
		return
	}
	m.current.ticks++
	last := time.Now()
	w.Meter(func(done world.Work) {
		now := time.Now()
		m.current.work[done] += now.Sub(last)
		last = now
	})
}

// countFrame counts a frame whose drawing began at start.
func (m *meter) countFrame(start time.Time) {
	if m == nil {
		return
	}
	m.current.frames++
	m.current.drawing += time.Since(start)
	m.current.length = time.Since(m.since)
	if m.current.length > time.Second/2 {
		m.since = time.Now()
		m.last = m.current
		m.current = workTotals{}
	}
}

func (m *meter) draw(c ui.Canvas, r *run) {
	if m == nil || m.last.frames == 0 {
		return
	}
	t := m.last
	drawn := r.renderer.Stats()
	each := func(d time.Duration, n int) float64 { return d.Seconds() * 1000 / float64(max(n, 1)) }
	s := fmt.Sprintf(words.Meter,
		float64(t.ticks)/t.length.Seconds(), float64(t.frames)/t.length.Seconds(),
		len(r.world.Enemies()), drawn.Enemies, len(r.world.Projectiles()), drawn.Particles,
		each(t.work[world.Thinking], t.ticks), each(t.work[world.Colliding], t.ticks), each(t.work[world.Rest], t.ticks),
		each(t.drawing, t.frames), drawn.Sprites, drawn.Batches)
	size := text.Measure(s, text.Style{})
	box := image.Rect(c.W-max(size.X, 210)-14, c.H-size.Y-12, c.W-4, c.H-4)
	c.Fill(box, ui.Alpha(ui.Ink, 0.85))
	c.Text(s, box.Min.X+5, box.Min.Y+4, text.Style{})
}
