//go:build !js

package btcli

import (
	"io"

	"github.com/rimefall/rimefall/ai/treefile"
)

// ShowCommand draws a tree, or writes it in its clean form.
type ShowCommand[A any] struct {
	TreeArgument
	Format string `enum:"text,dot,mermaid,yaml,json" default:"text" help:"One of ${enum}."`
}

// Run carries out the command.
func (c ShowCommand[A]) Run(t Tool[A]) error {
	t = t.withDefaults()
	tree, err := t.load(c.TreeArgument, treefile.Preview[A])
	if err != nil {
		return err
	}
	switch c.Format {
	case "dot":
		_, err = io.WriteString(t.Stdout, treefile.DOT(tree))
	case "mermaid":
		_, err = io.WriteString(t.Stdout, treefile.Mermaid(tree))
	case "yaml":
		_, err = t.Stdout.Write(treefile.YAML(tree))
	case "json":
		_, err = t.Stdout.Write(treefile.JSON(tree))
	default:
		_, err = io.WriteString(t.Stdout, treefile.Text(tree))
	}
	return err
}
