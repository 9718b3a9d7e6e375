package bt

import (
	"slices"
	"strings"
)

// A patch carries one agent's state from an old tree to a new one.
type patch[A any] struct {
	*match
	tree   *Tree[A]
	before *savedState
	runs   []bool // by new node: it is running afterwards
}

func newPatch[A any](t *Tree[A], m *match, before *savedState) *patch[A] {
	p := &patch[A]{match: m, tree: t, before: before, runs: make([]bool, len(t.nodes))}
	able := make([]bool, len(t.nodes))
	for i, n := range slices.Backward(t.compiled) {
		if was := m.oldOf[i]; was >= 0 {
			able[i] = before.isRunning(was) && p.canGoOn(n, was)
			continue
		}
		// A new parent of a running node runs too, if it has nothing to set up.
		needsEntering := !t.nodes[i].BuiltIn || n.hasLifeCycle || n.size > 0 && n.rearrange == nil
		able[i] = !needsEntering && slices.ContainsFunc(t.nodes[i].Children, func(child int) bool { return able[child] })
	}
	p.runs[0] = able[0]
	for i := range t.nodes {
		if p.runs[i] {
			p.chooseRunning(i, able)
		}
	}
	return p
}

// canGoOn reports whether the old state has all that a running node needs: what it
// set up as it was entered, and what it read from the blackboard.
func (p *patch[A]) canGoOn(n *node[A], was int) bool {
	old, now := &p.old.parts[was], &p.new.parts[n.index]
	for i, name := range now.fields {
		if n.rearrange == nil && !n.fields[i].keep && indexNear(old.fields, name, i) < 0 {
			return false
		}
	}
	for _, name := range now.slots {
		if i := slices.Index(old.slots, name); strings.HasPrefix(name, enteredPrefix) && (i < 0 || !p.before.held[old.firstSlot+i].isSet()) {
			return false
		}
	}
	return true
}

// indexNear is slices.Index that looks first where the name most likely is.
func indexNear(names []string, name string, likely int) int {
	if likely < len(names) && names[likely] == name {
		return likely
	}
	return slices.Index(names, name)
}

// chooseRunning lets a running node's children run: one for each of its old children,
// or else one that came from elsewhere.
func (p *patch[A]) chooseRunning(parent int, able []bool) {
	children, taken := p.tree.nodes[parent].Children, map[int]bool{}
	if !slices.ContainsFunc(children, func(child int) bool { return able[child] }) {
		return
	}
	for i, was := range p.oldPositions(parent) {
		if child := children[i]; able[child] && was >= 0 && !taken[was] && p.before.isRunning(p.oldChild(parent, was)) {
			p.runs[child], taken[was] = true, true
		}
	}
	if len(taken) == 0 {
		p.runs[children[slices.IndexFunc(children, func(child int) bool { return able[child] })]] = true
	}
}

func (p *patch[A]) oldChild(parent, position int) int {
	return p.old.parts[p.oldOf[parent]].children[position]
}

// oldPositions returns, for each child of a node, which of the node's old children it
// is, holds or was in, or -1.
func (p *patch[A]) oldPositions(parent int) []int {
	children := p.tree.nodes[parent].Children
	positions := slices.Repeat([]int{-1}, len(children))
	if p.oldOf[parent] < 0 {
		return positions
	}
	positionOf := map[int]int{}
	for i, child := range p.old.parts[p.oldOf[parent]].children {
		if child < p.old.nodes {
			walk(p.old, []int{child}, func(o int) { positionOf[o] = i })
		}
	}
	for i, child := range children {
		walk(p.new, []int{child}, func(n int) {
			if position, ok := positionOf[p.oldOf[n]]; ok && positions[i] < 0 && n < p.new.nodes {
				positions[i] = position
			}
		})
	}
	return positions
}

// apply returns the state for the new tree. It takes the old state as it is once any
// nodes have been halted.
func (p *patch[A]) apply(from *savedState) *savedState {
	to := *from
	to.words, to.held = make([]uint64, p.new.words), make([]Value, p.new.slots)
	for i := range p.new.parts {
		now, isNode := &p.new.parts[i], i < p.new.nodes
		if isNode && p.runs[i] {
			to.words[i/64] |= 1 << (i % 64)
		}
		if !isNode {
			to.words[now.firstWord+lastTickWord] = from.now
		}
		if p.oldOf[i] >= 0 {
			p.copyPart(i, from, &to)
		}
		if isNode && p.tree.compiled[i].rearrange != nil {
			p.rearrange(i, from, &to)
		}
	}
	if branch := p.newOf[from.branch]; branch >= 0 {
		to.branch = uint16(branch)
	} else {
		to.branch, to.status = 0, 0
	}
	var board Blackboard
	renames := p.suffixes()
	for _, e := range from.entries {
		name, suffix := splitLocal(e.name.Value())
		renamed, isLocal := renames[suffix]
		switch {
		case !isLocal:
			board.set(e.name, e.value)
		case renamed != "":
			board.Set(name+renamed, e.value)
		}
	}
	to.entries = board.entries
	return &to
}

// copyPart copies a part's fields and slots by their names.
func (p *patch[A]) copyPart(i int, from, to *savedState) {
	old, now := &p.old.parts[p.oldOf[i]], &p.new.parts[i]
	goesOn := i >= p.new.nodes || p.runs[i]
	for j, name := range now.fields {
		if !goesOn && !strings.HasPrefix(name, keptPrefix) {
			continue
		}
		if k := indexNear(old.fields, name, j); k >= 0 {
			to.words[now.firstWord+j] = from.words[old.firstWord+k]
		}
	}
	for j, name := range now.slots {
		if k := slices.Index(old.slots, name); k >= 0 {
			to.held[now.firstSlot+j] = from.held[old.firstSlot+k]
		}
	}
}

// suffixes maps the suffix of each old scope's local keys to its new one, or to "".
func (p *patch[A]) suffixes() map[string]string {
	renames := map[string]string{}
	for i, old := range p.old.parts {
		if old.suffix == "" {
			continue
		}
		renames[old.suffix] = ""
		if now := p.newOf[i]; now >= 0 {
			renames[old.suffix] = p.new.parts[now].suffix
		}
	}
	return renames
}

func splitLocal(key string) (name, suffix string) {
	if at := strings.LastIndex(key, "@"); at >= 0 {
		return key[:at], key[at:]
	}
	return key, ""
}

// dropped lists the state that apply leaves behind.
func (p *patch[A]) dropped() (dropped []Dropped) {
	for i := range p.old.parts {
		old, now := &p.old.parts[i], p.newOf[i]
		wasRunning := i < p.old.nodes && p.before.isRunning(i)
		switch {
		case now < 0 && wasRunning:
			dropped = append(dropped, Dropped{old.name, "it was running, and is gone"})
		case now < 0 && p.losesMemory(old, nil):
			dropped = append(dropped, Dropped{old.name, "it is gone, and so is what it remembered"})
		case now < 0:
		case wasRunning && !p.runs[now]:
			dropped = append(dropped, Dropped{old.name, "it was running, and has to start over"})
		case p.losesMemory(old, p.new.parts[now].fields):
			dropped = append(dropped, Dropped{old.name, "a field that it remembered is gone"})
		}
	}
	renames := p.suffixes()
	for _, e := range p.before.entries {
		_, suffix := splitLocal(e.name.Value())
		if renamed, isLocal := renames[suffix]; isLocal && renamed == "" {
			dropped = append(dropped, Dropped{e.name.Value(), "the node that this local key belonged to is gone"})
		}
	}
	return dropped
}

// losesMemory reports whether an old part has a kept field that is not zero, and not among some fields.
func (p *patch[A]) losesMemory(old *outlinePart, fields []string) bool {
	for i, name := range old.fields {
		if strings.HasPrefix(name, keptPrefix) && p.before.words[old.firstWord+i] != 0 && indexNear(fields, name, i) < 0 {
			return true
		}
	}
	return false
}
