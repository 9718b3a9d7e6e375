package bt

import (
	"cmp"
	"slices"
)

// A match pairs the nodes and services of an old tree with those of a new one, as a
// diff pairs lines. Nodes have no ids, so it goes by what they are and where they stand.
type match struct {
	old, new     *outline
	oldOf, newOf []int // by part; -1 if it has no partner
}

// matchFrom returns the match from an old outline to the tree. A crowd is patched one
// agent after another, so the tree remembers the latest.
func (t *Tree[A]) matchFrom(encoded string, decode func() (*outline, error)) (*match, error) {
	if m := t.lastMatch.Load(); m != nil && m.old.encoded == encoded {
		return m, nil
	}
	old, err := decode()
	if err != nil {
		return nil, err
	}
	m := &match{old: old, new: t.outline()}
	m.oldOf = slices.Repeat([]int{-1}, len(m.new.parts))
	m.newOf = slices.Repeat([]int{-1}, len(old.parts))
	m.siblings([]int{0}, []int{0})
	t.lastMatch.Store(m)
	return m, nil
}

// siblings pairs two lists of parts, and all below them. The surest pairs come first.
func (m *match) siblings(olds, news []int) {
	olds, news = m.unpaired(olds, news)

	// 1. What is the same at the start and at the end.
	for len(olds) > 0 && len(news) > 0 && m.pairIfSame(olds[0], news[0]) {
		olds, news = olds[1:], news[1:]
	}
	for len(olds) > 0 && len(news) > 0 && m.pairIfSame(olds[len(olds)-1], news[len(news)-1]) {
		olds, news = olds[:len(olds)-1], news[:len(news)-1]
	}
	if len(olds) == 0 || len(news) == 0 {
		return
	}

	// 2. Siblings that are the same, in another order.
	m.pairInOrder(olds, news, func(p *outlinePart) any { return p.whole }, m.pairWhole)

	// 3. Branches that are the same at another depth, or under another parent.
	m.pairMoved(m.unpaired(olds, news))

	// 4. Siblings of one type that have changed.
	m.pairSimilar(m.unpaired(olds, news))

	// 5. What is left has changed its type, come or gone. Its children may have stayed.
	olds, news = m.unpaired(olds, news)
	m.siblings(childrenOf(m.old, olds), childrenOf(m.new, news))

	// 6. Parts that have changed, and also gained or lost a parent.
	olds, news = m.unpaired(olds, news)
	m.pairSimilar(m.unpaired(olds, childrenOf(m.new, news)))
	m.pairSimilar(m.unpaired(childrenOf(m.old, olds), news))
}

func (m *match) unpaired(olds, news []int) ([]int, []int) {
	return slices.DeleteFunc(slices.Clone(olds), func(o int) bool { return m.newOf[o] >= 0 }),
		slices.DeleteFunc(slices.Clone(news), func(n int) bool { return m.oldOf[n] >= 0 })
}

func childrenOf(o *outline, parts []int) (children []int) {
	for _, p := range parts {
		children = append(children, o.parts[p].children...)
	}
	return children
}

func (m *match) pairIfSame(o, n int) bool {
	same := m.old.parts[o].whole == m.new.parts[n].whole
	if same {
		m.pairWhole(o, n)
	}
	return same
}

// pairWhole pairs two branches that are the same, but for parts that have a partner already.
func (m *match) pairWhole(o, n int) {
	if m.newOf[o] < 0 && m.oldOf[n] < 0 {
		m.newOf[o], m.oldOf[n] = n, o
	}
	olds, news := m.old.parts[o].children, m.new.parts[n].children
	for i := range min(len(olds), len(news)) {
		m.pairWhole(olds[i], news[i])
	}
}

// pairChanged pairs two parts, and then whatever it can below them.
func (m *match) pairChanged(o, n int) {
	m.newOf[o], m.oldOf[n] = n, o
	m.siblings(m.old.parts[o].children, m.new.parts[n].children)
}

// pairInOrder pairs the first old part that has a key with the first new one, and so on.
func (m *match) pairInOrder(olds, news []int, key func(*outlinePart) any, pair func(o, n int)) {
	waiting := map[any][]int{}
	for _, o := range olds {
		k := key(&m.old.parts[o])
		waiting[k] = append(waiting[k], o)
	}
	for _, n := range news {
		if k := key(&m.new.parts[n]); len(waiting[k]) > 0 {
			pair(waiting[k][0], n)
			waiting[k] = waiting[k][1:]
		}
	}
}

// pairMoved pairs the branches that stand exactly once below the old parts and once below the new.
func (m *match) pairMoved(olds, news []int) {
	oldPlaces, newPlaces := map[uint64][]int{}, map[uint64][]int{}
	walk(m.old, olds, func(o int) {
		if whole := m.old.parts[o].whole; m.newOf[o] < 0 {
			oldPlaces[whole] = append(oldPlaces[whole], o)
		}
	})
	walk(m.new, news, func(n int) {
		if whole := m.new.parts[n].whole; m.oldOf[n] < 0 {
			newPlaces[whole] = append(newPlaces[whole], n)
		}
	})
	walk(m.new, news, func(n int) {
		whole := m.new.parts[n].whole
		if m.oldOf[n] < 0 && len(oldPlaces[whole]) == 1 && len(newPlaces[whole]) == 1 {
			m.pairWhole(oldPlaces[whole][0], n)
		}
	})
}

// walk visits some parts and all below them, each before its descendants.
func walk(o *outline, parts []int, visit func(part int)) {
	for _, p := range parts {
		visit(p)
		walk(o, o.parts[p].children, visit)
	}
}

// pairSimilar pairs parts of one type, the most alike first.
func (m *match) pairSimilar(olds, news []int) {
	const maxPairs = 10_000
	if len(olds)*len(news) > maxPairs {
		m.pairInOrder(olds, news, func(p *outlinePart) any { return p.typeName }, m.pairChanged)
		return
	}
	type candidate struct{ o, n, likeness int }
	var candidates []candidate
	for _, o := range olds {
		for _, n := range news {
			if m.old.parts[o].typeName == m.new.parts[n].typeName {
				candidates = append(candidates, candidate{o, n, m.likeness(o, n)})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, c := range candidates {
		if m.newOf[c.o] < 0 && m.oldOf[c.n] < 0 && c.likeness >= 0 {
			m.pairChanged(c.o, c.n)
		}
	}
}

// likeness counts what two parts of one type have in common. It is negative for two
// that were each given another name, and share nothing else.
func (m *match) likeness(o, n int) int {
	before, after := &m.old.parts[o], &m.new.parts[n]
	likeness := 0
	isNamed := func(p *outlinePart) bool { return p.typeName != p.name && p.typeName != servicePrefix+p.name }
	switch {
	case before.name == after.name && isNamed(before):
		likeness += MaxNodes
	case before.name == after.name:
		likeness++
	case isNamed(before) && isNamed(after):
		likeness--
	}
	if before.args == after.args {
		likeness++
	}
	children := map[uint64]int{}
	for _, child := range before.children {
		children[m.old.parts[child].self]++
	}
	for _, child := range after.children {
		if self := m.new.parts[child].self; children[self] > 0 {
			children[self]--
			likeness += 2
		}
	}
	return likeness
}
