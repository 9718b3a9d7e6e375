package btdebug

import "github.com/rimefall/rimefall/ai/bt"

// writer is who last changed a key, and when.
type writer struct {
	By    string `json:"by"`    // "node", "service" or "program"; "" if it isn't known
	Index int    `json:"index"` // of the node or service, in its agent's tree; -1 if it is known to be gone
	Name  string `json:"name,omitempty"`
	Tick  int    `json:"tick"`

	// These are set only for a shared key that a node or a service wrote.
	Agent     int    `json:"agent,omitempty"`
	AgentName string `json:"agentName,omitempty"`
}

func writerOf(part bt.Part, nodes []bt.NodeInfo, services []bt.ServiceInfo, tick int) writer {
	index := int(part)
	service := index - len(nodes)
	switch {
	case part == bt.Program || service >= len(services):
		return writer{By: "program", Index: -1, Tick: tick}
	case service >= 0:
		return writer{By: "service", Index: service, Name: services[service].Name, Tick: tick}
	}
	return writer{By: "node", Index: index, Name: nodes[index].Name, Tick: tick}
}

// signature returns the writer that a part of the agent leaves on a shared blackboard.
func (a Agent) signature(part bt.Part, tick int) *writer {
	tree := a.brain.tree()
	by := writerOf(part, tree.Nodes(), tree.Services(), tick)
	if by.Index >= 0 {
		by.Agent = a.ID
		by.AgentName = a.Name
	}
	return &by
}

// signer returns a bt.Tracer's Sign for one tick.
func (a Agent) signer(tick int) func(bt.Part) any {
	return func(part bt.Part) any { return a.signature(part, tick) }
}

// sharedWriter returns who last wrote a key of a shared blackboard, or nil. For a key that
// was deleted it asks the ancestors too.
func sharedWriter(board *bt.Blackboard, key string, deleted bool) *writer {
	for ; board != nil; board = board.Parent() {
		if by, _ := board.Signature(key).(*writer); by != nil || !deleted {
			return by
		}
	}
	return nil
}

// outermost returns the last of a blackboard's ancestors, or itself if it has none.
func outermost(board *bt.Blackboard) *bt.Blackboard {
	for board.Parent() != nil {
		board = board.Parent()
	}
	return board
}
