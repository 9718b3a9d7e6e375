package btdebug

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/rimefall/rimefall/ai/treefile"
)

// recordedPast reads the past from a debugger's record.
type recordedPast struct{ *Debugger }

func (p recordedPast) scene(_ context.Context, agent, tick int) (sceneSource, error) {
	s := sceneSource{host: p.host}
	if data := p.record.mapAt(tick); data != nil {
		s.hostMap = data
	}
	for _, r := range p.record.allAgents() {
		if listed, present := r.history(tick, tick).listed(tick); present {
			s.agents = append(s.agents, listed)
		}
	}
	p.play(agent, max(tick-lookBackTicks, 0), tick, func(m *Moment) { s.watched = m })
	return s, nil
}

// play visits an agent on each tick from one to another.
func (p recordedPast) play(agent, from, to int, visit func(*Moment)) {
	var h history
	if r := p.record.agent(agent); r != nil {
		h = r.history(from, to)
	}
	playback := h.playFrom(from)
	for range to - from + 1 {
		visit(playback.advance())
	}
}

func (p recordedPast) eachMoment(_ context.Context, agent, from, to int, visit func(*Moment, any)) error {
	p.play(agent, from, to, func(m *Moment) { visit(m, p.host) })
	return nil
}

func (p recordedPast) findHit(ctx context.Context, since, until int, breakpoints []breakpoint) (first *breakpointHit, err error) {
	for _, r := range p.record.allAgents() {
		if !concerns(breakpoints, r.id) {
			continue
		}
		// The ticks before tell which breakpoints already held, also for an agent that skips some.
		from := max(since-maxSkippedTicks, 0)
		playback := r.history(from, until).playFrom(from)
		held := map[heldKey]bool{}
		for tick := from; tick <= until && ctx.Err() == nil; tick++ {
			if hit := firstHit(breakpoints, playback.advance(), held); hit != nil && tick > since {
				first = hit
				until = tick - 1
			}
		}
	}
	return first, ctx.Err()
}

func (p recordedPast) hostAt(context.Context, int) (any, error) { return p.host, nil }

// updateProfiles gathers what the agents have yet to count, and returns how many run each tree.
func (d *Debugger) updateProfiles() map[*shape]int {
	agents := map[*shape]int{}
	for _, r := range d.record.allAgents() {
		r.mu.Lock()
		r.updateProfile()
		if r.goneAt == 0 {
			agents[r.shape]++
		}
		r.mu.Unlock()
	}
	for _, s := range d.shapes.list() {
		s.runs.updateProfile(s.profile)
	}
	return agents
}

func (p recordedPast) profile(_ context.Context, tree string, now status) (profileReport, error) {
	s, err := p.shapes.byID(tree)
	if err != nil {
		return profileReport{}, err
	}
	agents := p.updateProfiles()
	report := s.profile.report()
	report.Agents = agents[s]
	report.Until = now.Last
	return report, nil
}

func (p recordedPast) resetProfile(status) {
	p.updateProfiles()
	for _, s := range p.shapes.list() {
		s.profile.reset()
	}
}

func (p recordedPast) command(_ context.Context, commands []json.RawMessage) error {
	var forHost []json.RawMessage
	for _, text := range commands {
		var c struct{ Do string }
		if err := json.Unmarshal(text, &c); err != nil {
			return err
		}
		_, hasHost := p.host.(CommandHost)
		switch {
		case c.Do == "reload":
			if err := p.applyEdit(text); err != nil {
				return err
			}
		case hasHost:
			forHost = append(forHost, text)
		default:
			return fmt.Errorf("the program has no command %.40q", c.Do)
		}
	}
	if len(forHost) == 0 {
		return nil
	}
	return p.record.queue(forHost)
}

func (p recordedPast) treesOf(any) (*Editor, treefile.Set) {
	if library := p.trees.Load(); library != nil {
		return library.editor, library.files
	}
	return nil, nil
}
