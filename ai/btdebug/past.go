package btdebug

import (
	"context"
	"encoding/json"

	"github.com/rimefall/rimefall/ai/treefile"
)

// A past is one page's way into a run: the record, or worlds that are simulated again.
type past interface {
	// scene returns a tick, with one agent watched.
	scene(ctx context.Context, agent, tick int) (sceneSource, error)
	// eachMoment visits an agent on each tick from one to another, with nil where it isn't
	// there. It may stop short.
	eachMoment(ctx context.Context, agent, from, to int, visit func(m *Moment, host any)) error
	// findHit returns the first breakpoint that is hit after one tick and up to another.
	findHit(ctx context.Context, since, until int, breakpoints []breakpoint) (*breakpointHit, error)
	// hostAt returns the program's optional methods, as of a tick.
	hostAt(ctx context.Context, tick int) (any, error)
	// profile returns the profile of a tree, by its id.
	profile(ctx context.Context, tree string, now status) (profileReport, error)
	resetProfile(now status)
	command(ctx context.Context, commands []json.RawMessage) error
	// treesOf returns the editor and the tree files that go with a host, or nils.
	treesOf(host any) (*Editor, treefile.Set)
}

// sceneSource is what the page's scene of one tick is made from.
type sceneSource struct {
	agents  []listedAgent
	watched *Moment // nil if it isn't there
	host    any
	hostMap any
}

// listedAgent is an agent in the page's list.
type listedAgent struct {
	ID       int    `json:"id"`
	Name     string `json:"name"`
	Tree     string `json:"tree"`
	Behavior string `json:"behavior"`

	label string // of its tree
}
