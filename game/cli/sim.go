//go:build !js

package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/world"
)

type simCommand struct {
	modFlag
	Level  string       `placeholder:"NAME|FILE" help:"A level's name or a Tiled map. The default is the first level."`
	Trees  string       `placeholder:"DIR" help:"Tree files that replace or add to the built-in ones."`
	Ticks  int          `default:"3600" placeholder:"N" help:"How many ticks to run, at 60 a second. The default is ${default}."`
	Seed   seed         `default:"1" placeholder:"N" help:"The default is ${default}."`
	Player string       `default:"bot" enum:"still,route,bot" help:"Who plays: ${enum}. The default is ${default}."`
	Effect []effectFlag `sep:"none" placeholder:"TICK:KIND:SECONDS[:MULTIPLIER]" help:"Put chill, stun, freeze or stagger on every enemy at the start of a tick."`
	Rewire []rewireFlag `sep:"none" placeholder:"TICK:ID:pull|fit:COG" help:"Pull a cog from an enemy, or fit one, at the start of a tick."`
	Trace  bool         `help:"Print a JSON line after each tick."`
	Record string       `placeholder:"FILE" help:"Write the run as a replay."`

	Bot        bot.Style `default:"reader" enum:"reader,shooter" help:"The reader uses foresight and cogs, and the shooter neither. The default is ${default}."`
	Difficulty string    `default:"normal" enum:"easy,normal,hard" help:"One of ${enum}. The default is ${default}."`
	Build      string    `default:"mixed" placeholder:"NAME" help:"The bot's upgrades, one for each earlier level: blizzard, shatter, bellringer, clocksmith, mixed or none. The default is ${default}."`
}

func (s *simCommand) Run(c *console) (err error) {
	if s.Ticks < 0 {
		return fmt.Errorf("--ticks must be 0 or more, not %d", s.Ticks)
	}
	m, err := s.open(c)
	if err != nil {
		return err
	}
	for _, r := range s.Rewire {
		if _, err := m.Rules.FindCog(r.command.Name); err != nil {
			return usageError{fmt.Errorf("--rewire: %q: %w", r.text, err)}
		}
	}
	loaded, err := content.Load(content.Source{Mod: m, Level: s.Level, Trees: s.Trees})
	c.warn(loaded.Warnings)
	if err != nil {
		return err
	}
	config, nextInput, err := s.setUp(loaded)
	if err != nil {
		return err
	}
	w, err := world.New(config)
	if err != nil {
		return err
	}
	var recorder *replay.Recorder
	if s.Record != "" {
		var file *replay.Output
		file, err = replay.Create(s.Record)
		if err != nil {
			return err
		}
		recorder = replay.Record(file, config, w)
		defer func() { err = errors.Join(err, recorder.Close(), file.Close()) }() // also after a panic
	}

	out := bufio.NewWriter(c.out)
	lines := json.NewEncoder(out)
	for w.Tick() < s.Ticks && w.Outcome() == world.Running {
		in := nextInput(w)
		for _, e := range s.Effect {
			if e.tick == w.Tick()+1 {
				in.Commands = append(in.Commands, e.command)
			}
		}
		for _, r := range s.Rewire {
			if r.tick == w.Tick()+1 {
				in.Commands = append(in.Commands, r.command)
			}
		}
		recorder.Before(in)
		w.Step(in)
		recorder.After(in)
		c.warn(s.rewireWarnings(w))
		if s.Trace {
			if err := lines.Encode(traceOf(w)); err != nil {
				return err
			}
		}
	}
	for _, r := range s.Rewire {
		if r.tick > w.Tick() {
			c.warn([]string{fmt.Sprintf("--rewire %s: the run ended before that tick, at %d", r.text, w.Tick())})
		}
	}
	return errors.Join(lines.Encode(summaryOf(w)), out.Flush())
}

// rewireWarnings says why each --rewire of the tick that has just run did nothing.
func (s *simCommand) rewireWarnings(w *world.World) (warnings []string) {
	if w.Rejected() == nil {
		return nil
	}
	events := slices.Clone(w.Events())
	for _, r := range s.Rewire {
		if r.tick != w.Tick() {
			continue
		}
		if i := slices.IndexFunc(events, r.caused); i >= 0 {
			events = slices.Delete(events, i, i+1)
			continue
		}
		why := fmt.Sprintf("no living enemy has the id %d", r.command.Enemy)
		if e := w.Enemy(r.command.Enemy); e != nil {
			why = fmt.Sprintf("enemy %d has no cog %s; it has %s", e.ID, r.command.Name, cmp.Or(strings.Join(e.Cogs(), ", "), "none"))
		}
		warnings = append(warnings, fmt.Sprintf("--rewire %s: %s", r.text, why))
	}
	return warnings
}

// setUp returns the start of the run, and the source of its inputs.
func (s *simCommand) setUp(loaded *content.Content) (world.Config, func(*world.World) world.Input, error) {
	config := loaded.Config(uint64(s.Seed))
	config.Difficulty = s.Difficulty
	upgrades, err := s.Bot.Upgrades(loaded.Mod.Rules, loaded.Name, s.Build, config.Seed)
	if s.Player != "bot" {
		config.Script = world.Script(s.Player)
		return config, func(*world.World) world.Input { return world.Input{} }, err
	}
	config.Upgrades = upgrades
	return config, s.Bot.New(config.Seed).Input, err
}
