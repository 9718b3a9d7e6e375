package btdebug

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// simulatedPast makes the past again, in worlds of its own. Each job has one, since each
// goes on from where it left off.
type simulatedPast struct {
	shapes   *shapeCache
	source   interface{ NewWorld() (World, error) }
	onShow   probe
	timeline probe
	spare    World // for breakpoints and the rest

	profiler   World
	profiles   map[*shape]*profile
	profiledTo int
}

// need makes one of the worlds on its first use.
func (p *simulatedPast) need(world *World) error {
	if *world != nil {
		return nil
	}
	made, err := p.source.NewWorld()
	if err == nil {
		*world = made
	}
	return err
}

// ticksPerRequest returns how many ticks one request may simulate for work that can wait,
// such as the timeline. Among thousands of agents that is few, so that frames keep coming.
func ticksPerRequest(world Agents) int {
	const (
		budget    = 30_000 // agents times ticks
		minAgents = 50
		minTicks  = 5
	)
	return max(budget/max(len(world.Agents()), minAgents), minTicks)
}

func (p *simulatedPast) scene(ctx context.Context, agent, tick int) (s sceneSource, err error) {
	if err := p.need(&p.onShow.World); err != nil {
		return s, err
	}
	if err := p.onShow.watch(ctx, p.shapes, agent, tick-lookBackTicks, tick); err != nil {
		return s, err
	}
	world := p.onShow.World
	s = sceneSource{watched: p.onShow.moment, host: world}
	if host, ok := world.(MapHost); ok {
		s.hostMap = host.Map(agent)
	}
	for _, a := range world.Agents() {
		listed := listedAgent{ID: a.ID, Name: a.Name}
		if a.brain != nil {
			tree := p.shapes.of(a.brain.tree(), a.file)
			listed = listedAgent{a.ID, a.Name, tree.id, a.brain.ActiveChild(), tree.label}
		}
		s.agents = append(s.agents, listed)
	}
	return s, nil
}

func (p *simulatedPast) eachMoment(ctx context.Context, agent, from, to int, visit func(*Moment, any)) error {
	if err := p.need(&p.timeline.World); err != nil {
		return err
	}
	for tick := from; tick <= to; tick++ {
		if err := p.timeline.watch(ctx, p.shapes, agent, tick-1, tick); err != nil {
			return err
		}
		if tick == from {
			to = min(to, from+ticksPerRequest(p.timeline)-1)
		}
		visit(p.timeline.moment, p.timeline.World)
	}
	return nil
}

func (p *simulatedPast) hostAt(ctx context.Context, tick int) (any, error) {
	if err := p.need(&p.spare); err != nil {
		return nil, err
	}
	return p.spare, p.spare.Seek(ctx, tick)
}

func (p *simulatedPast) findHit(ctx context.Context, since, until int, breakpoints []breakpoint) (*breakpointHit, error) {
	return p.check(ctx, &breakpointChecker{}, since, until, breakpoints)
}

// check is findHit with a checker that the caller keeps.
func (p *simulatedPast) check(ctx context.Context, c *breakpointChecker, since, until int, breakpoints []breakpoint) (*breakpointHit, error) {
	// The tick since is taken again, to learn which breakpoints already held on it.
	if _, err := p.hostAt(ctx, min(since, until)-1); err != nil {
		return nil, err
	}
	for p.spare.Tick() < until {
		hit, err := c.step(p.shapes, p.spare, breakpoints, func() error { return p.spare.Step(ctx) })
		if err != nil || hit != nil && hit.Tick > since {
			return hit, err
		}
	}
	return nil, nil
}

// profile goes on through the run a little with each request, with every agent traced.
func (p *simulatedPast) profile(ctx context.Context, tree string, now status) (profileReport, error) {
	s, err := p.shapes.byID(tree)
	if err == nil {
		err = p.need(&p.profiler)
	}
	if err == nil {
		err = p.profiler.Seek(ctx, max(p.profiledTo, now.First))
	}
	if err != nil {
		return profileReport{}, err
	}
	for range min(ticksPerRequest(p.profiler), now.Last-p.profiler.Tick()) {
		if err := p.profileStep(ctx); err != nil {
			return profileReport{}, err
		}
	}
	report := p.profileOf(s).report()
	report.Until = p.profiler.Tick()
	for _, a := range p.profiler.Agents() {
		if a.brain != nil && p.shapes.of(a.brain.tree(), a.file) == s {
			report.Agents++
		}
	}
	return report, nil
}

func (p *simulatedPast) profileOf(s *shape) *profile {
	if p.profiles[s] == nil {
		p.profiles[s] = newProfile(s)
	}
	return p.profiles[s]
}

func (p *simulatedPast) profileStep(ctx context.Context) error {
	var oneAtATime sync.Mutex // the world may tick its agents on several goroutines
	for _, a := range p.profiler.Agents() {
		if a.brain == nil {
			continue
		}
		tree := a.brain.tree()
		counts := p.profileOf(p.shapes.of(tree, a.file))
		a.brain.trace(clock, func(t *bt.Trace) {
			oneAtATime.Lock()
			defer oneAtATime.Unlock()
			if a.brain.tree() == tree { // on the tick of a swap, it is left out
				counts.addTrace(t)
			}
		}, nil)
		defer a.brain.trace(nil, nil, nil)
	}
	err := p.profiler.Step(ctx)
	p.profiledTo = p.profiler.Tick()
	return err
}

func (p *simulatedPast) resetProfile(now status) {
	for _, counts := range p.profiles {
		counts.reset()
	}
	p.profiledTo = now.Last
}

func (p *simulatedPast) command(ctx context.Context, commands []json.RawMessage) error {
	host, ok := p.source.(CommandHost)
	if !ok {
		return errors.New("the program takes no commands")
	}
	return host.Command(ctx, commands)
}

func (p *simulatedPast) treesOf(host any) (*Editor, treefile.Set) {
	if host, ok := host.(TreeHost); ok {
		return host.Trees()
	}
	return nil, nil
}
