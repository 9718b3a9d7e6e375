package bt

import (
	"context"
	"fmt"
)

// An Await is an action that waits for work on another goroutine, such as finding a
// path. It has parameters P, and the work has a result R. Only Start is required.
//
// The node is running until a tick finds the work done. A halt cancels the work's
// context and drops its result. Work is not saved: a Brain that is restored or cloned
// in the middle of it calls Start again.
type Await[A, P, R any] struct {
	// Start is called on the agent's goroutine as the node is entered, and returns the
	// work. It copies what the work needs, which must not touch the agent, c or p.
	Start func(a A, c *Context, p *P) func(context.Context) (R, error)
	// Done is called on the agent's goroutine with the result, and reports whether the
	// node succeeds. Work that returns an error fails the node, with that as its reason.
	Done func(a A, c *Context, p *P, result R) bool
}

// job is one agent's work for one Await.
type job struct {
	cancel context.CancelFunc
	done   chan struct{}
	result any // a pointer to an R
	err    error
}

var (
	awaiting   = NewReason("waiting for its work")
	workFailed = NewReason("%s")
)

// DefineAwait declares a type of action that waits for work. See NodeType for what P may be.
func DefineAwait[A, P, R any](name, doc string, defaults P, await Await[A, P, R]) NodeType[A, P] {
	if await.Start == nil {
		panic(fmt.Sprintf("bt: await %s has no Start", name))
	}
	return define(LeafKind, name, doc, defaults, func(n *node[A], params params[P]) {
		n.acts, n.takesTime = always, true
		n.halt = func(b *Brain[A], _ A) { b.ctx.endJob(n.index) }
		n.run = func(b *Brain[A], a A, _ bool) Status {
			c := &b.ctx
			j := c.extras().jobs[n.index]
			if j == nil {
				// Even the quickest work takes a tick, so that a race with it decides nothing.
				c.addJob(n.index, startJob(await.Start(a, c, params.of(c))))
			}
			if j == nil || !j.isDone() {
				c.Explain(awaiting)
				return Running
			}
			c.endJob(n.index)
			if j.err != nil {
				return c.Fail(workFailed.Named(j.err.Error()))
			}
			return statusOf(await.Done == nil || await.Done(a, c, params.of(c), *j.result.(*R)))
		}
	})
}

func startJob[R any](work func(context.Context) (R, error)) *job {
	ctx, cancel := context.WithCancel(context.Background())
	result := new(R)
	j := &job{cancel: cancel, done: make(chan struct{}), result: result}
	go func() {
		defer close(j.done)
		*result, j.err = work(ctx)
	}()
	return j
}

func (j *job) isDone() bool {
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

func (c *Context) addJob(node uint16, j *job) {
	x := c.extras()
	if x.jobs == nil {
		x.jobs = map[uint16]*job{}
	}
	x.jobs[node] = j
}

func (c *Context) endJob(node uint16) {
	jobs := c.extras().jobs
	if j := jobs[node]; j != nil {
		j.cancel()
		delete(jobs, node)
	}
}

// WaitForWork blocks until the work that the agent's running Awaits have started is
// done. Calling it before each tick makes a run the same however slow that work is.
func (b *Brain[A]) WaitForWork() {
	if x := b.ctx.board.extras; x != nil {
		for _, j := range x.jobs {
			<-j.done
		}
	}
}
