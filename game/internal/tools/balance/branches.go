package main

import (
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// basicBehaviors are in every kind's tree, whether or not a level gives it a use for them.
var basicBehaviors = []string{"chase", "search", "return_to_aggro", "patrol", "idle"}

// branchLog notes which nodes of the enemies' trees have run, and not merely been tried and failed.
type branchLog struct {
	all    []*treeLog
	latest map[int]*treeLog // by the enemy's id
}

// treeLog is for one enemy and one tree, since enemies think in parallel and cogs change their trees.
type treeLog struct {
	name string
	tree *ai.Tree
	ran  []bool // by node
}

// watch starts a log for each enemy that is new, or has a new tree.
func (l *branchLog) watch(w *world.World) {
	for _, e := range w.Enemies() {
		brain := e.Mind.Brain()
		if known := l.latest[e.ID]; known != nil && known.tree == brain.Tree() {
			continue
		}
		log := &treeLog{name: e.Tree, tree: brain.Tree(), ran: make([]bool, len(brain.Tree().Nodes()))}
		l.latest[e.ID] = log
		l.all = append(l.all, log)
		brain.Watch(func(event bt.Event) {
			if event.Kind == bt.Returned && event.Status != bt.Failure && brain.Tree() == log.tree {
				log.ran[event.Node] = true
			}
		})
	}
}

// ran returns the paths of the nodes that have run.
func (l *branchLog) ran() counts {
	ran := counts{}
	for _, log := range l.all {
		for node, path := range nodePaths(log.name, log.tree.Nodes()) {
			if log.ran[node] {
				ran[path]++
			}
		}
	}
	return ran
}

// nodePaths names each node by the way to it from the root, which stays the same when a cog changes another branch.
func nodePaths(tree string, nodes []bt.NodeInfo) []string {
	paths := make([]string, len(nodes))
	uses := counts{}
	for i, n := range nodes {
		path := tree
		if n.Parent >= 0 {
			path = paths[n.Parent] + "/" + n.Name
		}
		uses[path]++
		if uses[path] > 1 {
			path = fmt.Sprintf("%s#%d", path, uses[path])
		}
		paths[i] = path
	}
	return paths
}

// neverRan returns the paths of the leaves in the kinds' own trees that are not among those that ran.
func neverRan(ran counts) ([]string, error) {
	room := &levels.Level{Grid: geom.NewGrid(64, 16), NextID: 1000, Player: levels.Player{Pos: geom.V(1, 1)}}
	for i, kind := range content.Rules().Kinds {
		room.Enemies = append(room.Enemies, levels.Enemy{ID: i + 1, Kind: kind.Name, Pos: geom.V(32, 8)})
	}
	w, err := world.New(world.Config{Level: room})
	if err != nil {
		return nil, err
	}
	var idle []string
	for _, e := range w.Enemies() {
		nodes := e.Mind.Brain().Tree().Nodes()
		for i, path := range nodePaths(e.Tree, nodes) {
			n := nodes[i]
			meantToFail := n.Parent >= 0 && nodes[n.Parent].Type == "invert"
			if n.Kind == bt.LeafKind && !meantToFail && ran[path] == 0 && !slices.Contains(basicBehaviors, n.Type) && !slices.Contains(idle, path) {
				idle = append(idle, path)
			}
		}
	}
	return idle, nil
}

// idleBranches returns what ran in none of the runs of either bot.
func (s *study) idleBranches() []string {
	all := append(s.play(reader, s.levels...), s.play(shooter, s.levels...)...)
	idle, err := neverRan(all.total(func(r result) counts { return r.Ran }))
	if s.err == nil {
		s.err = err
	}
	return idle
}

func printBranches(s *study) {
	idle := s.idleBranches()
	s.printf("Leaves that never ran: %d\n", len(idle))
	for _, path := range idle {
		s.printf("- `%s`\n", path)
	}
}
