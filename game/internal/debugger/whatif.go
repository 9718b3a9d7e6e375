package debugger

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/internal/snapshots"
	"github.com/rimefall/rimefall/game/world"
)

// whatIf is the run again with the same inputs, with some commands added after one tick.
type whatIf struct {
	base      *run
	fork      int // the last tick that both share
	commands  []world.Command
	snapshots *snapshots.Store
	lookahead *cursor // checks breakpoints

	// original and other go through both runs side by side until they differ.
	original, other *cursor
	divergence      *divergence
}

// divergence is the first difference between two runs that a player could notice.
// Their hashes are no use for this: they differ as soon as a tree does.
type divergence struct {
	Tick int    `json:"tick"`
	What string `json:"what"`
}

func newWhatIf(ctx context.Context, base *run, fork int, commands []world.Command) (*whatIf, error) {
	w := &whatIf{base: base, fork: fork, commands: commands}
	var err error
	w.original, err = newCursor(base.config, base)
	if err != nil {
		return nil, err
	}
	if err := w.original.seek(ctx, fork); err != nil {
		return nil, err
	}
	w.snapshots = snapshots.New(w.original.World, snapshotInterval, snapshotBudget)
	w.other, err = w.newCursor()
	if err != nil {
		return nil, err
	}
	w.lookahead, err = w.newCursor()
	if err != nil {
		return nil, err
	}
	return w, w.other.seek(ctx, fork)
}

func (w *whatIf) newCursor() (*cursor, error) {
	c, err := newCursor(w.base.config, w)
	c.afterTick = w.snapshots.Offer
	return c, err
}

func (w *whatIf) snapshotsFor(tick int) *snapshots.Store {
	if tick < w.fork {
		return w.base.snapshots
	}
	return w.snapshots
}

func (w *whatIf) input(tick int) (world.Input, error) {
	in, err := w.base.input(tick)
	if tick <= w.fork {
		return in, err
	}
	in.Commands = slices.Clone(in.Commands)
	for i, c := range in.Commands {
		in.Commands[i].Files = w.withoutEdited(c.Files)
	}
	if tick == w.fork+1 {
		in.Commands = append(in.Commands, w.commands...)
	}
	return in, err
}

// withoutEdited keeps a later reload in the real run from undoing the what-if's edit.
func (w *whatIf) withoutEdited(files map[string]string) map[string]string {
	files = maps.Clone(files)
	for _, c := range w.commands {
		for name := range c.Files {
			delete(files, name)
		}
	}
	return files
}

// compare looks for the divergence a bit further, up to a tick.
func (w *whatIf) compare(ctx context.Context, last int) error {
	last = min(last, w.original.Tick()+w.original.ticksPerRequest())
	for w.divergence == nil && w.original.Tick() < last {
		for _, c := range []*cursor{w.original, w.other} {
			if err := c.advance(ctx, c.Step); err != nil {
				return err
			}
		}
		if what := difference(w.original.World, w.other.World); what != "" {
			w.divergence = &divergence{w.original.Tick(), what}
		}
	}
	return nil
}

// difference says how other differs from the original, or is "".
func difference(original, other *world.World) string {
	for _, a := range original.Enemies() {
		var how string
		b := other.Enemy(a.ID)
		switch {
		case b == nil:
			how = "is gone"
		case a.Mind.Effect() != b.Mind.Effect() && b.Mind.Effect() != ai.Free:
			how = "is " + b.Mind.Effect().String()
		case a.Mind.Behavior() != b.Mind.Behavior():
			how = fmt.Sprintf("runs %s instead of %s", b.Mind.Behavior(), a.Mind.Behavior())
		case attacked(original, a.ID) && !attacked(other, a.ID):
			how = "holds its fire"
		case attacked(other, a.ID) && !attacked(original, a.ID):
			how = "fires"
		case a.Pos != b.Pos:
			how = "moves another way"
		case a.Health != b.Health:
			how = fmt.Sprintf("has %.4g health instead of %.4g", b.Health, a.Health)
		default:
			continue
		}
		return fmt.Sprintf("%s #%d %s", a.Kind.Name, a.ID, how)
	}
	a, b := original.Player(), other.Player()
	switch {
	case len(original.Enemies()) != len(other.Enemies()):
		return "there are more enemies"
	case a.Health != b.Health:
		return fmt.Sprintf("the player has %.4g health instead of %.4g", b.Health, a.Health)
	case a.Pos != b.Pos:
		return "the player moves another way"
	}
	return ""
}

// whatIfStatus is how a what-if stands.
type whatIfStatus struct {
	Fork       int         `json:"fork"`
	Compared   int         `json:"compared"` // the tick up to which the divergence has been looked for
	Divergence *divergence `json:"parting,omitempty"`
}

func (w *whatIf) status() *whatIfStatus {
	return &whatIfStatus{w.fork, w.original.Tick(), w.divergence}
}
