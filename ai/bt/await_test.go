package bt_test

import (
	"context"
	"errors"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
)

// request is a piece of work that waits for the test to answer it.
type request struct {
	ctx    context.Context
	answer chan error
}

func asking(requests chan request) node {
	return bt.DefineAwait("ask", "", bt.None{}, bt.Await[*agent, bt.None, int]{
		Start: func(*agent, *bt.Context, *bt.None) func(context.Context) (int, error) {
			return func(ctx context.Context) (int, error) {
				r := request{ctx, make(chan error)}
				requests <- r
				select {
				case err := <-r.answer:
					return 42, err
				case <-ctx.Done():
					return 0, ctx.Err()
				}
			}
		},
		Done: func(_ *agent, c *bt.Context, _ *bt.None, result int) bool {
			ammo.Set(c.Board(), result)
			return true
		},
	}).New()
}

func TestAwaitRunsUntilItsWorkIsDone(t *testing.T) {
	requests := make(chan request)
	r := run(t, asking(requests))
	equal(t, "meanwhile", results(r, 3), "RRR")
	(<-requests).answer <- nil
	r.Brain.WaitForWork()
	equal(t, "when it is done", results(r, 2), "SR")
	equal(t, "result", listing(r.Brain.Board()), "ammo=42 ")

	(<-requests).answer <- errors.New("no way there")
	r.Brain.WaitForWork()
	equal(t, "with an error", results(r, 1), "F")
	equal(t, "why", r.Why("ask"), "no way there")
}

func TestAHaltCancelsWorkAndARestoreStartsItAgain(t *testing.T) {
	requests := make(chan request)
	r := run(t, asking(requests))
	r.Tick()
	first, data := <-requests, saved(r.Brain)
	equal(t, "before the halt", first.ctx.Err(), nil)
	r.Halt()
	equal(t, "after it", first.ctx.Err(), context.Canceled)

	restored := r.Brain.Tree().NewBrain(0)
	equal(t, "error", restored.UnmarshalBinary(data), nil)
	equal(t, "result", restored.Tick(nil, 1), bt.Running)
	second := <-requests
	equal(t, "error", restored.UnmarshalBinary(data), nil)
	equal(t, "work that a restore replaces", second.ctx.Err(), context.Canceled)
}

func TestReloadLeavesWorkAlone(t *testing.T) {
	requests := make(chan request)
	ask := asking(requests)
	r := run(t, bt.Sequence(ask))
	r.Tick()
	reload(r, bt.Sequence(script("first", "S"), ask))
	(<-requests).answer <- nil
	r.Brain.WaitForWork()
	r.Expect(t, "success: first ask")
}
