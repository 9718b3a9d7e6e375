//go:build !js

package cli

import (
	"bufio"
	"encoding/json"
	"fmt"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
)

type treeTraceCommand struct {
	treeArgument
	Ticks uint `default:"24" placeholder:"N" help:"How many ticks of 1/60 s to run (${default})."`
	Seed  seed `default:"1" placeholder:"N" help:"The seed of the random nodes (${default})."`
	JSON  bool `help:"Print a line of JSON for each tick."`
}

func (t treeTraceCommand) Run(c *console) error {
	tree, err := t.load(c)
	if err != nil {
		return err
	}
	root, err := withoutWorld(bt.NewRegistry[bt.None](), tree, 0)
	if err != nil {
		return fmt.Errorf("%s: %w", t.File, err)
	}
	run := bttest.NewRunner(bt.MustCompile(root), bt.None{})
	run.Brain.CopyFrom(run.Brain.Tree().NewBrain(uint64(t.Seed)))

	out := bufio.NewWriter(c.out)
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false)
	for i := uint(0); i < t.Ticks && err == nil; i++ {
		tick := run.Tick()
		if t.JSON {
			err = lines.Encode(tick)
		} else {
			_, err = fmt.Fprintf(out, "%4d  %v\n", i, tick)
		}
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// withoutWorld copies a node of an enemy's tree so that it runs with no enemy and no
// world. Its services keep their timing and do nothing.
func withoutWorld(builtin *bt.Registry[bt.None], tree *ai.Tree, index int) (node bt.Node[bt.None], err error) {
	const advice = `try the tree in "rimefall sim --trace"`
	info := tree.Nodes()[index]
	children := make([]bt.Node[bt.None], len(info.Children))
	for i, child := range info.Children {
		children[i], err = withoutWorld(builtin, tree, child)
		if err != nil {
			return node, err
		}
	}
	if info.Score != "" {
		return node, fmt.Errorf("the scorer %s needs a level to run in; use weight or score_key in its place, or %s", info.Score, advice)
	}
	node, err = builtin.Node(info.Type, argValues(info.Args), children...)
	if err != nil {
		return node, fmt.Errorf("the leaf %s needs a level to run in; put {type: script, results: RRS} in its place, or %s", info.Type, advice)
	}
	for _, i := range info.Services {
		args := argValues(tree.Services()[i].Args)
		service := bt.NewService(tree.Services()[i].Name, args["interval"].(float64), func(bt.None, bt.ServiceContext) {})
		if args["on_activation"].(bool) {
			service = service.OnActivation()
		}
		node = node.With(service.Deviating(args["deviation"].(float64)))
	}
	return node.Named(info.Name).Weighted(info.Weight).ScoredByKey(info.ScoreKey), nil
}

func argValues(args []bt.Arg) map[string]any {
	values := map[string]any{}
	for _, arg := range args {
		values[arg.Name] = arg.Value
	}
	return values
}
