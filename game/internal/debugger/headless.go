package debugger

import (
	"context"
	"time"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// Player decides the input of a world's next tick.
type Player func(*world.World) world.Input

// Play runs a game with no window, at its usual speed, until ctx is done. When
// the level is won or lost it stands still, so that the run can be looked over.
func (d *Debugger) Play(ctx context.Context, c world.Config, player Player) error {
	w, err := world.New(c)
	if err != nil {
		return err
	}
	d.Begin(c, w)
	go func() {
		clock := time.NewTicker(time.Second / entities.TicksPerSecond)
		defer clock.Stop()
		for ; ctx.Err() == nil; <-clock.C {
			if d.Holds() {
				continue
			}
			was := w.Outcome()
			d.Step(w, player(w))
			if w.Outcome() != was {
				d.core.Pause()
			}
		}
	}()
	return nil
}
