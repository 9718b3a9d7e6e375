//go:build !js

package cli

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/btcli"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/internal/content"
)

type treeCommand struct {
	Show   btcli.ShowCommand[*ai.Agent]   `cmd:"" help:"Draw a tree, or write it as YAML or JSON."`
	Trace  btcli.TraceCommand[*ai.Agent]  `cmd:"" help:"Tick a tree of script leaves, and print what happened."`
	Edit   btcli.EditCommand[*ai.Agent]   `cmd:"" help:"Edit a folder of trees in the browser."`
	Nodes  treeNodesCommand               `cmd:"" help:"Print the reference of all nodes and services, in Markdown."`
	Schema btcli.SchemaCommand[*ai.Agent] `cmd:"" help:"Print the JSON Schema of tree files, for editors."`
}

type treeTool = btcli.Tool[*ai.Agent]

// treeTool gives the engine's commands the game's nodes and trees.
func (c *console) treeTool() treeTool {
	return treeTool{
		Registry: content.Registry(), Trees: content.BuiltinTrees(),
		Warnings: func(tree *ai.Tree) treefile.Problems { return content.AbilityTagWarnings(content.Rules(), tree) },
		Stdout:   c.out, Stderr: c.err,
	}
}

type treeNodesCommand struct{}

const nodesHeading = `# Node reference

Everything that a [tree file](tree-files.md) can name. Times are in seconds, and distances in tiles.
This page is the output of ` + "`rimefall tree nodes`" + `: to change it, change the node's declaration.
`

func (treeNodesCommand) Run(tool treeTool) error {
	return btcli.NodesCommand[*ai.Agent]{Heading: nodesHeading}.Run(tool)
}
