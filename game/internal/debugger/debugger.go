package debugger

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/rimefall/rimefall/game/world"
)

// Debugger stands between one game, or one recording, and any number of pages.
//
// The game's loop calls Begin, Holds and Step. None of them waits for a page,
// and on a nil *Debugger they leave the game as it would be without one.
type Debugger struct {
	id uint32

	// These belong to the game's loop.
	world   *world.World
	checker breakpointChecker

	mu          sync.Mutex
	run         *run
	runs        int
	pages       int
	paused      bool
	steps       int // ticks that the game may take although it is paused
	commands    []world.Command
	breakpoints []breakpoint // replaced and never changed
	hit         *breakpointHit
}

// New returns a debugger that waits for a game to Begin.
func New() *Debugger { return &Debugger{id: rand.Uint32()} }

// Begin starts following a world that was just made from c, and forgets the run before.
func (d *Debugger) Begin(c world.Config, w *world.World) {
	if d == nil {
		return
	}
	d.world = w
	d.checker = breakpointChecker{}
	d.setRun(newRun(c, w))
}

func (d *Debugger) setRun(r *run) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.runs++
	r.number = d.runs
	d.run = r
	d.commands = nil
	d.setPaused(false)
}

// setPaused also cancels the steps that wait, and forgets the breakpoint that was hit. The caller holds d.mu.
func (d *Debugger) setPaused(paused bool) {
	d.paused = paused
	d.steps = 0
	d.hit = nil
}

// Holds reports whether the game must not take its next tick yet.
func (d *Debugger) Holds() bool {
	if d == nil {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.paused && d.steps == 0
}

// Attached reports whether a page is open. The game shouldn't pause by itself
// then when it loses the focus, since that is where the focus goes.
func (d *Debugger) Attached() bool {
	if d == nil {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.pages > 0
}

// Step takes the place of w.Step. It returns the input with any commands that a
// page added, which is what a recording must hold.
func (d *Debugger) Step(w *world.World, in world.Input) world.Input {
	if d == nil || w != d.world {
		w.Step(in)
		return in
	}
	d.mu.Lock()
	in.Commands = slices.Concat(in.Commands, d.commands)
	r := d.run
	breakpoints := d.breakpoints
	stepping := d.steps > 0
	d.commands = nil
	d.mu.Unlock()

	stop := d.checker.step(w, in, breakpoints)

	d.mu.Lock()
	defer d.mu.Unlock()
	r.record(w, in)
	if stepping {
		d.steps = max(d.steps-1, 0)
	}
	if stop != nil && d.pages > 0 {
		d.setPaused(true)
		d.hit = stop
	}
	return in
}

var (
	errNoRun     = errors.New("no level is being played yet")
	errNotLive   = errors.New("a recording can't be changed; try it as a what-if")
	errQueueFull = errors.New("the game isn't ticking, and has not yet taken the earlier commands")
)

// maxQueued bounds the commands and steps that wait for a game that stands in a menu.
const maxQueued = 32

// changeLiveRun calls change with d.mu held, if a game is being played.
func (d *Debugger) changeLiveRun(change func() error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case d.run == nil:
		return errNoRun
	case d.run.recorded:
		return errNotLive
	}
	return change()
}

func (d *Debugger) pause(paused bool) error {
	return d.changeLiveRun(func() error {
		d.setPaused(paused)
		return nil
	})
}

func (d *Debugger) stepOnce() error {
	return d.changeLiveRun(func() error {
		d.paused = true
		d.steps = min(d.steps+1, maxQueued)
		d.hit = nil
		return nil
	})
}

// command queues c for the next tick. A paused game takes that one tick, so that the result shows.
func (d *Debugger) command(c world.Command) error {
	return d.changeLiveRun(func() error {
		if len(d.commands) >= maxQueued {
			return errQueueFull
		}
		d.commands = append(d.commands, c)
		if d.paused {
			d.steps = max(d.steps, 1)
			d.hit = nil
		}
		return nil
	})
}

func (d *Debugger) setBreakpoints(all []breakpoint) error {
	if len(all) > maxBreakpoints {
		return errTooManyBreakpoints
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.breakpoints = all
	return nil
}

// addPages counts pages that open, or with a negative number close. When none is left, the game resumes.
func (d *Debugger) addPages(pages int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.pages += pages
	if d.pages == 0 {
		d.setPaused(false)
		d.breakpoints = nil
	}
}

// status is how the run stands, whichever tick a page looks at.
type status struct {
	Game        uint32         `json:"game"` // tells a game that was started anew from the one before
	Run         int            `json:"run"`  // 0 until a level starts; it changes with each new one
	First       int            `json:"first"`
	Last        int            `json:"last"`
	Live        bool           `json:"live"`
	ViewsOnly   bool           `json:"viewsOnly,omitempty"`
	Note        string         `json:"note,omitempty"`
	Paused      bool           `json:"paused"`
	Breakpoints []breakpoint   `json:"breakpoints,omitempty"`
	Hit         *breakpointHit `json:"hit,omitempty"`
}

func (d *Debugger) status() (status, *run) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := status{Game: d.id, Paused: d.paused, Breakpoints: d.breakpoints, Hit: d.hit}
	if r := d.run; r != nil {
		s.Run = r.number
		s.Live = !r.recorded
		s.ViewsOnly = r.viewsOnly != nil
		s.First, s.Last, s.Note = r.span()
	}
	return s, d.run
}
