package btdebug

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
)

// A Session is the debugger's side of one page. Only a program that carries the page's
// messages itself, as in a browser, needs one. It answers one message at a time.
type Session struct {
	debugger *Debugger
	run      *run
	past     past

	whatIf *whatIf // or nil
}

// Connect starts a session, which must be closed.
func (d *Debugger) Connect() *Session {
	d.addPages(+1)
	return &Session{debugger: d}
}

// Close ends the session. When no other is left, a paused program goes on.
func (s *Session) Close() { s.debugger.addPages(-1) }

// request is any message from a page. page/protocol.d.ts has the replies as the page sees them.
type request struct {
	ID  int    `json:"id"`
	Do  string `json:"do"`
	Run int    `json:"run"` // the run that its ticks are of

	Agent      int      `json:"agent"`
	OldAgent   int      `json:"enemy"` // what version 1 of the protocol calls Agent
	Tick       int      `json:"tick"`  // below 0 for the latest
	Until      int      `json:"until"` // the last tick of a track
	Since      *int     `json:"since"` // the page is playing on from this tick, and breakpoints count
	WhatIf     bool     `json:"whatIf"`
	KnownTrees []string `json:"known"` // the ids of the shapes that the page has
	Filter     string   `json:"filter"`
	Tree       string   `json:"tree"`
	Node       *int     `json:"node"`
	Key        string   `json:"key"`

	Breakpoints []breakpoint      `json:"breakpoints"`
	Commands    []json.RawMessage `json:"commands"`
	Changes     []Change          `json:"changes"`
	Edit        json.RawMessage   `json:"edit"`

	message []byte
}

type reply struct {
	ID     int    `json:"id"`
	Result any    `json:"result,omitempty"`
	Error  string `json:"error,omitempty"`
}

// Answer returns the reply to a page's message. Both are JSON.
func (s *Session) Answer(ctx context.Context, message []byte) []byte {
	req := request{message: message}
	var out []byte
	err := json.Unmarshal(message, &req)
	if err == nil {
		out, err = s.answerSafely(ctx, req)
	}
	if err != nil {
		out, _ = json.Marshal(reply{ID: req.ID, Error: err.Error()}) // a number and a string
	}
	return out
}

// answerSafely keeps a panic from the program. A what-if can lead a simulation where it has never been.
func (s *Session) answerSafely(ctx context.Context, req request) (out []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			*s = Session{debugger: s.debugger}
			err = fmt.Errorf("the simulation crashed: %v", cause)
		}
	}()
	result, err := s.answer(ctx, req)
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply{ID: req.ID, Result: result})
}

var errRunReplaced = errors.New("another run has begun")

func (s *Session) answer(ctx context.Context, req request) (any, error) {
	now, current := s.debugger.status()
	s.follow(current)
	req.Agent = cmp.Or(req.Agent, req.OldAgent)
	req.Tick = now.clamp(req.Tick)
	req.Until = min(req.Until, now.Last, req.Tick+maxSamples-1)

	switch {
	case req.Do == "breakpoints":
		return nil, s.setBreakpoints(ctx, req.Breakpoints, now)
	case req.Do == "frame" && (current == nil || req.Run != now.Run):
		return frame{Status: now}, nil
	case current == nil:
		return nil, errNoRun
	case req.Run != now.Run:
		return nil, errRunReplaced
	}
	switch req.Do {
	case "frame":
		return s.frame(ctx, req, now)
	case "setting":
		return s.setting(ctx, now)
	case "track":
		return s.track(ctx, req)
	case "pause", "resume", "step", "command":
		return nil, s.control(ctx, req, now)
	case "whatIf":
		return nil, s.setWhatIf(ctx, req, now)
	case "profile":
		return s.past.profile(ctx, req.Tree, now)
	case "resetProfile":
		s.past.resetProfile(now)
		return nil, nil
	case "edit":
		return s.edit(ctx, req, now)
	}
	return s.askHost(ctx, req)
}

// clamp returns the tick of the run that is nearest to one. Below 0 means the latest.
func (s status) clamp(tick int) int {
	if tick < 0 {
		return s.Last
	}
	return min(max(tick, s.First), s.Last)
}

// follow starts afresh when the program has moved on to another run.
func (s *Session) follow(r *run) {
	if r == s.run {
		return
	}
	*s = Session{debugger: s.debugger, run: r, past: recordedPast{s.debugger}}
	if r.simulation != nil {
		s.past = newSimulatedPast(s.debugger, r.simulation)
	}
}

func newSimulatedPast(d *Debugger, source interface{ NewWorld() (World, error) }) *simulatedPast {
	return &simulatedPast{shapes: &d.shapes, source: source, onShow: probe{showsWriters: true}, profiles: map[*shape]*profile{}}
}

func (s *Session) control(ctx context.Context, req request, now status) error {
	switch {
	case !now.Live:
		return errNotLive
	case req.Do != "command":
		s.debugger.steer(req.Do)
		return nil
	case len(req.Commands) > maxQueued:
		return errTooManyCommands
	}
	if err := s.past.command(ctx, req.Commands); err != nil {
		return err
	}
	s.debugger.allowOneTick()
	return nil
}

var errTooManyCommands = fmt.Errorf("at most %d commands go together", maxQueued)

func (s *Session) setBreakpoints(ctx context.Context, list []breakpoint, now status) (err error) {
	if len(list) == 0 {
		s.debugger.breakpoints.Store(nil)
		return nil
	}
	host := s.debugger.host
	if s.past != nil {
		host, err = s.past.hostAt(ctx, now.Last)
		if err != nil {
			return err
		}
	}
	set, err := newBreakpointSet(list, host)
	if err != nil {
		return err
	}
	if simulated, ok := s.past.(*simulatedPast); ok && now.Live {
		var checker breakpointChecker
		if _, err := simulated.check(ctx, &checker, now.Last, now.Last, list); err != nil {
			return err
		}
		set.held = checker.held
		set.run = s.run
	}
	s.debugger.breakpoints.Store(set)
	return nil
}

func (s *Session) track(ctx context.Context, req request) (any, error) {
	if !req.WhatIf {
		return track(ctx, s.past, req)
	}
	if s.whatIf == nil {
		return nil, errors.New("there is no what-if")
	}
	return track(ctx, s.whatIf.past, req)
}

func (s *Session) edit(ctx context.Context, req request, now status) (any, error) {
	host, err := s.past.hostAt(ctx, now.Last)
	if err != nil {
		return nil, err
	}
	editor, files := s.past.treesOf(host)
	if editor == nil {
		return nil, errNoTrees
	}
	return editor.Answer(files, req.Edit)
}

func (s *Session) askHost(ctx context.Context, req request) (any, error) {
	host, err := s.past.hostAt(ctx, req.Tick)
	if err != nil {
		return nil, err
	}
	if host, ok := host.(RequestHost); ok {
		result, err := host.Answer(req.Do, req.message)
		if result != nil || err != nil {
			return result, err
		}
	}
	return nil, fmt.Errorf("unknown request %.40q", req.Do)
}
