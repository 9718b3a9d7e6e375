package debugger

import (
	"context"

	"github.com/rimefall/rimefall/game/world"
)

// Recorded returns a debugger for a run that is over. The run is simulated in the
// background until ctx is done, and a page can look at as much as is ready.
func Recorded(ctx context.Context, c world.Config, inputs []world.Input) (*Debugger, error) {
	w, err := world.New(c)
	if err != nil {
		return nil, err
	}
	d, r := New(), newRun(c, w)
	r.recorded = true
	d.follow(r)
	go func() {
		for i := 0; i < len(inputs) && ctx.Err() == nil; i++ {
			w.Step(inputs[i])
			r.record(w, inputs[i])
		}
	}()
	return d, nil
}
