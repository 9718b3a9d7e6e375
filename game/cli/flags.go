//go:build !js

package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rimefall/rimefall/ai/btcli"
	"github.com/rimefall/rimefall/game/world"
)

// seed is any whole number that fits in 64 bits, signed or not.
type seed = btcli.Seed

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
	e.tick, err = strconv.Atoi(parts[0])
	if err != nil || e.tick < 0 {
		return fmt.Errorf("the tick %q is not a whole number of 0 or more", parts[0])
	}
	e.tick = max(e.tick, 1) // ticks count from 1, so 0 means the start of the first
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

func parseNumber(name, text string, maximum float64) (float64, error) {
	n, err := strconv.ParseFloat(text, 64)
	if err == nil && n >= 0 && n <= maximum {
		return n, nil
	}
	return 0, fmt.Errorf("the %s %q is not a number from 0 to %.0f", name, text, maximum)
}
