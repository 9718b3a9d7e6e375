package debugger

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/game/world"
)

// MaxRequest is the size in bytes past which a transport refuses a page's message.
const MaxRequest = 4 << 20

// Session is the debugger's side of one page. It answers one message at a time.
type Session struct {
	debugger *Debugger
	run      *run

	// Each job has a world of its own, since each goes on from where it left off.
	original, other probes
	lookahead       *cursor // goes ahead of the playhead and checks breakpoints
	whatIf          *whatIf
	playback        *viewPlayback // in place of all those, for a recording that can't be simulated
}

// probes look at one run: one for the tick on show, and one for the timeline.
type probes struct{ scene, timeline *probe }

func newProbes(open func() (*cursor, error)) (probes, error) {
	scene, err1 := open()
	timeline, err2 := open()
	return probes{&probe{cursor: scene}, &probe{cursor: timeline}}, errors.Join(err1, err2)
}

// Open starts a session, which must be closed.
func (d *Debugger) Open() *Session {
	d.addPages(+1)
	return &Session{debugger: d}
}

// Close ends the session. When no other is left, a paused game goes on.
func (s *Session) Close() { s.debugger.addPages(-1) }

// request is any message from a page. page/protocol.d.ts has the replies as the page sees them.
type request struct {
	ID  int    `json:"id"`
	Do  string `json:"do"`
	Run int    `json:"run"` // the run that its ticks are of

	Enemy      int      `json:"enemy"`
	Tick       int      `json:"tick"`  // below 0 for the latest
	Until      int      `json:"until"` // the last tick of a track
	Since      *int     `json:"since"` // the page is playing on from this tick, and breakpoints count
	WhatIf     bool     `json:"whatIf"`
	KnownTrees []string `json:"known"` // the trees whose treeInfo the page has

	Breakpoints []breakpoint    `json:"breakpoints"`
	Commands    []world.Command `json:"commands"`
	Edit        edit            `json:"edit"`
}

type reply struct {
	ID     int    `json:"id"`
	Result any    `json:"result,omitempty"`
	Error  string `json:"error,omitempty"`
}

// Answer returns the reply to a page's message. Both are JSON.
func (s *Session) Answer(ctx context.Context, message []byte) []byte {
	var (
		req    request
		result any
	)
	err := json.Unmarshal(message, &req)
	if err == nil {
		result, err = s.answer(ctx, req)
	}
	var out []byte
	if err == nil {
		out, err = json.Marshal(reply{ID: req.ID, Result: result})
	}
	if err != nil {
		out, _ = json.Marshal(reply{ID: req.ID, Error: err.Error()}) // a number and a string
	}
	return out
}

var errRunReplaced = errors.New("another run has begun")

func (s *Session) answer(ctx context.Context, req request) (result any, err error) {
	// A what-if can lead the simulation where it has never been. If it breaks there, the game must not.
	defer func() {
		if cause := recover(); cause != nil {
			*s = Session{debugger: s.debugger}
			result = nil
			err = fmt.Errorf("the simulation crashed: %v", cause)
		}
	}()
	now, current := s.debugger.status()
	if err := s.follow(current); err != nil {
		return nil, err
	}
	if req.Tick < 0 {
		req.Tick = now.Last
	}
	req.Tick = min(max(req.Tick, now.First), now.Last)
	req.Until = min(req.Until, now.Last, req.Tick+maxSamples-1)

	switch {
	case req.Do == "breakpoints":
		return nil, s.debugger.setBreakpoints(req.Breakpoints)
	case req.Do == "frame" && (current == nil || req.Run != now.Run):
		return frame{Status: now}, nil
	case current == nil:
		return nil, errNoRun
	case req.Run != now.Run:
		return nil, errRunReplaced
	case s.playback != nil:
		return s.playback.answer(req, now)
	}
	switch req.Do {
	case "frame":
		return s.frame(ctx, req, now)
	case "setting":
		return levelInfoOf(s.lookahead.Level(), s.lookahead.Rules(), s.lookahead.Registry()), nil
	case "track":
		return s.track(ctx, req)
	case "pause", "resume":
		return nil, s.debugger.pause(req.Do == "pause")
	case "step":
		return nil, s.debugger.stepOnce()
	case "review":
		if err := s.lookahead.seek(ctx, req.Tick); err != nil {
			return nil, err
		}
		return req.Edit.review(s.lookahead.World)
	case "command":
		return nil, s.command(ctx, req.Commands, now.Last)
	case "whatIf":
		return nil, s.setWhatIf(ctx, req.Tick, req.Commands)
	}
	return nil, fmt.Errorf("unknown request %.40q", req.Do)
}

// follow makes the session's worlds anew when the game has moved on to another run.
func (s *Session) follow(r *run) error {
	if r == s.run {
		return nil
	}
	if r.viewsOnly != nil {
		*s = Session{debugger: s.debugger, run: r, playback: &viewPlayback{r.viewsOnly.Views(), r.config.Level}}
		return nil
	}
	open := func() (*cursor, error) { return newCursor(r.config, r) }
	original, err1 := newProbes(open)
	lookahead, err2 := open()
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	*s = Session{debugger: s.debugger, run: r, original: original, lookahead: lookahead}
	return nil
}

// checkCommands refuses commands that a page may not give.
func checkCommands(commands []world.Command) error {
	if len(commands) > maxQueued {
		return fmt.Errorf("at most %d commands go together", maxQueued)
	}
	for _, c := range commands {
		if c.Do != world.Afflict && c.Do != world.Trees && c.Do != world.Reload {
			return fmt.Errorf("a page can only apply effects and trees, not %.40q", c.Do)
		}
	}
	return nil
}

// command tries commands on a world of the session's own, and passes them to the game only if they work.
func (s *Session) command(ctx context.Context, commands []world.Command, last int) error {
	if err := checkCommands(commands); err != nil {
		return err
	}
	if err := s.lookahead.tryCommands(ctx, last, commands); err != nil {
		return err
	}
	for _, c := range commands {
		if err := s.debugger.command(c); err != nil {
			return err
		}
	}
	return nil
}

// setWhatIf starts a what-if, or with no commands ends it.
func (s *Session) setWhatIf(ctx context.Context, tick int, commands []world.Command) error {
	if len(commands) == 0 {
		s.whatIf = nil
		s.other = probes{}
		return nil
	}
	if err := checkCommands(commands); err != nil {
		return err
	}
	if err := s.lookahead.tryCommands(ctx, tick, commands); err != nil {
		return err
	}
	w, err := newWhatIf(ctx, s.run, tick, commands)
	if err != nil {
		return err
	}
	other, err := newProbes(w.newCursor)
	if err != nil {
		return err
	}
	s.whatIf = w
	s.other = other
	return nil
}

var errNoWhatIf = errors.New("there is no what-if")

func (s *Session) track(ctx context.Context, req request) ([]*sample, error) {
	from := s.original
	if req.WhatIf {
		if s.whatIf == nil {
			return nil, errNoWhatIf
		}
		from = s.other
	}
	return from.timeline.track(ctx, req.Enemy, req.Tick, req.Until)
}
