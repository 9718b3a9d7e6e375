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
func (cs Children[A]) Tick(i int) Status {
	status := cs.brain.tickChild(cs.parent, i, cs.agent)
	cs.brain.ctx.stage = cs.parent.stage
	return status
}

// Running reports whether a child is running.
func (cs Children[A]) Running(i int) bool { return cs.brain.running(&cs.parent.children[i]) }

// Halt cuts a child short, if it is running.
func (cs Children[A]) Halt(i int) { cs.brain.haltAmong(cs.parent.children[i:i+1], cs.agent, nil) }

// DefineComposite declares a type of node with one or more children, which
// Node.Over gives it. See NodeType for what P may be.
func DefineComposite[A, P, S any](name, doc string, defaults P, control Control[A, P, S]) NodeType[A, P] {
	return defineControl(CompositeKind, name, doc, defaults, control)
}

// DefineDecorator is DefineComposite for a node with exactly one child.
func DefineDecorator[A, P, S any](name, doc string, defaults P, control Control[A, P, S]) NodeType[A, P] {
	return defineControl(DecoratorKind, name, doc, defaults, control)
}

func defineControl[A, P, S any](kind Kind, name, doc string, defaults P, control Control[A, P, S]) NodeType[A, P] {
	layout := layoutOf[S](name)
	if control.Tick == nil {
		panic(fmt.Sprintf("bt: %s %s has no Tick", kind, name))
	}
	return define(kind, name, doc, defaults, func(n *node[A], params params[P]) {
		n.setState(layout)
		n.hasLifeCycle = true
		if control.Enter != nil {
			n.acts = always // it may take hold of something
		}
		end := func(b *Brain[A], a A, hook func(A, *Context, *P, *S)) {
			b.haltChildren(n, a, nil)
			if hook != nil {
				hook(a, &b.ctx, params.of(&b.ctx), stateOf[S](&b.ctx, &n.part))
			}
		}
		n.run = func(b *Brain[A], a A, resumed bool) Status {
			c, p, s := &b.ctx, params.of(&b.ctx), stateOf[S](&b.ctx, &n.part)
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
