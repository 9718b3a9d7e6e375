//go:build !js

package pagetest

import (
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/ai/treefile"
)

// program is a small user of the debugger, whose loop the test turns. Its agents know only the tick.
type program struct {
	*btdebug.Debugger
	t      *testing.T
	brains []*bt.Brain[int]
	ticks  int
}

type pack struct{ Apples int }

type tickParams struct{ Tick int }

var (
	counting = bt.NewReason("Counting %.0f")
	registry = bt.NewRegistry[int](
		bt.DefineCondition("before", "Succeeds before a tick.", tickParams{},
			func(tick int, _ *bt.Context, p *tickParams) bool { return tick < p.Tick }),
		bt.DefineAction("busy", "Runs for ever.", bt.None{},
			func(int, *bt.Context, *bt.None) bt.Status { return bt.Running }),
		bt.DefineAction("pack", "Writes a list, and a type of the program's own.", bt.None{},
			func(_ int, c *bt.Context, _ *bt.None) bt.Status {
				bt.NewKey[pack]("pack").Set(c.Board(), pack{3})
				bt.NewKey[[]float64]("route").Set(c.Board(), []float64{1, 2})
				return bt.Success
			}),
		bt.DefineService("count", "Reports the tick.", 0, bt.None{},
			func(tick int, c bt.ServiceContext, _ *bt.None) { c.Report(counting.With(float64(tick))) }),
	)
)

// shifts works until tick 50, and then rests.
const shifts = `type: selector
children:
  - type: sequence
    name: work
    services: [count]
    children: [{type: before, tick: 50}, busy]
  - {type: busy, name: rest}
  - {type: busy, name: spare}
`

func newProgram(t *testing.T, options ...btdebug.Option) *program {
	t.Helper()
	d, err := btdebug.Serve(append(options, btdebug.WithOutput(io.Discard), btdebug.WithFrameRate(10))...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { d.Close() })
	return &program{Debugger: d, t: t}
}

// add attaches agents that run a tree.
func (p *program) add(tree string, names ...string) {
	p.t.Helper()
	compiled, err := treefile.ParseIn(registry, treefile.Set{"tree": tree}, "tree")
	if err != nil {
		p.t.Fatal(err)
	}
	for _, name := range names {
		brain := compiled.NewBrain(1)
		p.brains = append(p.brains, brain)
		btdebug.Attach(p.Debugger, name, brain)
	}
}

// runTo runs until the page can show a tick, or a breakpoint stops it.
func (p *program) runTo(tick int) {
	for p.ticks <= tick && p.Frame() {
		p.ticks++
		for _, brain := range p.brains {
			brain.Tick(p.ticks, 0.1)
		}
	}
}

func (p *program) waitUntilPaused(want bool) {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); p.Paused() != want; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("paused never became %v", want)
		}
	}
}

// visitShifts opens the page on two agents that have run shifts for 100 ticks.
func visitShifts(t *testing.T, options ...btdebug.Option) (*Page, *program) {
	t.Helper()
	b := Open(t, 1280, 720)
	p := newProgram(t, options...)
	p.add(shifts, "Ash", "Elm")
	p.runTo(100)
	b.Visit(p.URL())
	b.Sees("#answer", "rest")
	return b, p
}

func numbered(format string, count int) (all []string) {
	for i := range count {
		all = append(all, fmt.Sprintf(format, i+1))
	}
	return all
}
