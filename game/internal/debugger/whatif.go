package debugger

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/rimefall/rimefall/game/internal/album"
	"github.com/rimefall/rimefall/game/world"
)

// whatIf is the run again with the same inputs, but for commands slipped in after one tick.
type whatIf struct {
	base      *run
	fork      int // the last tick that both share
	commands  []world.Command
	snapshots *album.Album
	scout     *cursor // checks breakpoints

	// original and other go through both runs side by side until they part.
	original, other *cursor
	parting         *parting
}

// parting is the first difference between two runs that a player could notice.
// Their hashes are no use for this: they differ as soon as a tree does.
type parting struct {
	Tick int    `json:"tick"`
	What string `json:"what"`
}

func newWhatIf(ctx context.Context, base *run, fork int, commands []world.Command) (*whatIf, error) {
	w := &whatIf{base: base, fork: fork, commands: commands}
	var err error
	if w.original, err = newCursor(base.config, base); err != nil {
		return nil, err
	}
	if err := w.original.seek(ctx, fork); err != nil {
		return nil, err
	}
	w.snapshots = album.New(w.original.World, closestSnapshots, albumBudget)
	if w.other, err = w.newCursor(); err != nil {
		return nil, err
	}
	if w.scout, err = w.newCursor(); err != nil {
		return nil, err
	}
	return w, w.other.seek(ctx, fork)
}

func (w *whatIf) newCursor() (*cursor, error) {
	c, err := newCursor(w.base.config, w)
	c.passed = w.snapshots.Offer
	return c, err
}

func (w *whatIf) albumFor(tick int) *album.Album {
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

// withoutEdited keeps a later reload in the real run from undoing the edit that is on trial.
func (w *whatIf) withoutEdited(files map[string]string) map[string]string {
	files = maps.Clone(files)
	for _, c := range w.commands {
		for name := range c.Files {
			delete(files, name)
		}
	}
	return files
}

// compare looks for the parting a bit further, up to a tick.
func (w *whatIf) compare(ctx context.Context, last int) error {
	for last = min(last, w.original.Tick()+w.original.stint()); w.parting == nil && w.original.Tick() < last; {
		for _, c := range []*cursor{w.original, w.other} {
			if err := c.advance(ctx, c.Step); err != nil {
				return err
			}
		}
		if what := difference(w.original.World, w.other.World); what != "" {
			w.parting = &parting{w.original.Tick(), what}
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
		case effectOn(a) != effectOn(b) && effectOn(b) != "":
			how = "is " + effectOn(b)
		case a.Mind.Behavior() != b.Mind.Behavior():
			how = fmt.Sprintf("runs %s instead of %s", b.Mind.Behavior(), a.Mind.Behavior())
		case struck(original, a.ID) && !struck(other, a.ID):
			how = "holds its fire"
		case struck(other, a.ID) && !struck(original, a.ID):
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
	switch a, b := original.Player(), other.Player(); {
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
	Fork     int      `json:"fork"`
	Compared int      `json:"compared"` // the tick up to which the parting has been looked for
	Parting  *parting `json:"parting,omitempty"`
}

func (w *whatIf) status() *whatIfStatus { return &whatIfStatus{w.fork, w.original.Tick(), w.parting} }
