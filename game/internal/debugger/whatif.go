package debugger

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/game/internal/snapshots"
	"github.com/rimefall/rimefall/game/world"
)

// whatIf is the run again with the same inputs, with some commands added.
type whatIf struct {
	base      *run
	fork      int // the last tick that both share
	changes   []change
	snapshots *snapshots.Store

	// original and other go through both runs side by side until they differ in a way that
	// a player could notice. Their hashes are no use for this: they differ as soon as a tree does.
	original, other *cursor
	difference      string
}

// change is some commands that a what-if gives after a tick.
type change struct {
	tick     int
	commands []world.Command
}

// Fork tries each change in the run that those before it have made.
func (r *run) Fork(ctx context.Context, changes []btdebug.Change) (btdebug.WhatIf, error) {
	w := &whatIf{base: r, fork: changes[0].Tick}
	var err error
	w.original, err = newCursor(r, r)
	if err != nil {
		return nil, err
	}
	if err := w.original.Seek(ctx, w.fork); err != nil {
		return nil, err
	}
	w.snapshots = snapshots.New(w.original.world, snapshotInterval, snapshotBudget)
	for _, c := range changes {
		commands, err := parseCommands(c.Commands)
		if err != nil {
			return nil, err
		}
		if err := tryCommands(ctx, r, w, c.Tick, append(w.commandsAfter(c.Tick), commands...)); err != nil {
			return nil, err
		}
		w.changes = append(w.changes, change{c.Tick, commands})
	}
	w.other, err = w.newCursor()
	if err != nil {
		return nil, err
	}
	return w, w.other.Seek(ctx, w.fork)
}

func (w *whatIf) NewWorld() (btdebug.World, error) { return w.newCursor() }

func (w *whatIf) newCursor() (*cursor, error) {
	c, err := newCursor(w.base, w)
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
		in.Commands[i].Files = w.withoutEdited(c.Files, tick)
	}
	in.Commands = append(in.Commands, w.commandsAfter(tick-1)...)
	return in, err
}

func (w *whatIf) commandsAfter(tick int) (commands []world.Command) {
	for _, c := range w.changes {
		if c.tick == tick {
			commands = append(commands, c.commands...)
		}
	}
	return commands
}

// withoutEdited keeps a reload on a tick of the real run from undoing the what-if's edits so far.
func (w *whatIf) withoutEdited(files map[string]string, tick int) map[string]string {
	files = maps.Clone(files)
	for _, change := range w.changes {
		if change.tick >= tick {
			break
		}
		for _, c := range change.commands {
			for name := range c.Files {
				delete(files, name)
			}
		}
	}
	return files
}

func (w *whatIf) Compare(ctx context.Context, last int) (reached int, what string, err error) {
	const budget, minEnemies, minTicks = 30_000, 50, 5 // enemies times ticks, so that frames keep coming in a crowd
	ticks := max(budget/max(len(w.original.world.Enemies()), minEnemies), minTicks)
	last = min(last, w.original.Tick()+ticks)
	for w.difference == "" && w.original.Tick() < last {
		if err := errors.Join(w.original.Step(ctx), w.other.Step(ctx)); err != nil {
			return 0, "", err
		}
		w.difference = difference(w.original.world, w.other.world)
	}
	return w.original.Tick(), w.difference, nil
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
		case shot(original, a.ID) && !shot(other, a.ID):
			how = "holds its fire"
		case shot(other, a.ID) && !shot(original, a.ID):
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
