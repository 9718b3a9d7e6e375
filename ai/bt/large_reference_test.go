package bt_test

import (
	"fmt"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/internal/reference"
)

// The textbook form of package reference's tree: interfaces, with no halting. All agents
// share it, and each has a map for a blackboard and a counter for each service.
type (
	textbookAgent struct {
		*reference.Worker
		board   map[string]float64
		elapsed [1 + reference.Jobs]int
	}
	largeNode interface {
		tick(*textbookAgent) bt.Status
	}
	largeComposite struct {
		pass     bt.Status
		children []largeNode
	}
	largeLeaf    func(*textbookAgent) bt.Status
	largeSubtree struct{ root largeNode }
	largeService struct {
		slot, every int
		serve       func(*textbookAgent)
		child       largeNode
	}
)

func (n *largeComposite) tick(a *textbookAgent) bt.Status {
	for _, child := range n.children {
		if status := child.tick(a); status != n.pass {
			return status
		}
	}
	return n.pass
}

func (n largeLeaf) tick(a *textbookAgent) bt.Status     { return n(a) }
func (n *largeSubtree) tick(a *textbookAgent) bt.Status { return n.root.tick(a) }

func (n *largeService) tick(a *textbookAgent) bt.Status {
	status := n.child.tick(a)
	if status != bt.Failure && due(&a.elapsed[n.slot], n.every) {
		n.serve(a)
	}
	return status
}

func due(elapsed *int, every int) bool {
	*elapsed++
	if *elapsed < every {
		return false
	}
	*elapsed = 0
	return true
}

func largeTextbookTree() largeNode {
	sequence := func(children ...largeNode) largeNode { return &largeComposite{bt.Success, children} }
	selector := func(children ...largeNode) largeNode { return &largeComposite{bt.Failure, children} }
	result := func(ok bool) bt.Status {
		if ok {
			return bt.Success
		}
		return bt.Failure
	}
	running := largeLeaf(func(*textbookAgent) bt.Status { return bt.Running })
	var branches []largeNode
	for _, emergency := range []string{"fire", "flood"} {
		branches = append(branches, sequence(largeLeaf(func(a *textbookAgent) bt.Status { return result(a.board[emergency] != 0) }), running))
	}
	for job, wants := range reference.Wants {
		var tasks []largeNode
		for task := range reference.Tasks {
			tasks = append(tasks, sequence(
				largeLeaf(func(a *textbookAgent) bt.Status { return result(a.board["stock"] <= float64(task)) }),
				largeLeaf(func(a *textbookAgent) bt.Status {
					a.Work[job][task] += float32(a.board["effort"])
					return bt.Running
				}),
			))
		}
		body := sequence(largeLeaf(func(a *textbookAgent) bt.Status { return result(wants(a.Worker, nil)) }), selector(tasks...))
		branches = append(branches, &largeSubtree{&largeService{1 + job, reference.ReportEvery, func(a *textbookAgent) { a.Reports++ }, body}})
	}
	count := func(a *textbookAgent) { a.board["stock"] = a.Stock() }
	return &largeService{0, reference.CountEvery, count, selector(append(branches, running)...)}
}

var largeContenders = []contender[reference.Worker]{
	{"engine", func(workers []reference.Worker) func(int) {
		tree, brains := reference.Tree(), make([]*bt.Brain[*reference.Worker], len(workers))
		for i := range brains {
			brains[i] = tree.NewBrain(uint64(i))
		}
		return func(n int) {
			for i := range n {
				workers[i].Advance()
				brains[i].Tick(&workers[i], 1.0/60)
			}
		}
	}},
	{"textbook", func(workers []reference.Worker) func(int) {
		tree, agents := largeTextbookTree(), make([]textbookAgent, len(workers))
		for i := range agents {
			agents[i] = textbookAgent{Worker: &workers[i], board: map[string]float64{"stock": 0, "effort": 1}}
		}
		return func(n int) {
			for i := range n {
				workers[i].Advance()
				tree.tick(&agents[i])
			}
		}
	}},
	{"floor", func(workers []reference.Worker) func(int) {
		type memory struct {
			fire, flood bool
			stock       float64
			elapsed     [1 + reference.Jobs]int
		}
		memories := make([]memory, len(workers))
		return func(n int) {
			for i := range n {
				w, m, job := &workers[i], &memories[i], 0
				w.Advance()
				for !m.fire && !m.flood && !reference.Wants[job](w, nil) {
					job++
				}
				w.Work[job][int(m.stock)]++
				if due(&m.elapsed[1+job], reference.ReportEvery) {
					w.Reports++
				}
				if due(&m.elapsed[0], reference.CountEvery) {
					m.stock = w.Stock()
				}
			}
		}
	}},
}

// BenchmarkLargeReference is BenchmarkReference for the tree of 200 nodes.
func BenchmarkLargeReference(b *testing.B) { compare(b, largeContenders, reference.NewWorkers) }

func TestLargeReferenceContendersDoTheSameWork(t *testing.T) {
	equal(t, "nodes", len(reference.Tree().Nodes()), 200)
	results := map[string]bool{}
	for _, c := range largeContenders {
		workers := reference.NewWorkers(5)
		tick := c.prepare(workers)
		for range 1000 {
			tick(len(workers))
		}
		results[fmt.Sprint(workers)] = true
		equal(t, c.name+" reaches the last task of the last job", workers[0].Work[reference.Jobs-1][reference.Tasks-1] > 0, true)
		equal(t, c.name+" reports", workers[0].Reports > 20, true)
	}
	equal(t, "different results", len(results), 1)
}
