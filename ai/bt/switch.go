package bt

import (
	"fmt"
	"slices"
)

type switchParams struct {
	Key   Key[Value] `required:"true" doc:"The blackboard key to go by."`
	Cases []Value    `required:"true" fixed:"true" doc:"The value that picks each child, in order. One more child is the default."`
}

func (p *switchParams) fits(children int) error {
	if children != len(p.Cases) && children != len(p.Cases)+1 {
		return fmt.Errorf("needs a child for each of its %d cases, and may have one more as the default, not %d in all", len(p.Cases), children)
	}
	seen := map[Value]bool{}
	for _, v := range p.Cases {
		if seen[v] {
			return fmt.Errorf("the case %.40q is given twice", v.String())
		}
		seen[v] = true
	}
	return nil
}

// only drops the cases of the children that are disabled.
func (p *switchParams) only(children []int) any {
	kept := &switchParams{Key: p.Key}
	for _, i := range children {
		if i < len(p.Cases) {
			kept.Cases = append(kept.Cases, p.Cases[i])
		}
	}
	return kept
}

// Switch runs, on every tick, the child at the position of the key's value in cases,
// after halting any other. One more child is the default; without it, no match fails.
func Switch[A any](key string, cases []Value, children ...Node[A]) Node[A] {
	return switchType[A]().of(switchParams{NewKey[Value](key), cases}, children...)
}

var noCase = NewReason("no case matches the key %q")

func switchType[A any]() NodeType[A, switchParams] {
	const doc = "On every tick, runs the child whose case is the key's value, and halts any other."
	return builtIn(CompositeKind, "switch", doc, switchParams{}, func(n *node[A], params params[switchParams]) {
		n.run = func(b *Brain[A], a A, resumed bool) Status {
			p := params.of(&b.ctx)
			pick := len(p.Cases)
			if v := b.ctx.board.find(p.Key.name); v != nil {
				if i := slices.Index(p.Cases, *v); i >= 0 {
					pick = i
				}
			}
			if pick == len(n.children) {
				b.ctx.branch = n.index
				return b.ctx.Fail(noCase.Named(p.Key.Name()))
			}
			if child := &n.children[pick]; resumed && !b.running(child) {
				b.haltChildren(n, a, child)
			}
			return b.tickChild(n, pick, a)
		}
	}).givingWay()
}
