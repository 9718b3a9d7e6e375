package bt

type throttleParams struct {
	Seconds float64 `min:"0" doc:"How long a result stands."`
}

// Throttle repeats its child's last success or failure for some seconds before it
// asks again. It is for conditions that cost much.
func Throttle[A any](seconds float64, child Node[A]) Node[A] {
	return throttleType[A]().of(throttleParams{seconds}, child)
}

var throttled = NewReason("its last result stands, %.1fs left")

func throttleType[A any]() NodeType[A, throttleParams] {
	const doc = "Repeats its child's last success or failure for a while before asking again. For costly conditions."
	return builtIn(DecoratorKind, "throttle", doc, throttleParams{1}, func(n *node[A], params params[throttleParams]) {
		const until, result = 0, 1
		n.kept = 2
		n.run = func(b *Brain[A], a A, _ bool) Status {
			c, m := &b.ctx, b.memory(n)
			if c.now < m[until] {
				c.Explain(throttled.With(between(c.now, m[until])))
				return statusOf(m[result] == uint64(Success))
			}
			status := b.tick(&n.children[0], a)
			if status != Running {
				m[until] = c.now + toFlicks(params.of(c).Seconds)
				m[result] = uint64(status)
			}
			return status
		}
	}).givingWay()
}
