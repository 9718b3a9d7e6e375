package bt_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
)

// edit changes one node of a tree, and returns what it did and the id of the node that it touched.
func (g *grower) edit(root *plan) (what, touched string) {
	plans := root.all()
	p := plans[g.IntN(len(plans))]
	at := g.IntN(max(len(p.children), 1))
	switch choice := g.IntN(7); {
	case choice == 0 && p.takesAny:
		p.children = slices.Insert(p.children, g.IntN(len(p.children)+1), g.tree(g.IntN(3)))
		return "insert a child", p.id
	case choice == 1 && p.takesAny && len(p.children) > 1:
		p.children = slices.Delete(p.children, at, at+1)
		return "delete a child", p.id
	case choice == 2 && p.takesAny:
		p.children[0], p.children[at] = p.children[at], p.children[0]
		return "reorder the children", p.id
	case choice == 3 && len(p.children) > 0:
		p.children[at] = &plan{id: g.label(), number: p.children[at].number, children: []*plan{p.children[at]}}
		p.children[at].build = func(_ int, children []node) node { return bt.Cooldown(77, children[0]) }
		return "wrap a child", p.id
	case choice == 4 && len(p.children) > 0:
		p.children[at] = g.tree(g.IntN(2))
		return "replace a child", p.id
	case choice == 5:
		p.name = g.label()
		return "rename", ""
	}
	p.number = (p.number + 1 + g.IntN(3)) % 4
	return "change a parameter", p.id
}

// statesOf returns each node's and service's state by its id. It leaves out branches that
// stand twice in the tree, since nobody could tell which of two such an edit meant.
func statesOf(brain *bt.Brain[*agent]) map[string]string {
	tree := brain.Tree()
	nodes, count := tree.Nodes(), map[string]int{}
	texts := make([]string, len(nodes))
	for i, n := range slices.Backward(nodes) {
		texts[i] = fmt.Sprint(n.Type, n.Name, n.Args, n.Services == nil)
		for _, child := range n.Children {
			texts[i] += "(" + texts[child] + ")"
		}
		count[texts[i]]++
	}
	states := map[string]string{}
	for i, n := range nodes {
		if count[texts[i]] == 1 {
			states[n.Description] = bt.PartState(brain, i)
		}
	}
	for _, s := range tree.Services() {
		states[s.Description] = bt.PartState(brain, len(nodes)+s.Index)
	}
	return states
}

func TestUntouchedNodesSurviveRandomEdits(t *testing.T) {
	const editsOfATree = 5
	compared, busy := 0, 0
	for seed := range uint64(propertyTrees / 2) {
		g := grower{Rand: rand.New(rand.NewPCG(seed, 1))}
		root := g.tree(4)
		r := bttest.NewRunner(bt.MustCompile(root.root()), &agent{})
		r.Dt = 1
		for range editsOfATree {
			r.Ticks(g.IntN(12))
			before, data := statesOf(r.Brain), saved(r.Brain)
			now, stream := r.Brain.Now(), *r.Brain.Rand()
			what, touched := g.edit(root)
			tree := bt.MustCompile(root.root())

			restored := tree.NewBrain(0)
			droppedByRestore, err := restored.Restore(data)
			equal(t, "error", err, nil)
			equal(t, "clock and stream", fmt.Sprint(restored.Now(), *restored.Rand()), fmt.Sprint(now, stream))
			equal(t, "dropped", fmt.Sprint(r.Brain.Reload(r.Agent, tree)), fmt.Sprint(droppedByRestore))

			for how, brain := range map[string]*bt.Brain[*agent]{"Restore": restored, "Reload": r.Brain} {
				for id, got := range statesOf(brain) {
					if want, ok := before[id]; ok && id != touched {
						equal(t, fmt.Sprintf("%s after %q on %s: node %s", how, what, touched, id), got, want)
						compared++
						if strings.ContainsAny(want, "t123456789") {
							busy++
						}
					}
				}
			}
			for range 5 {
				restored.Tick(&agent{}, 1) // whatever was dropped, it goes on
			}
		}
		r.Ticks(10)
		r.Halt()
		equal(t, "events", r.Err(), nil)
		checkLifeCycles(t, r.Agent.log)
		if t.Failed() {
			t.Fatalf("on the tree of seed %d", seed)
		}
	}
	if busy < compared/10 {
		t.Errorf("only %d of %d nodes had any state: the trees are too tame to show anything", busy, compared)
	}
}
