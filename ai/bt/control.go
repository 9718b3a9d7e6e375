package bt

import "fmt"

// A Control is a composite or a decorator of a program's own. It has the life
// cycle, parameters P and per-agent state S of a Task, and only Tick is required.
//
// Children that still run when it finishes or is halted are halted before its Exit
// or Halt is called. Until then, a running child that it doesn't tick is paused.
type Control[A, P, S any] struct {
	Enter func(a A, c *Context, p *P, s *S)
	// Tick decides which children to tick, and gives the result. A reason for that
	// result goes to Context.Explain after the last child's tick.
	Tick func(a A, c *Context, p *P, s *S, children Children[A]) Status
	Exit func(a A, c *Context, p *P, s *S)
	Halt func(a A, c *Context, p *P, s *S)
}

// Children are the children of a Control, counted from 0, for one agent. They are
// valid only during the call that they are passed to.
type Children[A any] struct {
	brain  *Brain[A]
	parent *node[A]
	agent  A
}

// Len returns how many there are.
func (cs Children[A]) Len() int { return len(cs.parent.children) }

// Tick resumes a child if it is running, and else starts it afresh.
func (cs Children[A]) Tick(i int) Status { return cs.brain.tickChild(cs.parent, i, cs.agent) }

// Running reports whether a child is running.
func (cs Children[A]) Running(i int) bool { return cs.brain.running(&cs.parent.children[i]) }

// Halt cuts a child short, if it is running.
func (cs Children[A]) Halt(i int) { cs.brain.haltAmong(cs.parent.children[i:i+1], cs.agent, nil) }

// DefineComposite declares a type of node with one or more children, which may
// have services. Node.Over gives it the children. See NodeType for what P may be.
func DefineComposite[A, P, S any](name, doc string, defaults P, control Control[A, P, S]) NodeType[A, P] {
	return defineControl(CompositeKind, name, doc, defaults, control)
}

// DefineDecorator is DefineComposite for a node with exactly one child.
func DefineDecorator[A, P, S any](name, doc string, defaults P, control Control[A, P, S]) NodeType[A, P] {
	return defineControl(DecoratorKind, name, doc, defaults, control)
}

func defineControl[A, P, S any](kind Kind, name, doc string, defaults P, control Control[A, P, S]) NodeType[A, P] {
	size := stateSize[S](name)
	if control.Tick == nil {
		panic(fmt.Sprintf("bt: %s %s has no Tick", kind, name))
	}
	return define(kind, name, doc, defaults, func(n *node[A], p *P) {
		n.size = size
		end := func(b *Brain[A], a A, hook func(A, *Context, *P, *S)) {
			if b.haltChildren(n, a, nil); hook != nil {
				hook(a, &b.ctx, p, stateOf[S](b, n))
			}
		}
		n.run = func(b *Brain[A], a A, resumed bool) Status {
			c, s := &b.ctx, stateOf[S](b, n)
			if !resumed && control.Enter != nil {
				control.Enter(a, c, p, s)
			}
			status := control.Tick(a, c, p, s, Children[A]{b, n, a})
			if status != Running {
				end(b, a, control.Exit)
			} else if i := b.runningChild(n); i >= 0 {
				c.branch = n.children[i].index
			}
			return status
		}
		n.halt = func(b *Brain[A], a A) { end(b, a, control.Halt) }
	})
}
