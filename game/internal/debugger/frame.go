package debugger

import (
	"context"
	"slices"

	"github.com/rimefall/rimefall/game/world"
)

// frame is all that a page shows of one tick.
type frame struct {
	Status   status           `json:"status"`
	Tick     int              `json:"tick"`
	Original *scene           `json:"original,omitempty"`
	Other    *scene           `json:"other,omitempty"` // of the what-if
	WhatIf   *whatIfStatus    `json:"whatIf,omitempty"`
	Shapes   map[string]shape `json:"shapes,omitempty"`
	Fallen   []death          `json:"fallen,omitempty"`
	Hit      *hit             `json:"hit,omitempty"` // the breakpoint at which playing through the past stopped
}

func (s *Session) frame(ctx context.Context, req request, now status) (f frame, err error) {
	f = frame{Status: now, Tick: req.Tick, Shapes: map[string]shape{}, Fallen: s.run.fallen()}
	if req.Since != nil && len(now.Breakpoints) > 0 {
		scout := s.scout
		if req.WhatIf && s.whatIf != nil {
			scout = s.whatIf.scout
		}
		if f.Hit, err = scout.scan(ctx, max(*req.Since, now.First), f.Tick, now.Breakpoints); err != nil {
			return f, err
		}
		if f.Hit != nil {
			f.Tick = f.Hit.Tick
		}
	}
	if f.Original, err = f.look(ctx, s.original.scene, req); err != nil || s.whatIf == nil {
		return f, err
	}
	if err := s.whatIf.compare(ctx, now.Last); err != nil {
		return f, err
	}
	f.WhatIf = s.whatIf.status()
	f.Other, err = f.look(ctx, s.other.scene, req)
	return f, err
}

// look returns one run's scene, and adds the watched enemy's tree to the frame if the page lacks it.
func (f *frame) look(ctx context.Context, p *probe, req request) (*scene, error) {
	if err := p.watch(ctx, req.Enemy, f.Tick, recall); err != nil {
		return nil, err
	}
	s := p.scene()
	if s.Mind != nil && !slices.Contains(req.Known, s.Mind.Tree) {
		f.Shapes[s.Mind.Tree] = shapeOf(p.World, p.Enemy(req.Enemy))
	}
	return s, nil
}

// scan returns the first breakpoint that trips after one tick and up to another.
func (c *cursor) scan(ctx context.Context, since, until int, breakpoints []breakpoint) (*hit, error) {
	// The tick since is taken again, to learn which breakpoints already held on it.
	if err := c.seek(ctx, min(since, until)-1); err != nil {
		return nil, err
	}
	var (
		wires   tripwires
		tripped *hit
	)
	for c.Tick() < until {
		if err := c.advance(ctx, func(in world.Input) { tripped = wires.step(c.World, in, breakpoints) }); err != nil {
			return nil, err
		}
		if tripped != nil && tripped.Tick > since {
			return tripped, nil
		}
	}
	return nil, nil
}
