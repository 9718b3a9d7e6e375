package world

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/entities"
)

// cogPieces are the pieces of tree in a cog's row, as nodes.
type cogPieces struct {
	branch   []ai.Node // none or one
	services []ai.Service
	instead  map[int]ai.Node // by index in the cog's Finds
}

// parseCogs reads the pieces of tree in the table of cogs.
func (s *compiledTrees) parseCogs(rules *entities.Rules, registry *bt.Registry[*ai.Agent]) error {
	s.pieces = map[string]cogPieces{}
	var errs []error
	for _, cog := range rules.Cogs {
		pieces, err := parseCog(registry, s.files, cog)
		errs = append(errs, err)
		s.pieces[cog.Name] = pieces
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	if branch := rules.Rewiring.Disarmed; branch != nil {
		root, err := parsePieces(registry, s.files, []any{branch}, nil)
		if err != nil {
			return fmt.Errorf("table cogs: disarmed: %w", err)
		}
		s.disarmed = root.Children()[:1]
	}
	return nil
}

// parseCog reads the pieces of tree in a cog's row.
func parseCog(registry *bt.Registry[*ai.Agent], files treefile.Set, cog *entities.Cog) (p cogPieces, err error) {
	var nodes []any
	var insteads []int
	for i, part := range cog.Finds {
		if part.Instead != nil {
			nodes = append(nodes, part.Instead)
			insteads = append(insteads, i)
		}
	}
	if cog.Branch != nil {
		nodes = append(nodes, cog.Branch)
	}
	root, err := parsePieces(registry, files, nodes, cog.Services)
	if err != nil {
		return p, fmt.Errorf("table cogs: %s: %w", cog.Name, err)
	}
	p = cogPieces{branch: root.Children()[len(insteads):len(nodes)], services: root.Services(), instead: map[int]ai.Node{}}
	for i, part := range insteads {
		p.instead[part] = root.Children()[i]
	}
	return p, nil
}

// parsePieces reads nodes and services from the table of cogs, as the children and the services of one root.
func parsePieces(registry *bt.Registry[*ai.Agent], files treefile.Set, nodes, services []any) (ai.Node, error) {
	document := map[string]any{"type": "selector", "children": append(nodes, "wait")} // a selector needs a child
	if len(services) > 0 {
		document["services"] = services
	}
	text, err := json.Marshal(document)
	if err != nil {
		return ai.Node{}, err
	}
	tree, _, err := treefile.Parse(registry, treefile.File{Path: "cogs.json", Data: text}, files.Library(""))
	if problems := (treefile.Problems{}); errors.As(err, &problems) {
		// The place is in the text above, which nobody has seen.
		err = errors.New(strings.TrimSuffix(problems[0].Cause+"; "+problems[0].Suggestion, "; "))
	}
	if err != nil {
		return ai.Node{}, err
	}
	return tree.Edit(func(_ int, n ai.Node) ai.Node { return withoutOrigin(n) }), nil
}

// withoutOrigin returns a node that, like its services, points tools at no tree file.
func withoutOrigin(n ai.Node) ai.Node {
	services := n.Services()
	for i, service := range services {
		services[i] = service.From(bt.Origin{})
	}
	return n.From(bt.Origin{}).WithOnly(services...)
}

// foundParts is where a cog is in a tree. Each maps an index in the tree to one in the cog's Finds.
type foundParts struct{ nodes, services map[int]int }

// findCog returns the nodes and services that make up a cog in the tree of a kind.
func findCog(cog *entities.Cog, tree *ai.Tree, kind *entities.Kind) foundParts {
	found := foundParts{map[int]int{}, map[int]int{}}
	for i, part := range slices.Backward(cog.Finds) {
		for _, n := range tree.Nodes() {
			if (n.Type == part.Node || n.Name == part.Node) && attacksWith(n.Args, kind, part.Form) {
				found.nodes[n.Index] = i
			}
		}
		for _, s := range tree.Services() {
			if (s.Type == part.Service || s.Name == part.Service) && attacksWith(s.Args, kind, part.Form) {
				found.services[s.Index] = i
			}
		}
	}
	return found
}

// attacksWith reports whether the tags among some arguments pick one of a kind's abilities
// that has a form. It is true for the empty form.
func attacksWith(args []bt.Arg, kind *entities.Kind, form entities.Form) bool {
	return form == "" || slices.ContainsFunc(kind.Abilities, func(a *entities.Ability) bool {
		return a.Form == form && picks(args, a.Tag)
	})
}

// picks reports whether the tags among some arguments match an ability's. No tags match all.
func picks(args []bt.Arg, ability ai.Tag) bool {
	for _, arg := range args {
		if tags, ok := arg.Value.([]string); ok && arg.Name == "abilities" && len(tags) > 0 {
			return slices.ContainsFunc(tags, func(tag string) bool { return ai.Tag(tag).Matches(ability) })
		}
	}
	return true
}

// canAttack reports whether a tree attacks with any of a kind's abilities.
func canAttack(tree *ai.Tree, kind *entities.Kind) bool {
	attacks := func(typeName string, args []bt.Arg) bool {
		return typeName == "attack" && slices.ContainsFunc(kind.Abilities, func(a *entities.Ability) bool { return picks(args, a.Tag) })
	}
	return slices.ContainsFunc(tree.Nodes(), func(n bt.NodeInfo) bool { return attacks(n.Type, n.Args) }) ||
		slices.ContainsFunc(tree.Services(), func(s bt.ServiceInfo) bool { return attacks(s.Type, s.Args) })
}

// ownCogs returns the cogs of a kind that runs a tree: those on the kind's list that are
// in the tree. With no list it tries the whole table, and a part goes to the first cog that finds it.
func ownCogs(rules *entities.Rules, tree *ai.Tree, kind *entities.Kind) (own []string) {
	candidates := rules.Cogs
	if kind.Cogs != nil && len(rules.Cogs) > 0 {
		candidates = nil
		for _, name := range kind.Cogs {
			candidates = append(candidates, rules.Cog(name))
		}
	}
	takenNodes, takenServices := map[int]bool{}, map[int]bool{}
	take := func(parts map[int]int, taken map[int]bool) (anyNew bool) {
		for index := range parts {
			anyNew = anyNew || !taken[index]
			taken[index] = true
		}
		return anyNew
	}
	for _, cog := range candidates {
		found := findCog(cog, tree, kind)
		hasNodes := take(found.nodes, takenNodes)
		hasServices := take(found.services, takenServices)
		if (hasNodes || hasServices) && len(own) < entities.MaxCogs {
			own = append(own, cog.Name)
		}
	}
	return own
}

// withoutCog returns a tree with the parts of a cog taken out.
func withoutCog(tree *ai.Tree, found foundParts, instead map[int]ai.Node) (*ai.Tree, error) {
	nodes := tree.Nodes()
	gone := map[int]bool{}
	for index, part := range found.nodes {
		if _, replaced := instead[part]; !replaced {
			gone[branchOf(nodes, index)] = true
		}
	}
	// Backward, so that a node's children have been seen: a parent goes with the last of them.
	for _, n := range slices.Backward(nodes) {
		if len(n.Children) > 0 && !slices.ContainsFunc(n.Children, func(child int) bool { return !gone[child] }) {
			gone[branchOf(nodes, n.Index)] = true
		}
	}
	return bt.Compile(tree.Edit(func(index int, n ai.Node) ai.Node {
		var kept []ai.Service
		for i, service := range n.Services() {
			if _, pulled := found.services[nodes[index].Services[i]]; !pulled {
				kept = append(kept, service)
			}
		}
		n = n.WithOnly(kept...)
		part, isPart := found.nodes[index]
		switch stub, hasStub := instead[part]; {
		case gone[index] && index == 0:
			return ai.Idle().InPlaceOf(n)
		case gone[index]:
			return n.Disabled()
		case isPart && hasStub:
			return stub.InPlaceOf(n)
		}
		return n
	}))
}

// branchOf returns the branch that a node serves: itself or its ancestor, that is the child of a selector or is the root.
func branchOf(nodes []bt.NodeInfo, index int) int {
	for index > 0 && !strings.HasSuffix(nodes[nodes[index].Parent].Type, "selector") {
		index = nodes[index].Parent
	}
	return index
}

// withPieces returns a tree that tries some branches before its own, and has more services on its root.
func withPieces(tree *ai.Tree, branches []ai.Node, services []ai.Service) (*ai.Tree, error) {
	root := tree.Edit(func(_ int, n ai.Node) ai.Node { return n })
	if tree.Nodes()[0].Type != "selector" && len(branches) > 0 {
		root = bt.Selector(root).Named("Rewired")
	}
	return bt.Compile(root.Over(slices.Concat(branches, root.Children())...).With(services...))
}
