package bt

type chanceParams struct {
	Probability float64 `min:"0" max:"1" doc:"The chance that the child runs."`
}

// Chance runs its child with a probability from 0 to 1, and else fails. It rolls
// each time it is entered, and not while the child runs.
func Chance[A any](probability float64, child Node[A]) Node[A] {
	return chanceType[A]().of(chanceParams{probability}, child)
}

var lostRoll = NewReason("rolled %.2f, needs under %g")

func chanceType[A any]() NodeType[A, chanceParams] {
	const doc = "Rolls each time it is entered, and either runs its child or fails."
	return builtIn(DecoratorKind, "chance", doc, chanceParams{0.5}, func(n *node[A], params params[chanceParams]) {
		n.run = func(b *Brain[A], a A, resumed bool) Status {
			if !resumed {
				p := params.of(&b.ctx)
				if roll := b.ctx.rand.Float64(); roll >= p.Probability {
					return b.ctx.Fail(lostRoll.With(roll, p.Probability))
				}
			}
			return b.tick(&n.children[0], a)
		}
	})
}
