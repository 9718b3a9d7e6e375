package btdebug

import (
	"errors"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
)

// A Debugger stands between one program and the pages that show it. Any goroutine may
// use it, and none of its methods waits for a page.
//
// A nil *Debugger does nothing and never pauses, so a program needs no other code for
// running without one.
type Debugger struct {
	options
	id     uint32 // tells a program that was started anew from the one before
	shapes shapeCache
	record *record
	url    string
	server io.Closer

	breakpoints atomic.Pointer[breakpointSet] // nil for none
	trees       atomic.Pointer[treeLibrary]   // nil until UseTrees
	checker     breakpointChecker             // belongs to the caller of Begin and Step

	mu     sync.Mutex
	run    *run // nil until there is an agent, a frame or a simulation
	runs   int
	pages  int
	paused bool
	steps  int // ticks that the program may take although it is paused
	hit    *breakpointHit
	hits   int
}

// A run is one stretch of the program's life, with ticks of its own.
type run struct {
	number     int
	simulation Simulation // or nil, if the past is the record
}

// New returns a debugger with no server. Most programs want [Serve].
func New(options ...Option) *Debugger {
	d := &Debugger{options: newOptions(options), id: rand.Uint32()}
	d.record = newRecord(d.recordLimit)
	return d
}

// URL returns the address of the page, or "" if it is not served.
func (d *Debugger) URL() string {
	if d == nil {
		return ""
	}
	return d.url
}

// Close stops the server and drops its pages. A program that was paused goes on.
func (d *Debugger) Close() error {
	if d == nil || d.server == nil {
		return nil
	}
	return d.server.Close()
}

// startRun replaces the run. The caller holds d.mu.
func (d *Debugger) startRun(simulation Simulation) {
	d.runs++
	d.run = &run{d.runs, simulation}
	d.setPaused(false)
}

// setPaused also cancels the steps that wait, and forgets the breakpoint that was hit. The caller holds d.mu.
func (d *Debugger) setPaused(paused bool) {
	d.paused = paused
	d.steps = 0
	d.hit = nil
}

// Pause stops the program as the page's button does. With no page open, it waits for one to resume it.
func (d *Debugger) Pause() {
	if d == nil {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.run == nil {
		d.startRun(nil)
	}
	d.paused = true
	d.steps = 0
}

// Paused reports whether the program must not take its next tick yet.
func (d *Debugger) Paused() bool {
	if d == nil {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.paused && d.steps == 0
}

// HasPage reports whether a page is open. A game shouldn't pause by itself then when it
// loses the focus, since that is where the focus goes.
func (d *Debugger) HasPage() bool {
	if d == nil {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.pages > 0
}

// stopAt pauses the program at a breakpoint. Of several on one tick, the first counts.
func (d *Debugger) stopAt(hit breakpointHit) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.pages == 0 || d.hit != nil && d.hit.Tick == hit.Tick {
		return
	}
	d.setPaused(true)
	d.hits++
	hit.Serial = d.hits
	d.hit = &hit
}

// maxQueued bounds the commands and steps that wait for a program that isn't ticking.
const maxQueued = 32

// steer does what the page's buttons pause, resume and step ask for.
func (d *Debugger) steer(verb string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	waiting := d.steps
	d.setPaused(verb != "resume")
	if verb == "step" {
		d.steps = min(waiting+1, maxQueued)
	}
}

// allowOneTick lets a paused program take the tick that shows a command's result.
func (d *Debugger) allowOneTick() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.paused {
		d.steps = max(d.steps, 1)
		d.hit = nil
	}
}

// addPages counts pages that open, or with a negative number close. When none is left, the program resumes.
func (d *Debugger) addPages(pages int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.pages += pages
	if d.pages == 0 {
		d.setPaused(false)
		d.breakpoints.Store(nil)
	}
}

var (
	errNoRun   = errors.New("nothing is running yet")
	errNotLive = errors.New("a recording can't be changed")
)

// protocolVersion is that of the messages between the page and the program. Each version
// answers all that the one before did.
const protocolVersion = 2

// status is how the run stands, whichever tick a page looks at.
type status struct {
	Protocol    int            `json:"protocol"`
	Game        uint32         `json:"game"`
	Run         int            `json:"run"` // 0 until one starts
	First       int            `json:"first"`
	Last        int            `json:"last"`
	Live        bool           `json:"live"`
	ViewsOnly   bool           `json:"viewsOnly,omitempty"`
	Note        string         `json:"note,omitempty"`
	Paused      bool           `json:"paused"`
	Breakpoints []breakpoint   `json:"breakpoints,omitempty"`
	Hit         *breakpointHit `json:"hit,omitempty"`

	gone []Gone
}

func (d *Debugger) status() (status, *run) {
	d.mu.Lock()
	s := status{Protocol: protocolVersion, Game: d.id, Paused: d.paused, Hit: d.hit}
	current := d.run
	d.mu.Unlock()
	if set := d.breakpoints.Load(); set != nil {
		s.Breakpoints = set.list
	}
	if current == nil {
		return s, nil
	}
	var span Span
	if current.simulation != nil {
		span = current.simulation.Span()
	} else {
		span = d.record.span()
	}
	s.Run = current.number
	s.First, s.Last = span.First, span.Last
	s.Live = span.Live
	s.ViewsOnly = span.NoBrains
	s.Note = span.Note
	s.gone = span.Gone
	if s.Hit != nil && s.Hit.Tick > s.Last {
		s.Hit = nil // other agents are still taking that tick
	}
	return s, current
}
