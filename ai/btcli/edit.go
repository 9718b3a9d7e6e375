//go:build !js

package btcli

import (
	"context"
	"fmt"
	"os"
	"os/signal"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/ai/treefile"
)

// EditCommand serves the tree editor for a folder on loopback, until the process is
// interrupted. Its URL is the first line printed.
type EditCommand[A any] struct {
	Dir string `arg:"" help:"A folder of tree files. The editor writes nowhere else."`
}

// Run carries out the command.
func (c EditCommand[A]) Run(t Tool[A]) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return c.RunUntil(ctx, t)
}

// RunUntil is Run for as long as a context lasts.
func (c EditCommand[A]) RunUntil(ctx context.Context, t Tool[A]) error {
	t = t.withDefaults()
	if _, err := os.ReadDir(c.Dir); err != nil {
		return fmt.Errorf("the folder of trees can't be read: %w", err)
	}
	builtIn := treefile.Set{}
	for _, name := range t.Trees.Names() {
		file, err := t.Trees.File(name)
		if err != nil {
			return err
		}
		builtIn[name] = string(file.Data)
	}
	editor := btdebug.NewEditor(t.Registry, t.Warnings)
	editor.Dir = c.Dir
	server, err := editor.Serve(builtIn)
	if err != nil {
		return err
	}
	fmt.Fprintln(t.Stdout, server.URL())
	fmt.Fprintf(t.Stderr, "Open that in a browser to edit the trees in %s. Ctrl+C stops the editor.\n", c.Dir)
	<-ctx.Done()
	return server.Close()
}
