//go:build !js

package cli

import (
	"errors"
	"fmt"
	"text/tabwriter"

	"github.com/rimefall/rimefall/levels"
)

type levelsCommand struct{ modFlag }

func (l levelsCommand) Run(c *console) error {
	m, err := l.open(c)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	for _, e := range m.Levels {
		level, err := levels.Load(e.Files, e.Path, m.Known())
		if err != nil {
			return errors.New(m.Locate(err.Error()))
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", e.Name, level.Title, level.Subtitle)
	}
	return table.Flush()
}
