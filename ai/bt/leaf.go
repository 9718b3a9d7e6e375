package bt

// Condition returns a leaf that succeeds when test is true, and else fails.
func Condition[A any](name string, test func(A, *Context) bool) Node[A] {
	return define(LeafKind, name, "", None{}, func(n *node[A], _ params[None]) { n.setTest(test) }).New()
}

// Action returns a leaf that calls act on each tick and gives its result. For an
// action that remembers, or must hear of a halt, see DefineTask.
func Action[A any](name string, act func(A, *Context) Status) Node[A] {
	return define(LeafKind, name, "", None{}, func(n *node[A], _ params[None]) { n.setAct(act) }).New()
}

// DefineCondition declares a type of condition with a description and
// parameters. See NodeType for what P may be.
func DefineCondition[A, P any](name, doc string, defaults P, test func(A, *Context, *P) bool) NodeType[A, P] {
	return define(LeafKind, name, doc, defaults, func(n *node[A], p params[P]) {
		n.setTest(func(a A, c *Context) bool { return test(a, c, p.of(c)) })
	})
}

// DefineAction declares a type of action with a description and parameters. See
// NodeType for what P may be.
func DefineAction[A, P any](name, doc string, defaults P, act func(A, *Context, *P) Status) NodeType[A, P] {
	return define(LeafKind, name, doc, defaults, func(n *node[A], p params[P]) {
		n.setAct(func(a A, c *Context) Status { return act(a, c, p.of(c)) })
	})
}

func (n *node[A]) setTest(test func(A, *Context) bool) { n.op, n.test = opCondition, test }

func (n *node[A]) setAct(act func(A, *Context) Status) {
	n.op, n.act = opAction, act
	n.acts = always
}

func always(*Context) bool { return true }
