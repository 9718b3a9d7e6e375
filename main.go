// Rimefall is a top-down action game whose enemies run behavior trees.
package main

import (
	"os"

	"github.com/rimefall/rimefall/game/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr)) }
