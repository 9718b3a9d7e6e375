//go:build !js

package btcli

import (
	"fmt"
	"maps"
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
)

// withoutAgent copies a tree so that it runs with no agent and no world. Scripts, by a
// node's name or type, take the place of those nodes. Services keep their timing and do nothing.
func withoutAgent[A any](tree *bt.Tree[A], scripts map[string]string) (*bt.Tree[bt.None], error) {
	for _, name := range slices.Sorted(maps.Keys(scripts)) {
		if !slices.ContainsFunc(tree.Nodes(), func(n bt.NodeInfo) bool { return n.Name == name || n.Type == name }) {
			return nil, fmt.Errorf("--script: no node has the name or the type %q", name)
		}
	}
	c := treeCopier{tree.Nodes(), tree.Services(), scripts, bt.NewRegistry[bt.None]()}
	root, err := c.node(0)
	if err != nil {
		return nil, err
	}
	for _, key := range tree.Keys() {
		key.Local = false // a compiled tree names each key as the blackboard does
		root = root.Declare(key)
	}
	return bt.Compile(root)
}

type treeCopier struct {
	nodes    []bt.NodeInfo
	services []bt.ServiceInfo
	scripts  map[string]string
	builtIn  *bt.Registry[bt.None]
}

func (c treeCopier) node(index int) (bt.Node[bt.None], error) {
	info := c.nodes[index]
	node, err := c.behavior(info)
	if err != nil {
		return node, err
	}
	if info.Score != "" {
		return node, fmt.Errorf("the scorer %s needs the program to run in; use weight or score_key in its place", info.Score)
	}
	for _, i := range info.Services {
		service, err := idleService(c.services[i])
		if err != nil {
			return node, err
		}
		node = node.With(service)
	}
	return node.Named(info.Name).Weighted(info.Weight).ScoredByKey(info.ScoreKey), nil
}

// behavior returns a node's script, or else a node of its type with its parameters and children.
func (c treeCopier) behavior(info bt.NodeInfo) (node bt.Node[bt.None], err error) {
	for _, name := range []string{info.Name, info.Type} {
		if results, ok := c.scripts[name]; ok {
			return c.builtIn.Node("script", map[string]any{"results": results})
		}
	}
	if !info.BuiltIn {
		const advice = "put {type: script, results: RRS} in its place, or pass --script"
		return node, fmt.Errorf("the %s %s needs the program to run in; %s %[2]s=RRS", info.Kind, info.Type, advice)
	}
	children := make([]bt.Node[bt.None], len(info.Children))
	for i, child := range info.Children {
		children[i], err = c.node(child)
		if err != nil {
			return node, err
		}
	}
	node, err = c.builtIn.Node(info.Type, givenArgs(info.Args), children...)
	if info.HaltFirst {
		node = node.HaltFirst()
	}
	return node, err
}

// idleService returns a service with the timing of another, which does nothing.
func idleService(info bt.ServiceInfo) (bt.Service[bt.None], error) {
	timing := map[string]any{}
	for _, arg := range info.Args {
		if arg.Name == "interval" || arg.Name == "deviation" || arg.Name == "on_activation" {
			timing[arg.Name] = arg.Value
		}
	}
	registry := bt.NewRegistry[bt.None](bt.NewService(info.Name, 0, func(bt.None, bt.ServiceContext) {}))
	service, err := registry.Service(info.Name, timing)
	if info.Before {
		service = service.Before()
	}
	return service, err
}

func givenArgs(args []bt.Arg) map[string]any {
	values := map[string]any{}
	for _, arg := range args {
		if !arg.IsDefault {
			values[arg.Name] = arg.Value
		}
	}
	return values
}
