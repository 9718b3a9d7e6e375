//go:build !js

package btcli

import (
	"cmp"
	"io"

	"github.com/rimefall/rimefall/ai/treefile"
)

// NodesCommand prints the reference of a registry, in Markdown.
type NodesCommand[A any] struct {
	// Heading starts the page. By default it is a plain title.
	Heading string `kong:"-"`
}

// Run carries out the command.
func (c NodesCommand[A]) Run(t Tool[A]) error {
	heading := cmp.Or(c.Heading, "# Node reference\n")
	_, err := io.WriteString(t.withDefaults().Stdout, heading+treefile.Reference(t.Registry))
	return err
}

// SchemaCommand prints the JSON Schema of a registry's tree files.
type SchemaCommand[A any] struct{}

// Run carries out the command.
func (SchemaCommand[A]) Run(t Tool[A]) error {
	_, err := t.withDefaults().Stdout.Write(treefile.Schema(t.Registry))
	return err
}
