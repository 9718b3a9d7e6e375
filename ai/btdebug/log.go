package btdebug

import (
	"context"
	"log/slog"

	"github.com/rimefall/rimefall/ai/bt"
)

// WithLogger logs what the attached agents do, with or without a page. At level Info it
// logs each change of behavior, which is the root's active child. At level Debug it logs
// each node whose result differs from the run before, with its reason.
//
// It logs on the agent's goroutine, during its tick.
func WithLogger(logger *slog.Logger) Option {
	return func(o *options) {
		if logger != nil {
			o.log = func(r *recorder, run []byte, behavior string) { logRun(logger, r, run, behavior) }
		}
	}
}

// logRun logs a run that differs from the recorder's last.
func logRun(logger *slog.Logger, r *recorder, run bt.Steps, behavior string) {
	tick := r.debugger.record.tick.Load()
	if logger.Enabled(context.Background(), slog.LevelDebug) {
		before := map[int]string{}
		for step := range r.lastRun.All() {
			if result := resultOf(step); result != "" {
				before[step.Node] = result
			}
		}
		for step := range run.All() {
			if result := resultOf(step); result != "" && result != before[step.Node] {
				logger.Debug("node", "agent", r.name, "tick", tick,
					"node", r.shape.nodes[step.Node].Name, "result", result, "reason", step.Reason.String())
			}
		}
	}
	if behavior != r.logged {
		logger.Info("behavior", "agent", r.name, "tick", tick, "from", r.logged, "to", behavior)
		r.logged = behavior
	}
}
