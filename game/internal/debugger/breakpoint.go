package debugger

import (
	"fmt"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

const maxBreakpoints = 64

var errTooManyBreakpoints = fmt.Errorf("there can be at most %d breakpoints", maxBreakpoints)

// breakpoint stops the run on the tick on which one enemy's node comes to have
// a result, or its service a status.
type breakpoint struct {
	Enemy   int    `json:"enemy"`
	Tree    string `json:"tree"` // indexes mean nothing in another tree, so there it never holds
	Service bool   `json:"service"`
	Index   int    `json:"index"`
	Name    string `json:"name"` // of the node or service, for the page
	On      string `json:"on"`   // a result, "halted", a key of attackStatusKeys, or how a status begins
}

// breakpointHit is a breakpoint that stopped the run.
type breakpointHit struct {
	breakpoint
	Tick int `json:"tick"`
}

// breakpointChecker steps a world and checks breakpoints.
// It remembers which held on the tick before, or a node that
// goes on running would stop the run on every tick.
type breakpointChecker struct {
	held  map[breakpoint]bool
	trace trace
}

func (c *breakpointChecker) step(w *world.World, in world.Input, breakpoints []breakpoint) *breakpointHit {
	if len(breakpoints) == 0 {
		c.held = nil
		w.Step(in)
		return nil
	}
	ids := make([]int, len(breakpoints))
	for i, b := range breakpoints {
		ids[i] = b.Enemy
	}
	c.trace.step(w, in, ids...)

	var first *breakpointHit
	held := map[breakpoint]bool{}
	for _, b := range breakpoints {
		held[b] = b.holds(w.Enemy(b.Enemy), c.trace[b.Enemy])
		if held[b] && !c.held[b] && first == nil {
			first = &breakpointHit{b, w.Tick()}
		}
	}
	c.held = held
	return first
}

func (b breakpoint) holds(e *entities.Enemy, events []bt.Event) bool {
	if e == nil || treeID(e) != b.Tree || b.Index < 0 {
		return false
	}
	if b.Service {
		brain := e.Mind.Brain()
		return b.Index < len(brain.Tree().Services()) && b.matches(brain.Service(b.Index).Status)
	}
	for _, event := range events {
		if event.Node == b.Index && resultOf(event) == b.On && b.On != "" {
			return true
		}
	}
	return false
}

// attackStatusKeys are the protocol's names for an attack's states. They stay as they are if a status is reworded.
var attackStatusKeys = map[string]ai.AttackState{
	"Fired":        ai.AttackFired,
	"Winding up":   ai.AttackWindingUp,
	"Waiting turn": ai.AttackWaitingTurn,
	"Chilled":      ai.AttackChilled,
	"Cooldown":     ai.AttackCooldown,
	"Out of range": ai.AttackOutOfRange,
	"No target":    ai.AttackNoTarget,
}

// matches reports whether a service's status is the one to stop on. Of statuses
// that are not an attack's, the page only knows the text that it has seen.
func (b breakpoint) matches(status bt.Reason) bool {
	state := ai.AttackStateOf(status)
	if wanted, ok := attackStatusKeys[b.On]; ok && state != ai.NoAttackState {
		return state == wanted
	}
	return strings.HasPrefix(status.String(), b.On)
}
