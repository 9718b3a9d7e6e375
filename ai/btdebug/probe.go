package btdebug

import (
	"context"
	"sync"

	"github.com/rimefall/rimefall/ai/bt"
)

// An observer keeps a Moment up to date with an agent of a simulation.
type observer struct {
	shapes *shapeCache
	moment *Moment
	agent  Agent
	board  boardCopy
	sign   func(bt.Part) any // nil unless the writers of shared keys are wanted
}

func newObserver(shapes *shapeCache, id int) *observer {
	return &observer{shapes: shapes, moment: newMoment(id)}
}

// observeStep has observers trace their agents through one tick of a world.
func observeStep(world Agents, observers []*observer, step func() error) error {
	var oneAtATime sync.Mutex // the world may tick its agents on several goroutines
	for _, o := range observers {
		o.moment.beginTick(world.Tick() + 1)
		o.agent, _ = world.Agent(o.moment.Agent)
		if brain := o.agent.brain; brain != nil {
			brain.trace(nil, func(t *bt.Trace) {
				oneAtATime.Lock()
				defer oneAtATime.Unlock()
				o.addTrace(t)
			}, o.sign)
			defer brain.trace(nil, nil, nil)
		}
	}
	return step()
}

func (o *observer) addTrace(t *bt.Trace) {
	o.readTree()
	o.moment.addSteps(t.Steps)
	o.readBoard(t.Writes, o.moment.Tick)
}

func (o *observer) readTree() {
	s := o.shapes.of(o.agent.brain.tree(), o.agent.file)
	if s != o.moment.shape {
		o.board.forgetIndexes()
		for _, k := range o.board.keys {
			o.moment.setKey(k.boardKey, show(k.value), k.writer)
		}
	}
	o.moment.setShape(s)
}

func (o *observer) readBoard(writes []bt.Write, tick int) {
	m := o.moment
	o.board.compare(o.agent.brain.Board(), writes, m.shape, tick, func(k *knownKey) {
		m.setKey(k.boardKey, show(k.value), k.writer)
	})
}

// read completes the moment from the agent as it is now. It returns nil if that isn't there.
func (o *observer) read(world Agents) *Moment {
	m := o.moment
	m.Tick = world.Tick()
	var present bool
	o.agent, present = world.Agent(m.Agent)
	if !present {
		return nil
	}
	brain := o.agent.brain
	if brain == nil {
		return m
	}
	changedAt := m.Tick
	if m.shape == nil {
		changedAt = 0 // what it finds at first is no change
	}
	o.readTree()
	o.readBoard(nil, changedAt)
	for i := range m.nodes {
		m.nodes[i].running = brain.IsRunning(i)
	}
	for i := range m.services {
		m.services[i] = brain.Service(i)
	}
	m.behavior = brain.ActiveChild()
	m.endTick()
	return m
}

// A probe is a world with one agent watched.
type probe struct {
	World
	observer *observer // nil while the world's state is not known
	since    int       // the tick from which it has watched without a break
	moment   *Moment   // nil if the agent isn't there

	showsWriters bool // of shared keys, for which it must trace all the agents that share them
}

// watch puts the probe at a tick, having watched an agent from an earlier one.
func (p *probe) watch(ctx context.Context, shapes *shapeCache, agent, from, tick int) error {
	o := p.observer
	p.observer = nil
	onTheWay := o != nil && o.moment.Agent == agent && p.since <= max(from, 0) && from <= p.Tick() && p.Tick() <= tick
	if !onTheWay {
		if err := p.Seek(ctx, from); err != nil {
			return err
		}
		if host, ok := p.World.(WatchHost); ok {
			host.Watch(agent)
		}
		p.forgetSignatures()
		o = newObserver(shapes, agent)
		p.since = p.Tick()
		p.moment = o.read(p)
	}
	for p.Tick() < tick {
		if err := p.step(ctx, o); err != nil {
			return err
		}
		p.moment = o.read(p)
	}
	p.observer = o
	return nil
}

// forgetSignatures follows a seek, in which nobody signed what they wrote.
func (p *probe) forgetSignatures() {
	if !p.showsWriters {
		return
	}
	for _, a := range p.Agents() {
		if a.brain == nil {
			continue
		}
		for board := a.brain.Board(); board != nil; board = board.Parent() {
			board.ForgetSignatures()
		}
	}
}

// step takes one tick, with an agent observed.
func (p *probe) step(ctx context.Context, o *observer) error {
	o.sign = nil
	if watched, _ := p.Agent(o.moment.Agent); p.showsWriters && watched.brain != nil {
		tick := p.Tick() + 1
		o.sign = watched.signer(tick)
		for _, a := range p.sharersOf(watched) {
			a.brain.trace(nil, nil, a.signer(tick))
			defer a.brain.trace(nil, nil, nil)
		}
	}
	return observeStep(p, []*observer{o}, func() error { return p.Step(ctx) })
}

// sharersOf lists the other agents that can reach a blackboard which the watched one shares.
func (p *probe) sharersOf(watched Agent) (sharers []Agent) {
	parent := watched.brain.Board().Parent()
	if parent == nil {
		return nil
	}
	for _, a := range p.Agents() {
		if a.ID != watched.ID && a.brain != nil && outermost(a.brain.Board()) == outermost(parent) {
			sharers = append(sharers, a)
		}
	}
	return sharers
}
