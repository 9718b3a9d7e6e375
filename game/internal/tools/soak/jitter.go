package main

import (
	"fmt"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	reversalWindow    = 5 * entities.TicksPerSecond
	maxReversals      = 30
	maxShortReversals = 15
	shortWay          = 0.7  // tiles from one reversal to the next
	smallestStep      = 0.01 // tiles in a tick, a sixth of a pixel: less doesn't show
)

// jitter watches how often a body turns back. A reversal is a step at more than a
// right angle to the one before, with or without a pause between them.
type jitter struct {
	lastStep   geom.Vec
	walked     float64 // tiles since the last reversal
	all, short []int   // the ticks of the reversals within the window
}

func (j *jitter) check(tick int, b *entities.Body) error {
	step := b.Pos.Sub(b.Prev)
	if step.Near(geom.Vec{}, smallestStep) || !b.Knock.IsZero() { // being knocked about is not its own doing
		return nil
	}
	if step.Dot(j.lastStep) < 0 {
		j.all = addToWindow(j.all, tick)
		if j.walked < shortWay {
			j.short = addToWindow(j.short, tick)
		}
		j.walked = 0
	}
	j.walked += step.Len()
	j.lastStep = step
	if len(j.all) > maxReversals || len(j.short) > maxShortReversals {
		return fmt.Errorf("jitters: it turned back on ticks %v", j.all)
	}
	return nil
}

// addToWindow appends a tick, and drops those that are too long before it.
func addToWindow(ticks []int, tick int) []int {
	for len(ticks) > 0 && ticks[0] <= tick-reversalWindow {
		ticks = ticks[1:]
	}
	return append(ticks, tick)
}
