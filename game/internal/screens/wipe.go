package screens

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/ui"
)

// wipeTime is the seconds that it takes to cover the screen, and again to uncover it.
const wipeTime = 0.24

// wipe is the transition between stages: diamonds grow across the screen until
// they cover it, the change is made, and they shrink away.
type wipe struct {
	cover  float64 // from 0 to 1
	change func()  // while it closes
}

func (w *wipe) closing() bool { return w.change != nil }

func (w *wipe) update(dt float64) {
	if !w.closing() {
		w.cover = max(w.cover-dt/wipeTime, 0)
		return
	}
	// The change waits for a frame that was fully covered, since loading may take a moment.
	if w.cover == 1 {
		change := w.change
		w.change = nil
		change()
	}
	w.cover = min(w.cover+dt/wipeTime, 1)
}

func (w *wipe) draw(c ui.Canvas) {
	const cell = 24
	switch w.cover {
	case 0:
	case 1:
		c.Fill(c.Bounds(), ui.Ink)
	default:
		for x := 0; x < c.W+cell; x += cell {
			along := float64(x) / float64(c.W+cell)
			if !w.closing() {
				along = 1 - along
			}
			radius := int(cell * ui.Clamp(2*w.cover-along))
			if radius == cell {
				c.Fill(ui.Box(x-cell/2, 0, cell, c.H+1), ui.Ink)
				continue
			}
			for y := 0; y < c.H+cell && radius > 0; y += cell {
				c.Diamond(image.Pt(x, y), radius, ui.Ink)
			}
		}
	}
}
