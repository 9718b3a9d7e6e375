//go:build !js

package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/rimefall/rimefall/game/internal/mod/scaffold"
)

type newCommand struct {
	Mod newModCommand `cmd:"" help:"Write a small working mod: two levels, the Tiled project, and an enemy with its own attack, cog and sprites."`
}

type newModCommand struct {
	Dir string `arg:"" help:"A new or empty folder."`
}

func (n *newModCommand) Run(c *console) error {
	if err := scaffold.Write(n.Dir); err != nil {
		return err
	}
	dir := n.Dir
	if strings.Contains(dir, " ") {
		dir = `"` + dir + `"`
	}
	fmt.Fprintf(c.out, "Wrote a mod. %s says how to add an enemy. To play it:\n\n  rimefall play --mod %s\n", filepath.Join(n.Dir, "README.md"), dir)
	return nil
}
