package btdebug

// A playback reads an agent's history forwards, into a Moment.
type playback struct {
	history
	moment *Moment

	chunk   *chunk // that reader is in
	reader  entryReader
	next    entry
	hasNext bool

	run      entry // the latest runEntry
	runUntil int   // the last tick on which that is repeated
}

// playFrom returns a playback that stands on the tick before another.
func (h history) playFrom(tick int) *playback {
	p := &playback{history: h, moment: newMoment(h.id), runUntil: -1}
	p.moment.formats = h.formats
	p.readNext()
	for p.hasNext && p.next.tick < tick {
		p.moment.beginTick(p.next.tick)
		p.applyNext()
	}
	p.moment.beginTick(tick - 1)
	return p
}

func (p *playback) readNext() {
	for !p.reader.next(&p.next) {
		if len(p.chunks) == 0 {
			p.hasNext = false
			return
		}
		p.chunk = p.chunks[0]
		p.chunks = p.chunks[1:]
		p.reader = entryReader{rest: p.chunk.data}
	}
	p.hasNext = true
}

// advance goes to the next tick. It returns nil if the agent wasn't there.
func (p *playback) advance() *Moment {
	m := p.moment
	m.beginTick(m.Tick + 1)
	if m.Tick <= p.runUntil {
		p.applyRun()
	}
	for p.hasNext && p.next.tick <= m.Tick {
		p.applyNext()
	}
	if m.shape == nil || p.goneAt > 0 && m.Tick >= p.goneAt {
		return nil
	}
	m.endTick()
	return m
}

func (p *playback) applyNext() {
	m, e := p.moment, &p.next
	m.setShape(p.chunk.shape)
	switch e.kind {
	case runEntry:
		p.run = *e
		fallthrough
	case againEntry:
		p.runUntil = e.tick + e.repeats - 1
		p.applyRun()
	case stepsEntry:
		m.addSteps(e.steps)
		m.setActive(e.active)
	case keyEntry, agentKeyEntry:
		by := writer{string(e.by), e.writerIndex, string(e.writerName), e.writtenAt, e.agent, string(e.agentName)}
		m.setKey(boardKey{string(e.name), e.shared}, p.chunk.value(e.value), by)
	}
	p.readNext()
}

func (p *playback) applyRun() {
	m := p.moment
	for i := range m.nodes {
		m.nodes[i].running = false
	}
	m.addSteps(p.run.steps)
	m.setActive(p.run.active)
	m.behavior = string(p.run.behavior)
}

// listed returns an agent as the list shows it on a tick, if it was there. It is far
// quicker than a playback.
func (h history) listed(tick int) (agent listedAgent, present bool) {
	if len(h.chunks) == 0 || h.goneAt > 0 && tick >= h.goneAt {
		return agent, false
	}
	var behavior []byte
	var e entry
	for _, c := range h.chunks {
		for r := (entryReader{rest: c.data}); r.next(&e) && e.tick <= tick; {
			if e.kind == runEntry {
				behavior = e.behavior
			}
		}
	}
	s := h.chunks[len(h.chunks)-1].shape
	return listedAgent{h.id, h.name, s.id, string(behavior), s.label}, true
}
