package bt

import "fmt"

// A Task is an action with a life cycle, parameters P and per-agent state S. Only
// Tick is required. Each Enter is followed by exactly one Exit or Halt.
//
// S is None, or made of bools and numbers of any type, in structs and arrays as you
// like. It lives in the Brain and is saved with the agent. It is zero at Enter, but
// for the fields tagged keep:"true", which last from one run to the next.
type Task[A, P, S any] struct {
	Enter func(a A, c *Context, p *P, s *S)        // before the first Tick, in the same tick
	Tick  func(a A, c *Context, p *P, s *S) Status // on every tick
	Exit  func(a A, c *Context, p *P, s *S)        // after Tick gives Success or Failure
	// Halt is called when the running task is cut short. Whatever replaces it has
	// already had its tick, so Halt must not undo what that one ordered, unless the
	// composite is one that halts first; see Node.HaltFirst.
	Halt func(a A, c *Context, p *P, s *S)
}

// DefineTask declares a type of stateful action. See NodeType for what P may be.
func DefineTask[A, P, S any](name, doc string, defaults P, task Task[A, P, S]) NodeType[A, P] {
	layout := layoutOf[S](name)
	if task.Tick == nil {
		panic(fmt.Sprintf("bt: task %s has no Tick", name))
	}
	return define(LeafKind, name, doc, defaults, func(n *node[A], params params[P]) {
		n.setState(layout)
		n.acts, n.takesTime = always, true
		n.run = func(b *Brain[A], a A, resumed bool) Status {
			c, p, s := &b.ctx, params.of(&b.ctx), stateOf[S](&b.ctx, &n.part)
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
			n.halt = func(b *Brain[A], a A) { task.Halt(a, &b.ctx, params.of(&b.ctx), stateOf[S](&b.ctx, &n.part)) }
		}
	})
}
