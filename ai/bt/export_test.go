package bt

import "fmt"

// PartState spells all that an agent keeps for a node, or for a service, whose
// numbers follow the nodes'.
func PartState[A any](b *Brain[A], index int) string {
	s, p := b.save(), &b.tree.outline().parts[index]
	running := index < len(b.tree.nodes) && b.IsRunning(index)
	return fmt.Sprint(running, s.words[p.firstWord:][:len(p.fields)], s.held[p.firstSlot:][:len(p.slots)])
}
