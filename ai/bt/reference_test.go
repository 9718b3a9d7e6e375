package bt_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

// The reference workload: a selector of four sequences (condition, running action)
// and a running idle action. Each agent moves on to the next branch every 64 ticks.

type walker struct {
	ticks  uint32
	branch uint32
	work   [5]uint32 // ticks of each branch's action
}

func newWalkers(n int) []walker {
	walkers := make([]walker, n)
	for i := range walkers {
		walkers[i].ticks = uint32(i) * 64 // start the agents on different branches
	}
	return walkers
}

func (w *walker) advance() {
	w.ticks++
	w.branch = w.ticks / 64 % 5
}

var wants = [4]func(*walker, *bt.Context) bool{
	func(w *walker, _ *bt.Context) bool { return w.branch == 0 },
	func(w *walker, _ *bt.Context) bool { return w.branch == 1 },
	func(w *walker, _ *bt.Context) bool { return w.branch == 2 },
	func(w *walker, _ *bt.Context) bool { return w.branch == 3 },
}

func works(branch int) func(*walker, *bt.Context) bt.Status {
	return func(w *walker, _ *bt.Context) bt.Status {
		w.work[branch]++
		return bt.Running
	}
}

func referenceTree() *bt.Tree[*walker] {
	var branches []bt.Node[*walker]
	for i, want := range wants {
		branches = append(branches, bt.Sequence(bt.Condition("wants", want), bt.Action("works", works(i))))
	}
	return bt.MustCompile(bt.Selector(append(branches, bt.Action("idle", works(4)))...))
}

// The textbook tree: interfaces, one tree for each agent, no halting and no services.
type (
	textbookNode      interface{ tick(*walker) bt.Status }
	textbookSelector  struct{ children []textbookNode }
	textbookSequence  struct{ children []textbookNode }
	textbookCondition func(*walker, *bt.Context) bool
	textbookAction    func(*walker, *bt.Context) bt.Status
)

func (s *textbookSelector) tick(w *walker) bt.Status {
	for _, child := range s.children {
		if status := child.tick(w); status != bt.Failure {
			return status
		}
	}
	return bt.Failure
}

func (s *textbookSequence) tick(w *walker) bt.Status {
	for _, child := range s.children {
		if status := child.tick(w); status != bt.Success {
			return status
		}
	}
	return bt.Success
}

func (c textbookCondition) tick(w *walker) bt.Status {
	if c(w, nil) {
		return bt.Success
	}
	return bt.Failure
}

func (a textbookAction) tick(w *walker) bt.Status { return a(w, nil) }

// The textbook trees share their leaves' functions, as the engine's agents do.
var actions = [5]textbookAction{works(0), works(1), works(2), works(3), works(4)}

func textbookTree() textbookNode {
	var branches []textbookNode
	for i, want := range wants {
		branches = append(branches, &textbookSequence{[]textbookNode{textbookCondition(want), actions[i]}})
	}
	return &textbookSelector{append(branches, actions[4])}
}

// A contender prepares a crowd and returns a function that ticks its first n agents.
type contender[W any] struct {
	name    string
	prepare func(crowd []W) func(n int)
}

var contenders = []contender[walker]{{"engine", engine}, {"textbook", textbook}, {"shared", sharedTextbook}, {"floor", floor}}

func engine(walkers []walker) func(int) {
	tree := referenceTree()
	brains := make([]*bt.Brain[*walker], len(walkers))
	for i := range brains {
		brains[i] = tree.NewBrain(uint64(i))
	}
	return func(n int) {
		for i := range n {
			walkers[i].advance()
			brains[i].Tick(&walkers[i], 1.0/60)
		}
	}
}

func textbook(walkers []walker) func(int) {
	trees := make([]textbookNode, len(walkers))
	for i := range trees {
		trees[i] = textbookTree()
	}
	return func(n int) {
		for i := range n {
			walkers[i].advance()
			trees[i].tick(&walkers[i])
		}
	}
}

// sharedTextbook is one textbook tree for all agents, which works as long as no node has state.
func sharedTextbook(walkers []walker) func(int) {
	tree := textbookTree()
	return func(n int) {
		for i := range n {
			walkers[i].advance()
			tree.tick(&walkers[i])
		}
	}
}

func floor(walkers []walker) func(int) {
	return func(n int) {
		for i := range n {
			w, branch := &walkers[i], 0
			w.advance()
			for branch < len(wants) && !wants[branch](w, nil) {
				branch++
			}
			w.work[branch]++
		}
	}
}

// bytesPerAgent measures the heap that a contender keeps, besides the walkers.
func bytesPerAgent[W any](c contender[W], newCrowd func(int) []W) float64 {
	const crowd = 10_000
	walkers := newCrowd(crowd)
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	tick := c.prepare(walkers)
	tick(crowd)
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(tick)
	return max(float64(after.HeapAlloc)-float64(before.HeapAlloc), 0) / crowd
}

// BenchmarkReference times one agent's tick, in a crowd of 100 and of 10,000.
func BenchmarkReference(b *testing.B) { compare(b, contenders, newWalkers) }

func compare[W any](b *testing.B, contenders []contender[W], newCrowd func(int) []W) {
	for _, c := range contenders {
		for _, crowd := range []int{100, 10_000} {
			b.Run(fmt.Sprintf("%s/%d", c.name, crowd), func(b *testing.B) {
				kept := bytesPerAgent(c, newCrowd)
				tick := c.prepare(newCrowd(crowd))
				b.ReportAllocs()
				b.ResetTimer()
				for left := b.N; left > 0; left -= crowd {
					tick(min(left, crowd))
				}
				b.ReportMetric(kept, "B/agent")
			})
		}
	}
}

func TestReferenceContendersDoTheSameWork(t *testing.T) {
	for _, c := range contenders {
		walkers := newWalkers(7)
		tick := c.prepare(walkers)
		for range 5 * 64 {
			tick(len(walkers))
		}
		for i, w := range walkers {
			if w.work != [5]uint32{64, 64, 64, 64, 64} {
				t.Errorf("%s: agent %d worked %v, want 64 ticks on each branch", c.name, i, w.work)
			}
		}
	}
}
