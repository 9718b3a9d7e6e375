package debugger

import (
	"fmt"
	"strings"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

const mostBreakpoints = 64

var errBreakpoints = fmt.Errorf("there can be at most %d breakpoints", mostBreakpoints)

// breakpoint stops the run on the tick on which one enemy's node comes to have
// a result, or its service a status.
type breakpoint struct {
	Enemy   int    `json:"enemy"`
	Tree    string `json:"tree"` // indexes mean nothing in another tree, so there it sleeps
	Service bool   `json:"service"`
	Index   int    `json:"index"`
	Name    string `json:"name"` // of the node or service, for the page
	On      string `json:"on"`   // a result, "halted", or how a status begins
}

// hit is a breakpoint that stopped the run.
type hit struct {
	breakpoint
	Tick int `json:"tick"`
}

// tripwires steps a world and checks breakpoints. It remembers which held on the
// tick before, or a node that goes on running would stop the run on every tick.
type tripwires struct {
	held  map[breakpoint]bool
	trace trace
}

func (t *tripwires) step(w *world.World, in world.Input, breakpoints []breakpoint) *hit {
	if len(breakpoints) == 0 {
		t.held = nil
		w.Step(in)
		return nil
	}
	ids := make([]int, len(breakpoints))
	for i, b := range breakpoints {
		ids[i] = b.Enemy
	}
	t.trace.step(w, in, ids...)

	var first *hit
	held := map[breakpoint]bool{}
	for _, b := range breakpoints {
		held[b] = b.holds(w.Enemy(b.Enemy), t.trace[b.Enemy])
		if held[b] && !t.held[b] && first == nil {
			first = &hit{b, w.Tick()}
		}
	}
	t.held = held
	return first
}

func (b breakpoint) holds(e *entities.Enemy, events []bt.Event) bool {
	if e == nil || treeID(e) != b.Tree || b.Index < 0 {
		return false
	}
	if brain := e.Mind.Brain(); b.Service {
		return b.Index < len(brain.Tree().Services()) && strings.HasPrefix(brain.Service(b.Index).Status.String(), b.On)
	}
	for _, event := range events {
		if event.Node == b.Index && resultOf(event) == b.On && b.On != "" {
			return true
		}
	}
	return false
}
