// Package reference is a tree of 200 nodes with subtrees, keys and services, for the
// benchmarks of the engine and of the debugger.
//
// Its root looks for two emergencies, which never come, and then picks one of twelve
// jobs. Each job is a subtree with a service, and picks one of four tasks by a key. A
// worker moves on to the next job every 64 ticks, and to the next task about every 16.
package reference

import (
	"fmt"

	"github.com/rimefall/rimefall/ai/bt"
)

// The size of the tree, and the pace of its services in ticks of 1/60 s.
const (
	Jobs        = 12
	Tasks       = 4
	CountEvery  = 6
	ReportEvery = 30
)

// A Worker is the agent. It counts what its tree has it do.
type Worker struct {
	Ticks   uint32
	Job     uint32
	Work    [Jobs][Tasks]float32
	Reports uint32
}

// NewWorkers returns a crowd whose members start on different jobs.
func NewWorkers(n int) []Worker {
	workers := make([]Worker, n)
	for i := range workers {
		workers[i].Ticks = uint32(i) * 64
	}
	return workers
}

// Advance is the world's part of a tick. Call it before the tree's.
func (w *Worker) Advance() {
	w.Ticks++
	w.Job = w.Ticks / 64 % Jobs
}

// Stock is what the root's service writes to the key of that name.
func (w *Worker) Stock() float64 { return float64(w.Ticks / 16 % Tasks) }

// Wants has a condition for each job.
var Wants = func() (wants [Jobs]func(*Worker, *bt.Context) bool) {
	for job := range uint32(Jobs) {
		wants[job] = func(w *Worker, _ *bt.Context) bool { return w.Job == job }
	}
	return wants
}()

type workParams struct {
	Job, Task int
	Effort    float64
}

var (
	stock = bt.NewFloatKey("stock")
	work  = bt.DefineAction("work", "Works on a task.", workParams{}, func(w *Worker, _ *bt.Context, p *workParams) bt.Status {
		w.Work[p.Job][p.Task] += float32(p.Effort)
		return bt.Running
	})
	count  = bt.NewService("count", CountEvery/60.0, func(w *Worker, c bt.ServiceContext) { stock.Set(c.Board(), w.Stock()) })
	report = bt.NewService("report", ReportEvery/60.0, func(w *Worker, _ bt.ServiceContext) { w.Reports++ })
)

// Tree returns the tree.
func Tree() *bt.Tree[*Worker] {
	var branches []bt.Node[*Worker]
	for _, emergency := range []string{"fire", "flood"} {
		branches = append(branches, bt.Sequence(bt.Compare[*Worker](emergency, bt.IsSet, bt.Value{}), bt.Script[*Worker]("R")).Named(emergency))
	}
	for job := range Jobs {
		branches = append(branches, bt.Subtree("job", jobTree(job)).Named(fmt.Sprint("job ", job)))
	}
	root := bt.Selector(append(branches, bt.Script[*Worker]("R").Named("idle"))...).With(count)
	return bt.MustCompile(root.Declare(stock.Info("").WithDefault(bt.Number(0)), bt.KeyInfo{Name: "effort", Default: bt.Number(1)}))
}

func jobTree(job int) bt.Node[*Worker] {
	var tasks []bt.Node[*Worker]
	for task := range Tasks {
		tasks = append(tasks, bt.Sequence(
			bt.Compare[*Worker]("stock", bt.LessOrEqual, bt.Number(float64(task))),
			work.New(func(p *workParams) { p.Job, p.Task = job, task }).Bind("effort", "effort"),
		))
	}
	return bt.Sequence(bt.Condition("wants", Wants[job]), bt.Selector(tasks...)).With(report)
}
