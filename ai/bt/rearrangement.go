package bt

import "slices"

// A rearrangement tells a built-in composite, whose memory goes by the positions of
// its children, what a patch has done to them.
type rearrangement struct {
	from, to []uint64 // its old words, and its new ones, which are zero
	held     []Value  // its slots
	running  bool     // it runs on
	children []movedChild
}

type movedChild struct {
	was      int  // its old position, or -1 if it is new
	running  bool // it runs on
	cutShort bool // it was running, and has to start over
}

// placeOf returns where the child at an old position is now, or else what took its place.
func (r rearrangement) placeOf(old uint64) int {
	if i := slices.IndexFunc(r.children, func(c movedChild) bool { return uint64(c.was) == old }); i >= 0 {
		return i
	}
	return r.placeAfter(old)
}

// placeAfter returns the position that follows the last child that stood before an old position.
func (r rearrangement) placeAfter(old uint64) (place int) {
	nearest := -1
	for i, c := range r.children {
		if c.was >= 0 && uint64(c.was) < old && c.was >= nearest {
			nearest, place = c.was, i+1
		}
	}
	return place
}

// rearrange asks a node to carry its memory over, if its children have changed.
func (p *patch[A]) rearrange(i int, from, to *savedState) {
	now := &p.new.parts[i]
	r := rearrangement{
		to:      to.words[now.firstWord:][:len(now.fields)],
		held:    to.held[now.firstSlot:][:len(now.slots)],
		running: p.runs[i],
	}
	oldCount, changed := 0, false
	if was := p.oldOf[i]; was >= 0 {
		old := &p.old.parts[was]
		r.from = slices.Clone(from.words[old.firstWord:][:len(old.fields)])
		oldCount = len(slices.DeleteFunc(slices.Clone(old.children), func(child int) bool { return child >= p.old.nodes }))
	}
	r.from = grown(r.from, max(len(r.to), flagWords(oldCount)))
	for position, was := range p.oldPositions(i) {
		child := movedChild{was: was, running: p.runs[p.tree.nodes[i].Children[position]]}
		child.cutShort = child.was >= 0 && !child.running && p.before.isRunning(p.oldChild(i, was))
		changed = changed || child.was != position || child.cutShort
		r.children = append(r.children, child)
	}
	if changed || oldCount != len(r.children) {
		clear(r.to)
		p.tree.compiled[i].rearrange(r)
	}
}
