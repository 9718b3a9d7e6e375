package bt

type timeoutParams struct {
	Seconds float64 `min:"0" doc:"How long the child may run."`
}

type waitParams struct {
	Seconds   float64 `min:"0" doc:"How long to wait."`
	Deviation float64 `min:"0" doc:"Up to this many seconds more or less, drawn anew each time."`
}

// Timeout halts its child and fails if the child is still running after some seconds.
func Timeout[A any](seconds float64, child Node[A]) Node[A] {
	return timeoutType[A]().of(timeoutParams{seconds}, child)
}

// Delay runs for some seconds before it starts its child.
func Delay[A any](seconds float64, child Node[A]) Node[A] {
	return delayType[A]().of(waitParams{Seconds: seconds}, child)
}

// Wait is a leaf that runs for some seconds, then succeeds.
func Wait[A any](seconds float64) Node[A] { return WaitAbout[A](seconds, 0) }

// WaitAbout is a Wait of up to deviation seconds more or less, drawn anew each time.
func WaitAbout[A any](seconds, deviation float64) Node[A] {
	return waitType[A]().of(waitParams{seconds, deviation})
}

var (
	timedOut = NewReason("timed out after %gs")
	waiting  = NewReason("%.1fs left")
)

func timeoutType[A any]() NodeType[A, timeoutParams] {
	const doc = "Halts its child and fails if the child runs for too long."
	return builtIn(DecoratorKind, "timeout", doc, timeoutParams{1}, func(n *node[A], params params[timeoutParams]) {
		n.size = 1
		n.run = func(b *Brain[A], a A, resumed bool) Status {
			deadline, p := &b.memory(n)[0], params.of(&b.ctx)
			if !resumed {
				*deadline = b.ctx.now + toFlicks(p.Seconds)
			} else if b.ctx.now >= *deadline {
				return b.ctx.Fail(timedOut.With(p.Seconds))
			}
			return b.tick(&n.children[0], a)
		}
	})
}

func delayType[A any]() NodeType[A, waitParams] {
	return builtIn(DecoratorKind, "delay", "Runs for a while, then starts its child.", waitParams{Seconds: 1}, buildWait[A])
}

func waitType[A any]() NodeType[A, waitParams] {
	return builtIn(LeafKind, "wait", "Runs for a while, then succeeds.", waitParams{Seconds: 1}, buildWait[A])
}

func buildWait[A any](n *node[A], params params[waitParams]) {
	n.size = 1
	n.takesTime = true
	if len(n.children) == 0 {
		n.acts = always
	}
	n.run = func(b *Brain[A], a A, resumed bool) Status {
		c, until := &b.ctx, &b.memory(n)[0]
		if !resumed {
			p := params.of(c)
			*until = c.now + c.rand.around(p.Seconds, p.Deviation)
		}
		switch {
		case c.now < *until:
			c.Explain(waiting.With(between(c.now, *until)))
			return Running
		case len(n.children) == 0:
			return Success
		}
		return b.tick(&n.children[0], a)
	}
}
