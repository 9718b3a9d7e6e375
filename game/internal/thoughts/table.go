// Package thoughts puts what an enemy's tree and state are doing into its own plain words.
// The words are a table, assets/thoughts.yaml, which describes its own format.
package thoughts

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/assets"
)

const maxLength = 64 // letters of a line

// Table is a list of thoughts, of which an enemy has the first that applies.
type Table struct{ rows []Row }

// Row is a thought, and when it applies. What is left out always holds.
type Row struct {
	Kind   string   `yaml:"kind"`
	Doing  []string `yaml:"doing"`
	Attack string   `yaml:"attack"`
	Is     []string `yaml:"is"`
	Not    []string `yaml:"not"`
	Lacks  string   `yaml:"lacks"`
	About  string   `yaml:"about"`
	Share  float64  `yaml:"share"`
	Say    []string `yaml:"say"`
}

// BuiltIn returns the game's own table.
var BuiltIn = sync.OnceValue(func() *Table {
	t, err := Parse(assets.Thoughts())
	if err != nil {
		panic(err) // it is embedded, and a test reads it
	}
	return t
})

// Parse reads tables and joins them. The rows of an earlier one come first, and so win.
func Parse(tables ...string) (*Table, error) {
	t := &Table{}
	for _, source := range tables {
		var rows []Row
		if err := yaml.UnmarshalWithOptions([]byte(source), &rows, yaml.Strict()); err != nil {
			return nil, fmt.Errorf("thoughts: %s", yaml.FormatError(err, false, false))
		}
		for i, r := range rows {
			if err := r.check(); err != nil {
				return nil, fmt.Errorf("thoughts: row %d: %w", i+1, err)
			}
		}
		t.rows = append(t.rows, rows...)
	}
	return t, nil
}

func (r *Row) check() error {
	for _, name := range slices.Concat(r.Is, r.Not) {
		if facts[name] == nil {
			return unknown("fact", name, slices.Collect(maps.Keys(facts)))
		}
	}
	if r.About != "" && subjects[r.About] == nil {
		return unknown("subject", r.About, slices.Collect(maps.Keys(subjects)))
	}
	if r.Attack != "" && !slices.Contains(attackStates(), r.Attack) {
		return unknown("attack state", r.Attack, attackStates())
	}
	if !(r.Share >= 0 && r.Share <= 1) {
		return errors.New("share must be from 0 to 1")
	}
	if len(r.Say) == 0 {
		return errors.New("it has nothing to say")
	}
	for _, line := range r.Say {
		if line == "" || len([]rune(line)) > maxLength {
			return fmt.Errorf("%q must have from 1 to %d letters", line, maxLength)
		}
		rest := line
		if r.About != "" {
			rest = fill(line, "", "")
		}
		if strings.Contains(rest, "{") {
			return fmt.Errorf("%q may only have {name} and {way} in braces, and only in a row with an about", line)
		}
	}
	return nil
}

func unknown(what, name string, known []string) error {
	slices.Sort(known)
	return fmt.Errorf("unknown %s %q: use one of %s", what, name, strings.Join(known, ", "))
}

func attackStates() (keys []string) {
	for state := ai.AttackNoTarget; state <= ai.AttackFired; state++ {
		keys = append(keys, state.String())
	}
	return keys
}

// fill puts a subject's name, and the way to it, into a line.
func fill(line, name, way string) string {
	return strings.ReplaceAll(strings.ReplaceAll(line, "{way}", way), "{name}", name)
}
