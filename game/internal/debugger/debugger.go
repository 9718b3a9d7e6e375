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
	world *world.World
	wires tripwires

	mu          sync.Mutex
	run         *run
	runs        int
	pages       int
	paused      bool
	steps       int // ticks that the game may take although it is paused
	commands    []world.Command
	breakpoints []breakpoint // replaced and never changed
	hit         *hit
}

// New returns a debugger that waits for a game to Begin.
func New() *Debugger { return &Debugger{id: rand.Uint32()} }

// Begin starts following a world that was just made from c, and forgets the run before.
func (d *Debugger) Begin(c world.Config, w *world.World) {
	if d == nil {
		return
	}
	d.world, d.wires = w, tripwires{}
	d.follow(newRun(c, w))
}

func (d *Debugger) follow(r *run) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.runs++
	r.number = d.runs
	d.run, d.paused, d.steps, d.commands, d.hit = r, false, 0, nil, nil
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
	r, breakpoints, stepping := d.run, d.breakpoints, d.steps > 0
	d.commands = nil
	d.mu.Unlock()

	tripped := d.wires.step(w, in, breakpoints)

	d.mu.Lock()
	defer d.mu.Unlock()
	r.record(w, in)
	if stepping {
		d.steps = max(d.steps-1, 0)
	}
	if tripped != nil && d.pages > 0 {
		d.paused, d.steps, d.hit = true, 0, tripped
	}
	return in
}

var (
	errNoRun   = errors.New("no level is being played yet")
	errNotLive = errors.New("a recording can't be changed; try it as a what-if")
	errBacklog = errors.New("the game isn't ticking, and has not yet taken the earlier commands")
)

// mostQueued bounds the commands and steps that wait for a game that stands in a menu.
const mostQueued = 32

// steer changes how the game goes on.
func (d *Debugger) steer(change func() error) error {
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
	return d.steer(func() error {
		d.paused, d.steps, d.hit = paused, 0, nil
		return nil
	})
}

func (d *Debugger) stepOnce() error {
	return d.steer(func() error {
		d.paused, d.steps, d.hit = true, min(d.steps+1, mostQueued), nil
		return nil
	})
}

// command queues c for the next tick. A paused game takes that one tick, so that the result shows.
func (d *Debugger) command(c world.Command) error {
	return d.steer(func() error {
		if len(d.commands) >= mostQueued {
			return errBacklog
		}
		if d.commands = append(d.commands, c); d.paused {
			d.steps, d.hit = max(d.steps, 1), nil
		}
		return nil
	})
}

func (d *Debugger) setBreakpoints(all []breakpoint) error {
	if len(all) > mostBreakpoints {
		return errBreakpoints
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.breakpoints = all
	return nil
}

// count notes that a page came or went. The last to go lets go of the game.
func (d *Debugger) count(pages int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.pages += pages; d.pages == 0 {
		d.paused, d.steps, d.breakpoints, d.hit = false, 0, nil, nil
	}
}

// status is how the run stands, whichever tick a page looks at.
type status struct {
	Game        uint32       `json:"game"` // tells a game that was started anew from the one before
	Run         int          `json:"run"`  // 0 until a level starts; it changes with each new one
	First       int          `json:"first"`
	Last        int          `json:"last"`
	Live        bool         `json:"live"`
	ViewsOnly   bool         `json:"viewsOnly,omitempty"`
	Note        string       `json:"note,omitempty"`
	Paused      bool         `json:"paused"`
	Breakpoints []breakpoint `json:"breakpoints,omitempty"`
	Hit         *hit         `json:"hit,omitempty"`
}

func (d *Debugger) status() (status, *run) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := status{Game: d.id, Paused: d.paused, Breakpoints: d.breakpoints, Hit: d.hit}
	if r := d.run; r != nil {
		s.Run, s.Live, s.ViewsOnly = r.number, !r.recorded, r.views != nil
		s.First, s.Last, s.Note = r.span()
	}
	return s, d.run
}
