package bt_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
)

// agent logs what its tasks and services are told.
type agent struct{ log []string }

func (a *agent) note(words ...string) { a.log = append(a.log, strings.Join(words, " ")) }

type node = bt.Node[*agent]

func script(name, results string) node { return bttest.Script[*agent](name, results) }

// run starts an agent whose ticks are a second long, so that times read as ticks.
func run(t *testing.T, root node) *bttest.Runner[*agent] {
	t.Helper()
	r := bttest.New(t, root, &agent{})
	r.Dt = 1
	return r
}

// results runs n ticks and spells the root's results, as a script does.
func results(r *bttest.Runner[*agent], n int) string {
	var letters []byte
	for range n {
		letters = append(letters, "-SFR"[r.Tick().Status])
	}
	return string(letters)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

type jobParams struct {
	Label string
	Ticks int `min:"1"`
	Fails bool
}

type jobState struct{ Ticks int64 }

func logging(verb string) func(*agent, *bt.Context, *jobParams, *jobState) {
	return func(a *agent, _ *bt.Context, p *jobParams, _ *jobState) { a.note(verb, p.Label) }
}

var jobType = bt.DefineTask("job", "Takes some ticks.", jobParams{Ticks: 1}, bt.Task[*agent, jobParams, jobState]{
	Enter: logging("enter"), Exit: logging("exit"), Halt: logging("halt"),
	Tick: func(a *agent, _ *bt.Context, p *jobParams, s *jobState) bt.Status {
		a.note("tick", p.Label)
		switch s.Ticks++; {
		case s.Ticks < int64(p.Ticks):
			return bt.Running
		case p.Fails:
			return bt.Failure
		}
		return bt.Success
	},
})

// job is a task that succeeds on its last tick, and logs its life cycle.
func job(name string, ticks int) node {
	return jobType.New(func(p *jobParams) { p.Label, p.Ticks = name, ticks }).Named(name)
}

var beat = bt.NewReason("beat after %.2fs")

func pulse(name string, interval float64) bt.Service[*agent] {
	return bt.NewService(name, interval, func(a *agent, c bt.ServiceContext) {
		a.note("serve", name)
		c.Report(beat.With(c.Elapsed()))
	})
}

var shiftType = bt.DefineServiceTask("shift", "", 0, jobParams{Ticks: 1}, bt.ServiceTask[*agent, jobParams, int]{
	Start: func(a *agent, _ bt.ServiceContext, p *jobParams, _ *int) { a.note("start", p.Label) },
	Stop:  func(a *agent, _ bt.ServiceContext, p *jobParams, _ *int) { a.note("stop", p.Label) },
	Tick: func(a *agent, _ bt.ServiceContext, p *jobParams, ticks *int) {
		*ticks++
		a.note("serve", p.Label, strconv.Itoa(*ticks))
	},
})

// shift is a service that counts its ticks, and logs its life cycle.
func shift(name string) bt.Service[*agent] {
	return shiftType.New(func(p *jobParams) { p.Label = name }).Named(name)
}
