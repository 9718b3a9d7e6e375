package debugger

import (
	"fmt"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// A node's results on one tick.
const (
	success = "success"
	failure = "failure"
	running = "running"
	halted  = "halted"
)

// resultOf returns the result that an event gives its node, or "".
func resultOf(e bt.Event) string {
	switch e.Kind {
	case bt.Returned:
		return e.Status.String()
	case bt.Halted:
		return halted
	}
	return ""
}

// trace is the events of some enemies' trees in one tick, by id.
type trace map[int][]bt.Event

// step steps w, and keeps the events of the enemies with those ids.
func (t *trace) step(w *world.World, in world.Input, ids ...int) {
	events := trace{}
	for _, id := range ids {
		e := w.Enemy(id)
		if e == nil {
			continue
		}
		brain := e.Mind.Brain()
		var tree *ai.Tree // that the events so far are of
		brain.Watch(func(event bt.Event) {
			if tree != brain.Tree() { // the halts of a tree that was swapped out name nodes that are gone
				tree = brain.Tree()
				events[id] = nil
			}
			events[id] = append(events[id], event)
		})
		defer func() {
			brain.Watch(nil)
			if tree != brain.Tree() {
				delete(events, id)
			}
		}()
	}
	w.Step(in)
	*t = events
}

// treeID names the tree that an enemy runs, and changes when that is edited.
func treeID(e *entities.Enemy) string {
	return fmt.Sprintf("%s@%x", e.Tree, e.Mind.Brain().Tree().Fingerprint())
}
