//go:build !js

package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
)

type levelsCommand struct{}

func (levelsCommand) Run(c *console) error {
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	for _, e := range levels.List() {
		level, err := levels.Load(levels.Builtin(), e.Path, content.Known(""))
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", e.Name, level.Title, level.Subtitle)
	}
	return table.Flush()
}
