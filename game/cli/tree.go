//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
)

type treeCommand struct {
	Show   treeShowCommand   `cmd:"" help:"Draw a tree, or write it as YAML or JSON."`
	Trace  treeTraceCommand  `cmd:"" help:"Tick a tree of script leaves, and print what happened."`
	Nodes  treeNodesCommand  `cmd:"" help:"Print the reference of all nodes and services, in Markdown."`
	Schema treeSchemaCommand `cmd:"" help:"Print the JSON Schema of tree files, for editors."`
}

// treeArgument is the tree that a subcommand works on.
type treeArgument struct {
	File string `arg:"" help:"A tree file, or the name of a built-in tree."`
}

// load compiles the tree. Its subtrees are the files beside it, then the built-in trees.
func (t treeArgument) load(c *console) (*ai.Tree, error) {
	name := filepath.ToSlash(t.File)
	builtin := content.BuiltinTrees()
	subtrees := treefile.Layers(treefile.Dir(levels.Disk(), path.Dir(name)), builtin)
	file, err := treefile.Read(levels.Disk(), name)
	if errors.Is(err, fs.ErrNotExist) && path.Base(name) == name && path.Ext(name) == "" {
		subtrees = builtin
		file, err = builtin.File(name)
		if err != nil {
			err = fmt.Errorf("%q is neither a file nor a built-in tree; %s", name, treefile.Suggest(name, builtin))
		}
	}
	if err != nil {
		return nil, err
	}
	tree, _, err := treefile.Parse(content.Registry(), file, subtrees)
	if err != nil {
		fmt.Fprintln(c.err, err) // as it is, so that editors can jump to each line
		return nil, errReported
	}
	return tree, nil
}

type treeShowCommand struct {
	treeArgument
	Format string `enum:"text,dot,mermaid,yaml,json" default:"text" help:"One of ${enum}."`
}

func (t treeShowCommand) Run(c *console) error {
	tree, err := t.load(c)
	if err != nil {
		return err
	}
	switch t.Format {
	case "dot":
		_, err = io.WriteString(c.out, treefile.DOT(tree))
	case "mermaid":
		_, err = io.WriteString(c.out, treefile.Mermaid(tree))
	case "yaml":
		_, err = c.out.Write(treefile.YAML(tree))
	case "json":
		_, err = c.out.Write(treefile.JSON(tree))
	default:
		_, err = io.WriteString(c.out, treefile.Text(tree))
	}
	return err
}

type treeNodesCommand struct{}

const nodesHeading = `# Node reference

Everything that a [tree file](tree-files.md) can name. Times are in seconds, and distances in tiles.
This page is the output of ` + "`rimefall tree nodes`" + `: to change it, change the node's declaration.
`

func (treeNodesCommand) Run(c *console) error {
	_, err := io.WriteString(c.out, nodesHeading+treefile.Reference(content.Registry()))
	return err
}

type treeSchemaCommand struct{}

func (treeSchemaCommand) Run(c *console) error {
	_, err := c.out.Write(treefile.Schema(content.Registry()))
	return err
}
