package bt

// A Draft lets agents that share a parent blackboard tick on several goroutines. Give each
// goroutine its own. Between Begin and End an agent's writes to its parent go to a private
// copy, so it reads them back at once and nobody else does. Commit then makes them real.
//
// The zero Draft is ready to use, and must not be copied. Once warm it allocates nothing.
type Draft struct {
	copy   Blackboard
	extras extras
	own    *Blackboard // of the agent that is ticking
	shared *Blackboard // its parent
	first  int         // of that agent's writes
	writes []draftWrite
}

// draftWrite is all that one agent's tick did to one shared key.
type draftWrite struct {
	shared    *Blackboard
	name      keyName
	value     Value
	added     float64 // by the node set
	onlyAdds  bool
	wasSet    bool // the shared blackboard had the key
	signature any  // nil unless the agent's tracer signs
}

// Begin gives an agent's blackboard a private copy of its parent, if it has one.
// The real parent must not change until every goroutine has called End.
func (d *Draft) Begin(own *Blackboard) {
	d.shared = own.parent
	if d.shared == nil {
		return
	}
	d.own = own
	d.copy.copyValues(d.shared)
	d.extras.draft = d
	d.copy.extras = &d.extras
	d.first = len(d.writes)
	own.parent = &d.copy
}

// End gives the blackboard its real parent back, and keeps what was written for Commit.
func (d *Draft) End(own *Blackboard) {
	if d.shared == nil {
		return
	}
	for i := d.first; i < len(d.writes); i++ {
		if v := d.copy.own(d.writes[i].name); v != nil {
			d.writes[i].value = *v
		}
	}
	if own.parent == &d.copy {
		own.parent = d.shared
	}
}

// Commit carries out the kept writes in their order. Call it while no agent ticks. Of several
// writes to a key the last stays, but what the node set adds to a number all counts.
func (d *Draft) Commit() {
	for _, w := range d.writes {
		switch now := w.shared.own(w.name); {
		case !w.onlyAdds:
		case now != nil && now.kind == numberValue:
			w.value = Number(now.float() + w.added)
		case w.wasSet: // an earlier write has taken the number away
			w.value = Number(w.added)
		}
		w.shared.set(w.name, w.value)
		if w.signature != nil {
			w.shared.needSignatures().put(w.shared, w.name, w.signature)
		}
	}
	d.writes = d.writes[:0]
	d.first = 0
}

// write returns the ticking agent's entry for a key, and makes one if need be.
func (d *Draft) write(name keyName) *draftWrite {
	for i := d.first; i < len(d.writes); i++ {
		if d.writes[i].name == name {
			return &d.writes[i]
		}
	}
	d.writes = append(d.writes, draftWrite{shared: d.shared, name: name, onlyAdds: true, wasSet: d.shared.own(name) != nil})
	return &d.writes[len(d.writes)-1]
}

// noteWrite notes a write to the copy, and who makes it.
func (d *Draft) noteWrite(name keyName) {
	w := d.write(name)
	w.onlyAdds = false
	if x := d.own.extras; x != nil && x.watch != nil && x.watch.sign != nil {
		w.signature = x.watch.sign(x.watch.current)
	}
}

// setSum stores a number that is an old one plus amount.
func (b *Blackboard) setSum(name keyName, old, amount float64) {
	if x := b.loadExtras(); x == nil || x.draft == nil {
		*b.slot(name) = Number(old + amount)
		return
	}
	w := b.extras.draft.write(name)
	onlyAdds := w.onlyAdds
	*b.slot(name) = Number(old + amount)
	w.onlyAdds = onlyAdds
	w.added += amount
}
