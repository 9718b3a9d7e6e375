package btdebug

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// frame is all that a page shows of one tick.
type frame struct {
	Status   status               `json:"status"`
	Tick     int                  `json:"tick"`
	Original *extended            `json:"original,omitempty"` // of scene
	Other    *extended            `json:"other,omitempty"`    // the what-if's
	WhatIf   *whatIfStatus        `json:"whatIf,omitempty"`
	Shapes   map[string]shapeInfo `json:"shapes,omitempty"`
	Gone     []listedGone         `json:"fallen,omitempty"`
	Hit      *breakpointHit       `json:"hit,omitempty"` // the breakpoint at which playing through the past stopped
}

type listedGone struct {
	ID      int    `json:"id"`
	Name    string `json:"name"`
	OldName string `json:"kind"` // what version 1 of the protocol calls Name
	Tick    int    `json:"tick"`
}

// maxListed bounds a scene's agents, so that a crowd makes no huge messages.
const maxListed = 400

type scene struct {
	Agents   []listedAgent `json:"agents"`
	Count    int           `json:"count"`    // of all agents
	Matching int           `json:"matching"` // the filter
	Mind     *extended     `json:"mind,omitempty"`
}

// shapeInfo is a tree for the page to draw.
type shapeInfo struct {
	File     string           `json:"file"`
	Nodes    []bt.NodeInfo    `json:"nodes"`
	Services []bt.ServiceInfo `json:"services,omitempty"`
	Keys     []bt.KeyInfo     `json:"keys,omitempty"`
	Subtrees map[int]string   `json:"subtrees"` // the file that each subtree node stands for
}

func (s *Session) frame(ctx context.Context, req request, now status) (f frame, err error) {
	f = frame{Status: now, Tick: req.Tick, Shapes: map[string]shapeInfo{}}
	for _, gone := range now.gone {
		f.Gone = append(f.Gone, listedGone{gone.ID, gone.Name, gone.Name, gone.Tick})
	}
	if req.Since != nil && len(now.Breakpoints) > 0 {
		playing := s.past
		if req.WhatIf && s.whatIf != nil {
			playing = s.whatIf.past
		}
		f.Hit, err = playing.findHit(ctx, now.clamp(max(*req.Since, 0)), f.Tick, now.Breakpoints)
		if err != nil {
			return f, err
		}
		if f.Hit != nil {
			f.Tick = f.Hit.Tick
		}
	}
	f.Original, err = f.sceneFrom(ctx, s.past, req)
	if err != nil || s.whatIf == nil {
		return f, err
	}
	f.WhatIf, err = s.whatIf.status(ctx, now.Last)
	if err != nil {
		return f, err
	}
	f.Other, err = f.sceneFrom(ctx, s.whatIf.past, req)
	return f, err
}

// sceneFrom returns one run's scene, and adds the watched agent's tree to the frame if the page lacks it.
func (f *frame) sceneFrom(ctx context.Context, from past, req request) (*extended, error) {
	source, err := from.scene(ctx, req.Agent, f.Tick)
	if err != nil {
		return nil, err
	}
	s := scene{Agents: []listedAgent{}, Count: len(source.agents)}
	filter := strings.ToLower(strings.TrimSpace(req.Filter))
	for _, agent := range source.agents {
		matches := agent.matches(filter)
		if matches {
			s.Matching++
		}
		if matches && s.Matching <= maxListed || agent.ID == req.Agent {
			s.Agents = append(s.Agents, agent)
		}
	}
	if m := source.watched; m != nil && m.shape != nil {
		mind := m.mind(source.host)
		s.Mind = &mind
		if !slices.Contains(req.KnownTrees, m.shape.id) {
			_, files := from.treesOf(source.host)
			f.Shapes[m.shape.id] = m.shape.info(files)
		}
	}
	return &extended{s, source.hostMap}, nil
}

// matches takes a filter in lower case.
func (a listedAgent) matches(filter string) bool {
	if filter == "" || strings.TrimPrefix(filter, "#") == strconv.Itoa(a.ID) {
		return true
	}
	return strings.Contains(strings.ToLower(a.Name+"\n"+a.label+"\n"+a.Behavior), filter)
}

func (s *shape) info(files treefile.Set) shapeInfo {
	info := shapeInfo{s.keyIn(files), s.nodes, s.services, s.keys, map[int]string{}}
	for i, n := range s.nodes {
		if n.Type == "subtree" && len(n.Args) > 0 {
			info.Subtrees[i], _ = files.Find(info.File, fmt.Sprint(n.Args[0].Value))
		}
	}
	return info
}
