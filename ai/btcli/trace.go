//go:build !js

package btcli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
	"github.com/rimefall/rimefall/ai/treefile"
)

// TraceCommand ticks a tree with no agent, and prints what each tick did. Only the engine's
// own nodes can run that way, so scripts stand in for the program's.
type TraceCommand[A any] struct {
	TreeArgument
	Ticks  uint              `default:"24" placeholder:"N" help:"How many ticks of 1/60 s to run (${default})."`
	Seed   Seed              `default:"1" placeholder:"N" help:"The seed of the random nodes (${default})."`
	Script map[string]string `mapsep:"none" placeholder:"NAME=RSF" help:"Put a script in the place of each node of a name or type. It can be repeated."`
	Set    map[string]string `mapsep:"none" placeholder:"KEY=VALUE" help:"Start with a value on the blackboard. It can be repeated."`
	JSON   bool              `help:"Print a line of JSON for each tick."`
}

// A Seed is any whole number that fits in 64 bits, signed or not.
type Seed uint64

// UnmarshalText reads a seed from a command line.
func (s *Seed) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(strings.TrimPrefix(string(text), "-"), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number of at most 64 bits", text)
	}
	*s = Seed(n)
	if text[0] == '-' {
		*s = -*s
	}
	return nil
}

// Run carries out the command.
func (c TraceCommand[A]) Run(t Tool[A]) error {
	t = t.withDefaults()
	tree, err := t.load(c.TreeArgument, treefile.Parse[A])
	if err != nil {
		return err
	}
	traced, err := withoutAgent(tree, c.Script)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	run := bttest.NewRunner(traced, bt.None{})
	run.Brain.CopyFrom(traced.NewBrain(uint64(c.Seed)))
	for _, key := range slices.Sorted(maps.Keys(c.Set)) {
		value, err := startValue(traced, key, c.Set[key])
		if err != nil {
			return fmt.Errorf("--set: %w", err)
		}
		run.Brain.Board().Set(key, value)
	}

	out := bufio.NewWriter(t.Stdout)
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false)
	for i := range c.Ticks {
		tick := run.Tick()
		if c.JSON {
			err = lines.Encode(tick)
		} else {
			_, err = fmt.Fprintf(out, "%4d  %v\n", i, tick)
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}

// startValue reads a value as a tree file would. A key that is declared as text stays text,
// and one that is declared as a list has commas between its items.
func startValue(tree *bt.Tree[bt.None], key, text string) (bt.Value, error) {
	for _, declared := range tree.Keys() {
		if declared.Name == key && declared.Type == bt.TextType {
			return bt.Text(text), nil
		}
		if declared.Name == key && declared.Type == bt.ListType {
			var items []any
			for _, item := range strings.Split(text, ",") {
				items = append(items, strings.TrimSpace(item))
			}
			return bt.ParseValue(key, items)
		}
	}
	return bt.ParseValue(key, text)
}
