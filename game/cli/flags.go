//go:build !js

package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rimefall/rimefall/ai/btcli"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/game/world"
)

// seed is any whole number that fits in 64 bits, signed or not.
type seed = btcli.Seed

// modFlag is --mod.
type modFlag struct {
	Mod string `placeholder:"DIR|ZIP" help:"A mod, whose content is laid over the built-in. --level then also takes the names of its maps."`
}

// open returns the mod, or the built-in content if there is none, and prints its warnings.
func (f modFlag) open(c *console) (*mod.Mod, error) {
	m, err := mod.Open(f.Mod)
	c.warn(m.Warnings())
	return m, err
}

// effectFlag is TICK:KIND:SECONDS[:MULTIPLIER].
type effectFlag struct {
	tick    int
	command world.Command
}

func (e *effectFlag) UnmarshalText(text []byte) error {
	if err := e.parse(strings.Split(string(text), ":")); err != nil {
		return fmt.Errorf("%q: %w", text, err)
	}
	return nil
}

func (e *effectFlag) parse(parts []string) (err error) {
	const maxSeconds = 1e6
	if len(parts) < 3 || len(parts) > 4 {
		return errors.New("want TICK:KIND:SECONDS[:MULTIPLIER], such as 60:chill:5:0.5")
	}
	e.tick, err = parseTick(parts[0])
	if err != nil {
		return err
	}
	c := &e.command
	c.Do = world.Afflict
	c.Name = strings.ToLower(parts[1])
	if !slices.Contains([]string{"chill", "stun", "freeze", "stagger"}, c.Name) {
		return fmt.Errorf("unknown effect %q: the effects are chill, stun, freeze and stagger", parts[1])
	}
	c.Seconds, err = parseNumber("seconds", parts[2], maxSeconds)
	if err != nil || len(parts) == 3 {
		return err
	}
	if c.Name != "chill" {
		return fmt.Errorf("only chill has a multiplier, and this is %s", c.Name)
	}
	c.Amount, err = parseNumber("multiplier", parts[3], 1)
	c.Amount = max(c.Amount, 0.01) // in a command, 0 asks for the default
	return err
}

// rewireFlag is TICK:ID:pull|fit:COG.
type rewireFlag struct {
	text    string
	tick    int
	command world.Command
}

func (r *rewireFlag) UnmarshalText(text []byte) error {
	r.text = string(text)
	if err := r.parse(strings.Split(strings.ToLower(r.text), ":")); err != nil {
		return fmt.Errorf("%q: %w", text, err)
	}
	return nil
}

func (r *rewireFlag) parse(parts []string) (err error) {
	if len(parts) != 4 {
		return errors.New("want TICK:ID:pull|fit:COG, such as 60:2:fit:charge")
	}
	r.tick, err = parseTick(parts[0])
	if err != nil {
		return err
	}
	r.command = world.Command{Do: world.Verb(parts[2]), Name: parts[3], Amount: 1}
	r.command.Enemy, err = strconv.Atoi(parts[1])
	if err != nil {
		return fmt.Errorf("the id %q is not a whole number", parts[1])
	}
	if r.command.Do != world.Pull && r.command.Do != world.Fit {
		return fmt.Errorf("unknown action %q: the actions are pull and fit", parts[2])
	}
	return nil
}

// caused reports whether an event tells that the flag's command was carried out.
func (r rewireFlag) caused(e entities.Event) bool {
	kind := entities.CogPulled
	if r.command.Do == world.Fit {
		kind = entities.CogFitted
	}
	return e.Kind == kind && e.ID == r.command.Enemy && e.Name == r.command.Name
}

func parseTick(text string) (int, error) {
	tick, err := strconv.Atoi(text)
	if err != nil || tick < 0 {
		return 0, fmt.Errorf("the tick %q is not a whole number of 0 or more", text)
	}
	return max(tick, 1), nil // ticks count from 1, so 0 means the start of the first
}

func parseNumber(name, text string, maximum float64) (float64, error) {
	n, err := strconv.ParseFloat(text, 64)
	if err == nil && n >= 0 && n <= maximum {
		return n, nil
	}
	return 0, fmt.Errorf("the %s %q is not a number from 0 to %.0f", name, text, maximum)
}
