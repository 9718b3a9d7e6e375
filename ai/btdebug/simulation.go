package btdebug

import (
	"context"
	"encoding/json"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// A Simulation is the past of a deterministic program, which makes any tick again on
// request. It takes the place of the record: the program calls [Debugger.Begin],
// [Debugger.Paused] and [Debugger.Step], and neither Attach nor Frame.
//
// Pages call it on their own goroutines. It may also be a [CommandHost] and a [Forker].
type Simulation interface {
	Span() Span
	// NewWorld returns a world that only its caller uses.
	NewWorld() (World, error)
}

// A Span is how far a run has come.
type Span struct {
	First, Last int    // the ticks that can be shown
	Live        bool   // it is being played, and is no recording
	NoBrains    bool   // only its map and its lanes can be shown
	Note        string // for the user
	Gone        []Gone // the latest agents to leave
}

// Gone is an agent that has left, and the first tick without it.
type Gone struct {
	ID   int
	Name string
	Tick int
}

// Agents are those of a world, as it is now.
type Agents interface {
	Tick() int
	// Agents lists them by id.
	Agents() []Agent
	Agent(id int) (Agent, bool)
}

// A World is a copy of the program's world that can be put at any tick of a run.
//
// It gives a plug-in its data by also being any of [SettingHost], [MapHost], [MindHost],
// [WatchHost], [ServiceHost], [LaneHost], [StatusHost], [TreeHost] and [RequestHost]. Those are called
// with the world at the tick in question.
type World interface {
	Agents
	Seek(ctx context.Context, tick int) error
	// Step takes the next tick, and ticks the brains that Agent has returned.
	Step(ctx context.Context) error
}

// An Agent is one of a world's. One that is not made by [AgentOf] has no brain to show.
type Agent struct {
	ID   int // from 1
	Name string

	file  string
	brain anyBrain
}

// AgentOf returns an agent with a brain. File is the key of its tree among those of a [TreeHost], or "".
func AgentOf[A any](id int, name, file string, brain *bt.Brain[A]) Agent {
	return Agent{id, name, file, typedBrain[A]{brain}}
}

// A TreeHost lets the page edit a world's trees. To apply an edit, the page sends the
// command {"do": "reload", "files": {key: text}}.
type TreeHost interface {
	Trees() (*Editor, treefile.Set)
}

// A RequestHost answers the requests that the debugger doesn't know.
type RequestHost interface {
	// Answer takes the request's field "do" and all its JSON. For one that it doesn't know
	// either, it returns two nils.
	Answer(do string, request []byte) (any, error)
}

// A Forker runs what-ifs: the same run again, with some changes.
type Forker interface {
	// Fork takes at least one change. They are in order, and within the run.
	Fork(ctx context.Context, changes []Change) (WhatIf, error)
}

// A Change is some commands, as a [CommandHost] takes them, that are given after a tick.
type Change struct {
	Tick     int               `json:"tick"`
	Commands []json.RawMessage `json:"commands"`
}

// A WhatIf is a run with changes. Only one goroutine uses it.
type WhatIf interface {
	NewWorld() (World, error)
	// Compare looks a little further for where the two runs part, up to a tick. It returns
	// the tick that it has reached, and what differs there, or "".
	Compare(ctx context.Context, last int) (reached int, difference string, err error)
}

// Begin starts a run of a simulation, and forgets the one before.
func (d *Debugger) Begin(s Simulation) {
	if d == nil {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.startRun(s)
}

// Step wraps one tick of the program's own world, which step takes and adds to the
// simulation's Span. It checks the breakpoints. Don't call it while Paused.
func (d *Debugger) Step(live Agents, step func()) {
	if d == nil {
		step()
		return
	}
	d.mu.Lock()
	current := d.run
	d.steps = max(d.steps-1, 0)
	d.mu.Unlock()
	if hit := d.checker.stepLive(d, current, live, step); hit != nil {
		d.stopAt(*hit)
	}
}
