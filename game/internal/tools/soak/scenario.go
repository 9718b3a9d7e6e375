package main

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// scenario is one run: a level, a player and random commands. Its number decides all of it.
type scenario struct {
	number    uint64
	levelName string
	config    world.Config
	player    interface {
		Input(*world.World) world.Input
	}
	inputs []world.Input // played so far, up to the one that failed
}

// newScenario returns scenario number n. The numbers alternate between the built-in levels
// and random ones, and between the bot and a player who presses keys at random.
func newScenario(n uint64) (*scenario, error) {
	s := &scenario{number: n}
	if n%2 == 0 {
		builtIn := levels.List()
		name := builtIn[n/4%uint64(len(builtIn))].Name
		loaded, err := content.Load(content.Source{Level: name})
		if err != nil {
			return nil, err
		}
		s.levelName = name
		s.config = loaded.Config(n)
	} else {
		s.levelName = "random"
		s.config = world.Config{Seed: n, Level: randomLevel(n)}
	}
	switch {
	case n/2%2 == 0:
		s.player = &randomPlayer{Rand: rand.New(rand.NewPCG(n, 2))}
	case n%7 == 3: // seldom, since its forecasts cost more ticks than the run
		s.player = bot.Reader.New(n)
	default:
		s.player = bot.Shooter.New(n)
	}
	return s, nil
}

// ticksAfterEnd is how long a run that is won or lost goes on, so that the enemies walk home.
const ticksAfterEnd = 900

// run plays at most maxTicks, and returns the first thing that went wrong, a panic included.
func (s *scenario) run(maxTicks int) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
		if err != nil {
			err = fmt.Errorf("scenario %d (%s), tick %d: %w", s.number, s.levelName, len(s.inputs), err)
		}
	}()
	w, err := world.New(s.config)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(s.number, 3))
	rewirer := newRandomRewirer(s.number)
	checker := newInvariantChecker()
	rerun := rerunChecker{scenario: s}
	for w.Tick() < maxTicks {
		in := s.player.Input(w)
		in.Commands = append(in.Commands, randomCommands(random, w)...)
		if len(in.Commands) == 0 { // another command could take away the cog that it pulls
			in.Commands = rewirer.commands(w)
		}
		s.inputs = append(s.inputs, in)
		w.Step(in)
		if err := checker.check(w, in); err != nil {
			return err
		}
		if w.Outcome() != world.Running {
			maxTicks = min(maxTicks, w.Tick()+ticksAfterEnd)
		}
		if err := rerun.check(w); err != nil {
			return err
		}
	}
	return nil
}
