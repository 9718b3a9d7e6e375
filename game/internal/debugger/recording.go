package debugger

import (
	"context"
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/game/internal/replay"
)

// Recorded returns a debugger for a recording. The run is simulated in the
// background until ctx is done, and a page can look at as much as is ready.
// If it has other rules, or this build doesn't come to the same run, its views take the run's place.
func Recorded(ctx context.Context, rec *replay.Recording) *Debugger {
	d := New()
	w, err := rec.Start()
	if err != nil {
		d.core.Begin(viewsOnlyRun{rec, err})
		return d
	}
	r := newRun(rec.Config, w)
	r.recorded = true
	d.core.Begin(r)
	go func() {
		for _, in := range rec.Inputs {
			var crash *replay.Crash
			err := rec.Step(w)
			switch {
			case ctx.Err() != nil:
				return
			case errors.As(err, &crash) && crash.Tick == rec.Ticks():
				r.setNote(fmt.Sprintf("The simulation crashes on tick %d, so this is the run up to there: %v", crash.Tick, crash.Value))
				return
			case err != nil:
				d.core.Begin(viewsOnlyRun{rec, err})
				return
			}
			r.record(w, in)
		}
	}()
	return d
}
