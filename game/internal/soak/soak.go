// Package soak plays long runs with effects, reloads and snapshots thrown in,
// and checks after every tick that the simulation still makes sense.
package soak

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// Trial is one run. Its number decides all of it.
type Trial struct {
	Name   string
	Config world.Config
	Inputs []world.Input // played so far, up to the one that failed

	number uint64
	player interface {
		Input(*world.World) world.Input
	}
}

// NewTrial returns trial number n. They take turns between the built-in levels
// and random ones, and between the bot and a player who presses keys at random.
func NewTrial(n uint64) (*Trial, error) {
	t := &Trial{Name: "random", Config: world.Config{Seed: n}, number: n}
	if list := levels.List(); n%2 == 0 {
		c, err := content.Load(content.Source{Level: list[n/4%uint64(len(list))].Name})
		if err != nil {
			return nil, err
		}
		t.Name, t.Config = c.Name, c.Config(n)
	} else {
		t.Config.Level = randomLevel(n)
	}
	if t.player = bot.New(n); n/2%2 == 0 {
		t.player = &monkey{Rand: rand.New(rand.NewPCG(n, 2))}
	}
	return t, nil
}

const (
	rewindEvery = 1200 // ticks
	rewindBy    = 90
	afterDeath  = 900 // ticks, for the enemies to go home
)

// Run plays up to some ticks, and returns the first thing that went wrong.
func (t *Trial) Run(ticks int) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
		if err != nil {
			err = fmt.Errorf("trial %d (%s), tick %d: %w", t.number, t.Name, len(t.Inputs), err)
		}
	}()
	w, err := world.New(t.Config)
	if err != nil {
		return err
	}
	random, dog := rand.New(rand.NewPCG(t.number, 3)), watchdog{records: map[int]*record{}}
	var earlier *world.Snapshot
	for w.Tick() < ticks {
		in := t.player.Input(w)
		in.Commands = mischief(random, w)
		t.Inputs = append(t.Inputs, in)
		w.Step(in)
		if err := dog.check(w, in); err != nil {
			return err
		}
		if w.Outcome() != world.Running {
			ticks = min(ticks, w.Tick()+afterDeath)
		}
		switch w.Tick() % rewindEvery {
		case rewindEvery - rewindBy:
			earlier = w.Snapshot()
		case 0:
			if err := t.rewind(w, earlier); err != nil {
				return err
			}
		}
	}
	return nil
}

// rewind goes back to a snapshot and plays forward again, which must change nothing.
func (t *Trial) rewind(w *world.World, to *world.Snapshot) error {
	want := w.Hash()
	if err := w.Restore(to); err != nil {
		return err
	}
	for _, in := range t.Inputs[to.Tick():] {
		w.Step(in)
	}
	if w.Hash() != want {
		return fmt.Errorf("the run differs after restoring tick %d", to.Tick())
	}
	return nil
}
