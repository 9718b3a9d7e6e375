package bt

// CooldownOptions changes when a cooldown starts and ends.
type CooldownOptions struct {
	AfterFailure bool // a failure of the child starts it too
	AfterHalt    bool // a halt of the child starts it too
	ResetOnLeave bool // it is forgotten if a tick passes that does not reach this node
}

type cooldownParams struct {
	Seconds      float64 `min:"0" doc:"How long the child rests."`
	AfterFailure bool    `doc:"Rest after the child fails, too."`
	AfterHalt    bool    `doc:"Rest after the child is halted, too."`
	ResetOnLeave bool    `doc:"Forget the rest if a tick passes that does not reach this node."`
}

// Cooldown fails for some seconds after its child succeeds. The time runs on the
// agent's clock, also while the tree is busy elsewhere.
func Cooldown[A any](seconds float64, child Node[A]) Node[A] {
	return CooldownWith(seconds, CooldownOptions{}, child)
}

// CooldownWith is Cooldown with options.
func CooldownWith[A any](seconds float64, o CooldownOptions, child Node[A]) Node[A] {
	return cooldownType[A]().of(cooldownParams{seconds, o.AfterFailure, o.AfterHalt, o.ResetOnLeave}, child)
}

var coolingDown = NewReason("cooling down, %.1fs left")

func cooldownType[A any]() NodeType[A, cooldownParams] {
	const doc = "Fails for a while after its child succeeds. The time runs on while other branches do."
	return builtIn(DecoratorKind, "cooldown", doc, cooldownParams{Seconds: 1}, func(n *node[A], params params[cooldownParams]) {
		const readyAt, lastVisit = 0, 1
		n.kept = 2
		rest := func(b *Brain[A]) { b.memory(n)[readyAt] = b.ctx.now + toFlicks(params.of(&b.ctx).Seconds) }
		n.run = func(b *Brain[A], a A, _ bool) Status {
			c, m, p := &b.ctx, b.memory(n), params.of(&b.ctx)
			if p.ResetOnLeave && c.ticks-uint32(m[lastVisit]) > 1 {
				m[readyAt] = 0
			}
			m[lastVisit] = uint64(c.ticks)
			if c.now < m[readyAt] {
				return c.Fail(coolingDown.With(between(c.now, m[readyAt])))
			}
			status := b.tick(&n.children[0], a)
			if status == Success || status == Failure && p.AfterFailure {
				rest(b)
			}
			return status
		}
		n.halt = func(b *Brain[A], _ A) {
			if params.of(&b.ctx).AfterHalt {
				rest(b)
			}
		}
	})
}
