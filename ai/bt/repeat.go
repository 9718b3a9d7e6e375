package bt

// Forever means without end, as the times of a Repeat or a Retry.
const Forever = -1

type repeatParams struct {
	Times int `min:"-1" doc:"How many runs at most; -1 is without end."`
}

// Repeat succeeds after its child has succeeded a number of times, and fails when
// the child first does. A child that finishes at once runs only once a tick, so
// no Repeat can hang a frame.
func Repeat[A any](times int, child Node[A]) Node[A] {
	return repeatType[A]().of(repeatParams{times}, child)
}

// Retry is the mirror image of Repeat: it fails after its child has failed a
// number of times, and succeeds when the child first does.
func Retry[A any](times int, child Node[A]) Node[A] {
	return retryType[A]().of(repeatParams{times}, child)
}

func repeatType[A any]() NodeType[A, repeatParams] {
	return loopType[A]("repeat", Success, "Succeeds after its child has succeeded so many times; fails when the child fails.")
}

func retryType[A any]() NodeType[A, repeatParams] {
	return loopType[A]("retry", Failure, "Fails after its child has failed so many times; succeeds when the child succeeds.")
}

func loopType[A any](name string, again Status, doc string) NodeType[A, repeatParams] {
	return builtIn(DecoratorKind, name, doc, repeatParams{Forever}, func(n *node[A], params params[repeatParams]) {
		n.size = 1
		child := &n.children[0]
		n.run = func(b *Brain[A], a A, _ bool) Status {
			times := uint64(params.of(&b.ctx).Times) // Forever becomes 2^64-1
			for runs := &b.memory(n)[0]; *runs < times; {
				wasRunning := b.running(child)
				if status := b.tick(child, a); status != again {
					return status
				}
				*runs++
				if *runs < times && !wasRunning {
					return Running
				}
			}
			return again
		}
	})
}
