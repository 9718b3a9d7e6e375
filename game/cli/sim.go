//go:build !js

package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
)

type simCommand struct {
	Level  string       `placeholder:"NAME|FILE" help:"A built-in level or a Tiled map. The default is the first level."`
	Trees  string       `placeholder:"DIR" help:"Tree files that replace or add to the built-in ones."`
	Ticks  int          `default:"3600" placeholder:"N" help:"How many ticks to run, at 60 a second. The default is ${default}."`
	Seed   seed         `default:"1" placeholder:"N" help:"The default is ${default}."`
	Player string       `default:"still" enum:"still,route" help:"Who plays: ${enum}."`
	Effect []effectFlag `sep:"none" placeholder:"TICK:KIND:SECONDS[:MULTIPLIER]" help:"Put chill, stun, freeze or stagger on every enemy at the start of a tick."`
	Trace  bool         `help:"Print a JSON line after each tick."`
}

func (s *simCommand) Run(c *console) error {
	if s.Ticks < 0 {
		return fmt.Errorf("--ticks must be 0 or more, not %d", s.Ticks)
	}
	loaded, err := content.Load(content.Source{Level: s.Level, Trees: s.Trees})
	c.warn(loaded.Warnings)
	if err != nil {
		return err
	}
	config := loaded.Config(uint64(s.Seed))
	config.Script = world.Script(s.Player)
	w, err := world.New(config)
	if err != nil {
		return err
	}

	out := bufio.NewWriter(c.out)
	lines := json.NewEncoder(out)
	for w.Tick() < s.Ticks && w.Outcome() == world.Running {
		var in world.Input
		for _, e := range s.Effect {
			if e.tick == w.Tick()+1 {
				in.Commands = append(in.Commands, e.command)
			}
		}
		w.Step(in)
		if s.Trace {
			if err := lines.Encode(traceOf(w)); err != nil {
				return err
			}
		}
	}
	return errors.Join(lines.Encode(summaryOf(w)), out.Flush())
}
