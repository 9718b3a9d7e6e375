package bt

type limitParams struct {
	Times int `min:"0" doc:"How many runs the agent gets."`
}

// Limit lets its child succeed a number of times in the agent's life, and fails
// from then on. Runs that fail or are halted do not count.
func Limit[A any](times int, child Node[A]) Node[A] {
	return limitType[A]().of(limitParams{times}, child)
}

var limitReached = NewReason("used up its limit of %.0f")

func limitType[A any]() NodeType[A, limitParams] {
	const doc = "Lets its child succeed so many times in the agent's life, and fails from then on."
	return builtIn(DecoratorKind, "limit", doc, limitParams{1}, func(n *node[A], params params[limitParams]) {
		n.kept = 1
		n.run = func(b *Brain[A], a A, _ bool) Status {
			used, p := &b.memory(n)[0], params.of(&b.ctx)
			if *used >= uint64(p.Times) {
				return b.ctx.Fail(limitReached.With(float64(p.Times)))
			}
			status := b.tick(&n.children[0], a)
			if status == Success {
				*used++
			}
			return status
		}
	})
}
