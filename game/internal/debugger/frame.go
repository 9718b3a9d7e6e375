package debugger

import (
	"context"
	"slices"

	"github.com/rimefall/rimefall/game/world"
)

// frame is all that a page shows of one tick.
type frame struct {
	Status   status              `json:"status"`
	Tick     int                 `json:"tick"`
	Original *scene              `json:"original,omitempty"`
	Other    *scene              `json:"other,omitempty"` // of the what-if
	WhatIf   *whatIfStatus       `json:"whatIf,omitempty"`
	Trees    map[string]treeInfo `json:"shapes,omitempty"`
	Deaths   []death             `json:"fallen,omitempty"`
	Hit      *breakpointHit      `json:"hit,omitempty"` // the breakpoint at which playing through the past stopped
}

func (s *Session) frame(ctx context.Context, req request, now status) (f frame, err error) {
	f = frame{Status: now, Tick: req.Tick, Trees: map[string]treeInfo{}, Deaths: s.run.recentDeaths()}
	if req.Since != nil && len(now.Breakpoints) > 0 {
		lookahead := s.lookahead
		if req.WhatIf && s.whatIf != nil {
			lookahead = s.whatIf.lookahead
		}
		f.Hit, err = lookahead.findHit(ctx, max(*req.Since, now.First), f.Tick, now.Breakpoints)
		if err != nil {
			return f, err
		}
		if f.Hit != nil {
			f.Tick = f.Hit.Tick
		}
	}
	f.Original, err = f.sceneFrom(ctx, s.original.scene, req)
	if err != nil || s.whatIf == nil {
		return f, err
	}
	if err := s.whatIf.compare(ctx, now.Last); err != nil {
		return f, err
	}
	f.WhatIf = s.whatIf.status()
	f.Other, err = f.sceneFrom(ctx, s.other.scene, req)
	return f, err
}

// sceneFrom returns one run's scene, and adds the watched enemy's tree to the frame if the page lacks it.
func (f *frame) sceneFrom(ctx context.Context, p *probe, req request) (*scene, error) {
	if err := p.watch(ctx, req.Enemy, f.Tick, lookBackTicks); err != nil {
		return nil, err
	}
	s := sceneOf(viewAround(p.World, req.Enemy), p.Level(), p.Tick())
	s.Mind = p.mind()
	if s.Mind != nil && !slices.Contains(req.KnownTrees, s.Mind.Tree) {
		f.Trees[s.Mind.Tree] = treeInfoOf(p.World, p.Enemy(req.Enemy))
	}
	return s, nil
}

// findHit returns the first breakpoint that is hit after one tick and up to another.
func (c *cursor) findHit(ctx context.Context, since, until int, breakpoints []breakpoint) (*breakpointHit, error) {
	// The tick since is taken again, to learn which breakpoints already held on it.
	if err := c.seek(ctx, min(since, until)-1); err != nil {
		return nil, err
	}
	var (
		checker breakpointChecker
		stop    *breakpointHit
	)
	step := func(in world.Input) { stop = checker.step(c.World, in, breakpoints) }
	for c.Tick() < until {
		if err := c.advance(ctx, step); err != nil {
			return nil, err
		}
		if stop != nil && stop.Tick > since {
			return stop, nil
		}
	}
	return nil, nil
}
