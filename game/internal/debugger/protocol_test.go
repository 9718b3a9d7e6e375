package debugger

import "github.com/rimefall/rimefall/game/world"

// These are the messages as version 1 of the protocol has them, so the tests also show that it is still spoken.

type request struct {
	Do          string          `json:"do"`
	Run         int             `json:"run"`
	Enemy       int             `json:"enemy"`
	Tick        int             `json:"tick"`
	Until       int             `json:"until"`
	Since       *int            `json:"since"`
	WhatIf      bool            `json:"whatIf"`
	Breakpoints []breakpoint    `json:"breakpoints"`
	Commands    []world.Command `json:"commands"`
	Edit        edit            `json:"edit"`

	// These are of version 2.
	Changes []pageChange `json:"changes,omitempty"`
	Tree    string       `json:"tree,omitempty"`
}

type pageChange struct {
	Tick     int
	Commands []world.Command
}

type reply struct {
	Result any
	Error  string
}

type breakpoint struct {
	Enemy, Index int
	Tree, On     string
	Service      bool
}

type status struct {
	Run, First, Last  int
	Paused, ViewsOnly bool
	Note              string
	Hit               *struct{ Enemy, Tick int }
}

type frame struct {
	Status          status
	Tick            int
	Original, Other *shownScene
	WhatIf          *whatIfStatus
	Deaths          []struct {
		ID, Tick int
		Kind     string
	} `json:"fallen"`
}

type whatIfStatus struct {
	Fork, Compared int
	Divergence     *divergence `json:"parting"`
}

type divergence struct {
	Tick int
	What string
}

type shownScene struct {
	scene
	Mind *shownMind
}

type shownMind struct {
	mind
	Tree  string
	Nodes []struct {
		Result, Why string
		Active      bool
		Ran, Halted int
	}
	Services []struct {
		Status, Why, State string
		Progress           float64
		Active             bool
	}
	Steps []struct {
		Kind, Result, Why string
		Node, Service     int
	}
	Board []boardEntry
}

type boardEntry struct {
	Key, Value, Was string
	Shared          bool
	Changed         int
}

const (
	failure = "failure"
	running = "running"
	halted  = "halted"

	maxSamples    = 300
	lookBackTicks = 45
)
