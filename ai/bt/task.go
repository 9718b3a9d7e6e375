package bt

import "fmt"

// A Task is an action with a life cycle, parameters P and per-agent state S. Only
// Tick is required. Each Enter is followed by exactly one Exit or Halt.
//
// S is None, or made of float64, int64 and uint64 values, in structs and arrays
// as you like. It lives in the Brain, is zero at Enter, and is saved with the agent.
type Task[A, P, S any] struct {
	Enter func(a A, c *Context, p *P, s *S)        // before the first Tick, in the same tick
	Tick  func(a A, c *Context, p *P, s *S) Status // on every tick
	Exit  func(a A, c *Context, p *P, s *S)        // after Tick gives Success or Failure
	// Halt is called when the running task is cut short. Whatever replaces it has
	// already had its tick, so Halt must not undo what that one ordered.
	Halt func(a A, c *Context, p *P, s *S)
}

// DefineTask declares a type of stateful action. See NodeType for what P may be.
func DefineTask[A, P, S any](name, doc string, defaults P, task Task[A, P, S]) NodeType[A, P] {
	size := stateSize[S](name)
	if task.Tick == nil {
		panic(fmt.Sprintf("bt: task %s has no Tick", name))
	}
	return define(LeafKind, name, doc, defaults, func(n *node[A], p *P) {
		n.size = size
		n.run = func(b *Brain[A], a A, resumed bool) Status {
			c, s := &b.ctx, stateOf[S](b, n)
			if !resumed && task.Enter != nil {
				task.Enter(a, c, p, s)
			}
			status := task.Tick(a, c, p, s)
			if status != Running && task.Exit != nil {
				task.Exit(a, c, p, s)
			}
			return status
		}
		if task.Halt != nil {
			n.halt = func(b *Brain[A], a A) { task.Halt(a, &b.ctx, p, stateOf[S](b, n)) }
		}
	})
}
