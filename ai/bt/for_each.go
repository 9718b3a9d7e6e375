package bt

import "errors"

type forEachParams struct {
	List Value      `required:"true" doc:"A list, or the name of a key that holds one."`
	Item Key[Value] `required:"true" writes:"true" doc:"The key that holds each value in turn."`
}

var errNotAList = errors.New("list must be a list, or the name of a key that holds one")

// Validate refuses anything but a list.
func (p *forEachParams) Validate() error {
	if p.List.kind != listValue {
		return errNotAList
	}
	return nil
}

// ForEach runs its child once for each value of the list that the key list holds as
// it is entered, with that value under the key item. It fails when the child does.
func ForEach[A any](list, item string, child Node[A]) Node[A] {
	return ForEachOf(List(), item, child).Bind("list", list)
}

// ForEachOf is ForEach over a list that is part of the tree.
func ForEachOf[A any](list Value, item string, child Node[A]) Node[A] {
	return forEachType[A]().of(forEachParams{list, NewKey[Value](item)}, child)
}

// maxItemsPerTick bounds the items that a for_each and those below it start in one
// tick, so that nested ones can't hang a frame. They go on with the next tick.
const maxItemsPerTick = 10_000

func forEachType[A any]() NodeType[A, forEachParams] {
	const doc = "Runs its child once for each value of a list, until it fails."
	t := builtIn(DecoratorKind, "for_each", doc, forEachParams{}, buildForEach[A])
	t.def.Params[0].WordIsKey = true
	return t.givingWay()
}

func buildForEach[A any](n *node[A], params params[forEachParams]) {
	n.size = 1
	outermost := true
	for above := n.parent; above != nil; above = above.parent {
		outermost = outermost && !above.isForEach
	}
	n.isForEach = true
	child := &n.children[0]
	n.run = func(b *Brain[A], a A, _ bool) Status {
		c, done := &b.ctx, &b.memory(n)[0]
		x := c.extras()
		if outermost {
			x.loops = 0
		}
		if b.running(child) {
			if status := b.tick(child, a); status != Success {
				return status
			}
			*done++
		}
		p := params.of(c)
		rest := p.List.text
		for i := range uint64(p.List.Len()) {
			var item Value
			item, rest = firstItem(rest)
			if i < *done {
				continue
			}
			if x.loops >= maxItemsPerTick {
				return Running
			}
			x.loops++
			c.board.set(p.Item.name, item)
			if status := b.tick(child, a); status != Success {
				return status
			}
			*done++
		}
		return Success
	}
}
